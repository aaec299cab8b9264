"""The trainer against a real save: table mistakes, and what outlasts a restart."""

from dataclasses import replace

from cardtable.blackjack.actions import Bet, Play
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.jobs import do_now
from cardtable.deck import Stream
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.training import scores
from cardtable.training.drills import ALL_CELLS, Drill
from cardtable.training.schedule import Mastery
from cardtable.training.scores import Answer
from cardtable.training.trainer import Trainer

TWELVE, ELEVEN = Situation("hard", "12", "2"), Situation("hard", "11", "6")
TWELVE_V_TWO, ELEVEN_V_SIX = "9H 2S 3C TD 8D ", "7H 6S 4C TD 5D "


def stand(game, bet):
    game.act(Bet(bet), Play.STAND)


def trainer_for(game, rules=None):
    trainer = Trainer(game.save, rules or game.view.rules, clock=lambda: 1000.0)
    trainer.catch_up(Standard.BASIC)
    do_now(trainer.finding_mistakes(Standard.BASIC))
    return trainer


def test_table_mistakes_come_first_until_gone_over_and_a_new_one_brings_a_cell_back():
    stack = parse_cards(TWELVE_V_TWO + ELEVEN_V_SIX + TWELVE_V_TWO)
    with OrdinaryGame.open(Seating(stack=stack)) as game:
        stand(game, 10_00)
        stand(game, 10_00)
        trainer, view = trainer_for(game), game.view
        assert trainer.next_cell(ALL_CELLS, [], Stream("")) == ELEVEN
        assert codes_of(trainer.hand_for(ELEVEN, Stream("")).shown) == ["6S", "7H", "4C"]
        for cell in (ELEVEN, TWELVE):
            assert trainer.next_cell(ALL_CELLS, [], Stream("")) == cell
            for _ in range(3):
                trainer.note(Drill.BASIC, Answer(1000.0, True, 1.0), cell)
        assert game.view == view

        trainer = trainer_for(game)
        assert trainer.mastery(TWELVE) is Mastery.MASTERED
        assert trainer.next_cell(ALL_CELLS, [], Stream("")) == ALL_CELLS[0]

        stand(game, 10_00)
        trainer = trainer_for(game)
        assert trainer.mastery(TWELVE) is Mastery.MISTAKEN
        assert trainer.next_cell(ALL_CELLS, [], Stream("")) == TWELVE
        assert len(trainer.mistakes[TWELVE]) == 1


def test_a_right_index_play_is_no_mistake():
    # These cards count -1, so the Fab 4 hit 15 against a 10 where the chart surrenders.
    stack = parse_cards("TH KS 5C 8D 5D")
    with OrdinaryGame.open(Seating(stack=stack)) as game:
        game.act(Bet(10_00), Play.HIT, Play.STAND)
        trainer = trainer_for(game)
        assert trainer.mistakes == {}
        do_now(trainer.finding_mistakes(Standard.HILO))
        trainer.catch_up(Standard.HILO)
        assert trainer.mistakes == {}


def test_what_each_drill_teaches():
    with OrdinaryGame.open(Seating()) as game:
        drills = (Drill.BASIC, Drill.PAIRS, Drill.INDICES, Drill.COUNTDOWN)
        assert [trainer_for(game).tally_of(drill).total() for drill in drills] == [340, 100, 22, 0]


def test_progress_is_kept_per_profile():
    answer = Answer(5.0, True, 2.0)
    with OrdinaryGame.open(Seating("ann")) as game:
        trainer_for(game).note(Drill.HARD, answer, TWELVE)
    with OrdinaryGame.open(Seating("ann")) as game:
        assert trainer_for(game).answers(Drill.HARD) == [answer]
        deeper = replace(game.view.rules, penetration=0.9)
        assert trainer_for(game, deeper).mastery(TWELVE) is Mastery.LEARNING
        assert not game.is_begun
    with OrdinaryGame.open(Seating("bob")) as game:
        assert trainer_for(game).answers(Drill.HARD) == []


def test_scores():
    marks = [(True, 4), (True, 2), (True, 600), (False, 0.1), (True, 3)]
    answers = [Answer(0, right, seconds) for right, seconds in marks]
    assert (scores.accuracy(answers), scores.speed(answers)) == (0.8, 3.5)
    assert (scores.streak(answers), scores.best_streak(answers)) == (1, 3)
    assert (scores.fastest(answers), scores.fastest(answers, pace=2)) == (2, None)
    assert scores.best_speed(answers) is None
    assert scores.best_speed(answers * 3) == 3.5


def test_a_trend_follows_the_learner_and_stays_short():
    answers = [Answer(n, n >= 5000) for n in range(10_000)]
    trend = scores.trend(answers, scores.accuracy)
    assert (trend[0], trend[-1]) == (0, 1)
    assert trend == sorted(trend)
    assert len(trend) < 250
    assert scores.trend(answers, scores.speed) == []

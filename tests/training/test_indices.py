"""The index drill: its questions, what counts as mastery, and mistakes at the table."""

from fractions import Fraction
from itertools import count, pairwise

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import counted
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.coach.count import HI_LO, count_of
from cardtable.coach.indices import index_for, index_plays
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.jobs import do_now
from cardtable.deck import Stream
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.training.drills import Drill, why_not_drill
from cardtable.training.indices import index_question, sides_of, tray_of
from cardtable.training.schedule import Mastery
from cardtable.training.scores import Answer
from cardtable.training.trainer import Trainer
from tests.store.frozen import SAVES, changed

VEGAS, DOWNTOWN = Rules(), TABLES["downtown"]
COUNTED = [VEGAS, DOWNTOWN, TABLES["single-deck"]]
COUNTED += [TABLES["strip"], Rules(naturals="european")]
# The count is +1 when this 16 meets a 10, so the index stands where the chart hits.
SIXTEEN_V_TEN = "4H KS 5C 9D 7D 2C "
_TIMES = count()


def trainer_at(game, rules, standard=Standard.HILO):
    trainer = Trainer(game.save, rules, clock=lambda: next(_TIMES))
    trainer.catch_up(standard)
    do_now(trainer.finding_index_mistakes(standard))
    return trainer


def entry_at(rules, row, up, play=Play.STAND):
    wanted = (Situation("hard", row, up), play)
    return next(entry for entry in index_plays(rules) if (entry.situation, entry.play) == wanted)


def answer(trainer, cells, right=True):
    for cell in cells:
        trainer.note(Drill.INDICES, Answer(trainer.clock(), right), cell)


@pytest.mark.parametrize("by_tray", [False, True])
@pytest.mark.parametrize("rules", COUNTED)
def test_each_side_of_each_index_is_asked_from_a_shoe_that_could_be(rules, by_tray):
    stream, sides = Stream("indices"), sides_of(index_plays(rules))
    assert why_not_drill(Drill.INDICES, rules) is None
    assert len(sides) >= 24
    for side in [*sides.values()] * 2:
        view = index_question(side, rules, HI_LO, stream, by_tray)
        assert index_for(view, HI_LO) == side.entry
        assert side.entry.at(count_of(view).true) is side.answer
        assert side.answer in legal_plays(view)
        assert min(view.unseen) >= 0
        assert all(
            seen >= shown for seen, shown in zip(view.seen, counted(view.shown), strict=True)
        )


@pytest.mark.parametrize("rules", COUNTED)
def test_every_fair_look_at_the_tray_gives_the_same_play(rules):
    stream, sides = Stream("trays"), sides_of(index_plays(rules))
    assert sides
    for side in sides.values():
        tray = tray_of(index_question(side, rules, HI_LO, stream, by_tray=True), HI_LO)
        fair = [
            decks
            for decks in (Fraction(quarters, 4) for quarters in range(1, 4 * rules.decks + 1))
            if tray.is_close(decks)
        ]
        assert {side.entry.at(tray.count.divided_by(decks)) for decks in fair} == {side.answer}


def test_an_index_is_mastered_only_once_both_of_its_sides_are():
    entry = entry_at(VEGAS, "12", "3")
    above, below = sides_of([entry])
    with OrdinaryGame.open(Seating()) as game:
        answer(trainer_at(game, VEGAS), [above] * 9)
        assert trainer_at(game, VEGAS).index_mastery(entry) is Mastery.LEARNING
        answer(trainer_at(game, VEGAS), [below] * 2)
        assert trainer_at(game, VEGAS).tally_of(Drill.INDICES)[Mastery.MASTERED] == 1
        answer(trainer_at(game, VEGAS), [below], right=False)
        assert trainer_at(game, VEGAS).index_mastery(entry) is Mastery.MISTAKEN


def test_both_sides_are_asked_as_often_and_never_one_after_the_other():
    with OrdinaryGame.open(Seating()) as game:
        trainer, stream, asked = trainer_at(game, VEGAS), Stream("sides"), []
        for _ in range(150):
            asked.append(trainer.next_side(list(trainer.sides), asked, stream))
            answer(trainer, asked[-1:])
        sides = [trainer.sides[cell] for cell in asked]
        assert all(side.entry != following.entry for side, following in pairwise(sides))
        assert 60 <= sum(side.is_above for side in sides) <= 90
        assert trainer.tally_of(Drill.INDICES) == {Mastery.MASTERED: 22}


def test_an_index_carries_only_to_a_table_where_it_is_the_same():
    with OrdinaryGame.open(Seating()) as game:
        here = trainer_at(game, VEGAS)
        answer(here, [*here.sides] * 2)
        there = trainer_at(game, DOWNTOWN)
        published = {(each.situation, each.play, each.index) for each in index_plays(VEGAS)}
        assert {
            ((each.situation, each.play, each.index) in published, there.index_mastery(each))
            for each in index_plays(DOWNTOWN)
        } == {(True, Mastery.MASTERED), (False, Mastery.NEW)}


def test_an_older_saves_index_training_is_kept():
    twelve, nine = entry_at(VEGAS, "12", "3"), entry_at(VEGAS, "9", "2", Play.DOUBLE)
    changed(
        SAVES[5],
        """INSERT INTO memories VALUES ('{}', 'index stand', '12', '3', 3, 9, 2, 2, 89, 1),
        ('{}', 'index double', '9', '2', 2, 9, 1, 1, 89, 1)""",
    )
    with OrdinaryGame.open(Seating()) as game:
        trainer = trainer_at(game, VEGAS)
        assert trainer.index_mastery(twelve) is Mastery.MASTERED
        one, other = sides_of([nine])
        for cell in (one, other):
            assert trainer_at(game, VEGAS).index_mastery(nine) is Mastery.LEARNING
            answer(trainer, [cell])
        assert trainer_at(game, VEGAS).index_mastery(nine) is Mastery.MASTERED


@pytest.mark.parametrize(
    ("standard", "mastery"), [(Standard.HILO, Mastery.MISTAKEN), (Standard.BASIC, Mastery.MASTERED)]
)
def test_a_missed_index_play_comes_back_with_its_cards(standard, mastery):
    entry, stream = entry_at(VEGAS, "16", "T"), Stream("missed")
    above, below = sides_of([entry])
    with OrdinaryGame.open(Seating(stack=parse_cards(SIXTEEN_V_TEN))) as game:
        answer(trainer_at(game, VEGAS), [above, below] * 2)
        game.act(Bet(10_00), Play.HIT, Play.HIT, Play.STAND)
        trainer = trainer_at(game, VEGAS, standard)
        assert list(trainer.index_mistakes) == [above]
        assert trainer.index_mastery(entry) is mastery
        assert trainer.next_side(list(trainer.sides), [], stream) == above
        missed = trainer.mistaken_hand(above)
        view = index_question(trainer.sides[above], VEGAS, HI_LO, stream, misplayed=missed)
        assert (codes_of(view.shown), count_of(view).true) == (["KS", "4H", "5C", "7D"], 0)
        answer(trainer, [above])
        assert trainer_at(game, VEGAS, standard).index_mistakes == {}


def test_a_missed_index_play_comes_back_only_where_the_index_is_the_same():
    tables = [Rules(decks=8), DOWNTOWN, TABLES["single-deck"]]
    with OrdinaryGame.open(Seating(stack=parse_cards("7H 4S 5C 9D 7D TC"))) as game:
        # The count is +2, and 12 stands against a 4 from zero.
        game.act(Bet(10_00), Play.HIT, Play.STAND)
        assert {
            (entry_at(rules, "12", "4").index == 0, bool(trainer_at(game, rules).index_mistakes))
            for rules in tables
        } == {(True, True), (False, False)}

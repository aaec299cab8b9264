"""The casino test, taken by bots that are perfect, or wrong in one skill."""

import math
from dataclasses import replace

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.coach.count import count_of
from cardtable.common.errors import IllegalActionError
from cardtable.counting.ramp import parse_ramp
from cardtable.play.casino.game import CasinoGame
from cardtable.play.casino.marking import keep, mark, results_in
from cardtable.store.save import Save
from cardtable.training.casino import Clock, Result, Skill, Tally, Terms, plain_ramp
from cardtable.training.drills import Drill

TERMS = Terms(Rules(), plain_ramp(Rules()), others=2)


def right_play(game):
    return ask.index_play_for(game.view) or ask.basic_play(game.view)


def right_count(game):
    count = count_of(game.view)
    return math.floor(count.true) if game.quiz.wants_true_count else count.running


def right_bet(game):
    return Bet(*game.terms.ramp.stakes_at(count_of(game.view).true))


def taken(seed, terms=TERMS, play=right_play, count=right_count, bet=right_bet):
    """A skill that is None lets the clock run out."""
    game = CasinoGame(terms, seed)
    while not game.is_over:
        skill = count if game.asks_count else bet if game.view.phase is Phase.BET else play
        if skill is None:
            game.run_out()
        else:
            (game.answer_count if game.asks_count else game.act)(skill(game))
    return game


def never_draws(game):
    return Play.NO if game.view.phase is Phase.INSURANCE else Play.STAND


@pytest.mark.parametrize("seed", "abc")
def test_a_perfect_bot_passes_after_whole_shoes(seed):
    game = taken(seed)
    paper = mark(game.sheet, 0)
    assert paper.result.is_pass
    assert paper.drill is None
    assert paper.result.tallies[Skill.BETS].asked >= TERMS.rounds
    assert game.view.shuffled
    with pytest.raises(IllegalActionError, match="is over"):
        game.act(Bet(10_00))


@pytest.mark.parametrize("seed", "abc")
@pytest.mark.parametrize(
    ("fault", "skills", "drills"),
    [
        ({"play": never_draws}, {Skill.PLAY}, {Drill.BASIC}),
        ({"play": None}, {Skill.PLAY}, {Drill.BASIC}),
        (
            {"count": lambda game: right_count(game) + 9},
            {Skill.COUNT},
            {Drill.COUNTDOWN, Drill.TRUE_COUNT},
        ),
        ({"count": None}, {Skill.COUNT}, {Drill.COUNTDOWN}),
        ({"bet": lambda _: Bet(10_00)}, {Skill.BETS, Skill.RAISES}, {Drill.TRUE_COUNT}),
        ({"bet": lambda _: Bet(80_00)}, {Skill.BETS, Skill.RAISES}, {Drill.TRUE_COUNT}),
        ({"bet": None}, {Skill.BETS, Skill.RAISES}, {Drill.TRUE_COUNT}),
    ],
)
def test_a_bot_that_is_wrong_in_one_skill_fails_on_that(seed, fault, skills, drills):
    paper = mark(taken(seed, **fault).sheet, 0)
    missed = {skill for skill in Skill if not paper.result.meets(skill)}
    assert not paper.result.is_pass
    assert paper.result.weakest in missed <= skills
    assert paper.drill in drills


def test_watching_is_graded_as_a_bet():
    back_counting = replace(TERMS, ramp=parse_ramp("0:0 1:25 3:100x2"))
    game = taken("a", back_counting)
    assert Bet() in [bet for _, bet in game.sheet.bets]
    assert mark(game.sheet, 0).result.is_pass
    watched = mark(taken("a", bet=lambda _: Bet()).sheet, 0).result
    assert watched.tallies[Skill.BETS].right == 0
    assert not watched.meets(Skill.PLAY)


def test_no_deal_comes_before_the_count_is_given():
    game = CasinoGame(TERMS, "a")
    with pytest.raises(IllegalActionError, match="not been asked"):
        game.answer_count(0)
    while not game.asks_count:
        game.run_out()
    with pytest.raises(IllegalActionError, match="count first"):
        game.act(Bet(10_00))


def test_a_mark_is_met_exactly_and_never_by_rounding():
    perfect = dict.fromkeys(Skill, Tally(10, 10))
    assert Result(0, 1, perfect | {Skill.PLAY: Tally(95, 100), Skill.RAISES: Tally()}).is_pass
    assert not Result(0, 1, perfect | {Skill.PLAY: Tally(949, 1000)}).is_pass
    assert not Result(0, 1, perfect | {Skill.COUNT: Tally()}).is_pass
    close = Result(0, 1, perfect | {Skill.PLAY: Tally(96, 100), Skill.COUNT: Tally(9, 10)})
    assert close.weakest is Skill.PLAY


@pytest.mark.parametrize(
    ("skill", "least"), [(Skill.PLAY, 95), (Skill.COUNT, 80), (Skill.BETS, 90), (Skill.RAISES, 75)]
)
def test_the_marks_are_the_manuals(skill, least):
    for right in (least - 1, least):
        assert Result(0, 1, {skill: Tally(right, 100)}).meets(skill) is (right == least)


def test_the_plain_ramp_keeps_within_the_limits():
    assert str(plain_ramp(Rules(min_bet=25_00, max_bet=120_00))) == "0:25 2:50 3:100 4:120"


def test_a_clock_stands_still_while_it_is_held():
    clock = Clock(8, now=100)
    clock.hold(103)
    assert clock.left(500) == 5
    clock.release(500)
    assert (clock.left(502), clock.left(600)) == (3, 0)


def test_results_are_kept_in_the_save():
    papers = [mark(taken("a").sheet, 1.5), mark(taken("b", count=None).sheet, 2.5)]
    with Save.to_play("tested") as save:
        for paper in papers:
            keep(save, paper)
    with Save.to_read("tested") as save:
        assert results_in(save) == [paper.result for paper in papers]
        assert not save.rounds.numbers()

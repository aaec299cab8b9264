"""The standards, as a card counter would try them."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.folding import Decision
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.coach.ask import index_play_for
from cardtable.coach.count import HI_LO, Count, count_of
from cardtable.coach.indices import index_for
from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import judge_bet, parse_ramp
from cardtable.review.grader import CHART_ALONE, mistake_in
from cardtable.training.counting import QuizAnswer, Tray
from cardtable.training.hands import grade_by_advice
from tests.coach.positions import described, leaving
from tests.support.commands import run

DOWNTOWN = ["play", "--plain", "--table", "downtown", "--count"]
DOWNTOWN += ["--stack", "5H 6S 6D 5C 6H 6C TH AS 9D 7C"]


def decisions_of(strategy, table, rounds=2_500):
    state = new_game(TABLES[table], 1_000_000_00, "verdicts")
    while state.view.rounds_finished < rounds:
        action = Bet(100_00) if state.view.phase is Phase.BET else strategy(state.view)
        if isinstance(action, Play):
            yield Decision(state.view, action)
        state = reduce(state, action).state


@pytest.mark.parametrize("table", ["strip", "downtown"])
def test_keeping_to_hi_lo_is_no_mistake_by_hi_lo_or_by_basic_strategy(table):
    off_chart = 0
    for view, play in decisions_of(lambda v: index_play_for(v) or ask.basic_play(v), table):
        assert ask.grade(view, play, Standard.HILO) is None
        assert ask.grade(view, play, Standard.BASIC) is None
        off_chart += play is not ask.basic_play(view)
    assert off_chart > 50


@pytest.mark.parametrize("table", ["strip", "downtown"])
def test_keeping_to_the_chart_is_marked_for_every_clear_index_that_it_skips(table):
    costs, leeway = [], 0.25 if table == "downtown" else 0.5
    for view, play in decisions_of(ask.basic_play, table):
        entry, count = index_for(view, HI_LO), count_of(view)
        estimates = (count.decks_left - leeway, min(count.decks_left + leeway, view.rules.decks))
        is_skipped = entry and play not in {entry.at(count.running / each) for each in estimates}
        mistake = ask.grade(view, play, Standard.HILO)
        assert bool(mistake) == bool(is_skipped)
        costs += [mistake.cost] if mistake else []
    assert len(costs) > 40
    assert min(costs) == 0 < max(costs)


def test_declining_insurance_past_its_index_is_a_mistake_that_these_cards_make_free(home):
    home.mkdir()
    (home / "settings.toml").write_text('standard = "hilo"')
    told = " ".join(run(*DOWNTOWN, stdin="100\nd\n100\nno\ns\n").stdout.split())
    assert "1 mistake in 3 decisions. Costliest mistake: declining insurance, in round 2." in told
    assert "Insure was the play, though with those very cards it cost you $0." in told


def test_insuring_at_its_index_is_no_mistake_by_default():
    told = " ".join(run(*DOWNTOWN, stdin="100\nd\n100\nyes\ns\n").stdout.split())
    assert "100.0% right by basic strategy: no mistakes in 3 decisions." in told


def test_the_daily_shoe_and_the_chart_drills_take_no_index_as_an_excuse():
    # Sevens have gone with the small cards, so the count says stand and the cards say hit.
    view = leaving(described("T2", "3"), (12, 10, 10, 10, 10, 10, 20, 20, 20, 46))
    advice = ask.advise(view)
    assert (advice.plays[Standard.HILO], advice.best) == (Play.STAND, Play.HIT)
    assert ask.grade(view, Play.STAND, Standard.BASIC) is None
    assert not grade_by_advice(view, Play.STAND, advice).right
    assert mistake_in(view, Play.STAND, CHART_ALONE)


@pytest.mark.parametrize(
    ("decks", "unseen", "running", "fair"),
    [
        (2, 59, 6, [4, 5, 6]),
        (2, 95, 4, [2]),
        (6, 156, 12, [3, 4]),
        (6, 156, -7, [-3, -2]),
        (6, 260, 0, [0]),
        (1, 13, 1, [2, 3, 4]),
        (1, 0, 0, [0]),
    ],
)
def test_the_fair_true_counts(decks, unseen, running, fair):
    assert list(Count(running, unseen, decks).fair_counts) == fair


@pytest.mark.parametrize(("decks", "unseen", "running"), [(2, 59, 6), (6, 110, 8), (6, 200, 9)])
def test_the_drill_the_quiz_and_the_bets_agree_on_what_is_fair(decks, unseen, running):
    tray = Tray(decks, 52 * decks - unseen, running)
    estimates = [Fraction(n, 20) for n in range(1, 20 * decks + 1)]
    drilled = {n for n in range(-20, 20) if any(tray.is_right(each, n) for each in estimates)}
    assert drilled == {n for n in range(-20, 20) if QuizAnswer(n, tray.count, True).is_right}

    seen = (0, running, 0, 0, 0, 0, tray.discards - running, 0, 0, 0)
    view = replace(described("T6", "T", decks=decks).cleared(), seen=seen)
    ramp = parse_ramp(" ".join(f"{n}:{10 + 10 * n}" for n in range(10)))
    assert drilled == {n for n in range(10) if not judge_bet(view, (10_00 + 10_00 * n,), ramp)}
    assert math.floor(tray.count.true) in drilled

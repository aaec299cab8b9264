"""Mistakes, what they cost, and luck against skill."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE
from cardtable.coach.grading import STANDARD_NAMES, habit_words
from cardtable.coach.verdicts import Mistake, Odds, Situation, Standard
from cardtable.common.errors import IllegalActionError
from cardtable.review.luck import Account, TableOdds, account, luck_words
from cardtable.store.grades import Stakes
from tests.coach.positions import dealt, described


def test_a_mistake_costs_the_difference_times_the_opening_bet():
    cost = pytest.approx((0.5409544390190254 - 0.5) * 10_00)
    mistake = ask.grade(described("T6", "T"), Play.STAND, Standard.BASIC)
    assert mistake == Mistake(Situation("hard", "16", "T"), Play.STAND, Play.SURRENDER, cost)


def test_neither_the_standard_nor_anything_better_is_a_mistake():
    view = described("T2", "4")
    assert ask.grade(view, Play.STAND, Standard.BASIC) is None
    assert ask.grade(view, Play.HIT, Standard.BASIC) is None
    assert ask.grade(view, Play.HIT, Standard.PERFECT) is None
    assert ask.grade(view, Play.STAND, Standard.PERFECT).better is Play.HIT


def test_insurance_is_graded():
    mistake = ask.grade(dealt("9S AH 7D 5C"), Play.YES, Standard.BASIC)
    assert (mistake.situation, mistake.better) == (INSURANCE, Play.NO)
    assert mistake.cost == pytest.approx(5_00 * (1 - 3 * 96 / 309))


@pytest.mark.parametrize("standard", [Standard.BASIC, Standard.HILO])
def test_the_standards_own_play_needs_no_exact_values(standard, monkeypatch):
    monkeypatch.delattr(ask, "advise")
    assert ask.grade(described("T6", "6"), Play.STAND, standard) is None


def test_an_illegal_play_is_refused_with_the_reason():
    with pytest.raises(IllegalActionError, match="equal value"):
        ask.grade(described("T6", "6"), Play.SPLIT, Standard.BASIC)


@pytest.mark.parametrize(
    ("situation", "play", "words"),
    [
        ("hard 12 2", Play.STAND, "standing on 12 against a 2"),
        ("soft 18 A", Play.DOUBLE, "doubling soft 18 against an ace"),
        ("pairs T 8", Play.SPLIT, "splitting a pair of 10s against an 8"),
        ("pairs A T", Play.HIT, "hitting a pair of aces against a 10"),
        ("insurance insurance A", Play.YES, "taking insurance"),
    ],
)
def test_habit_words(situation, play, words):
    assert habit_words(Situation(*situation.split()), play) == words


def test_every_standard_has_a_name():
    assert set(STANDARD_NAMES) == set(Standard)


def test_an_account_over_two_tables():
    # With the chart's cost, these edges are 1% and -0.2%.
    one_deck, none = Rules(decks=1), (0,) * 10
    odds = {
        Rules(): TableOdds(Odds(0.01 - 0.0004 / 6, 1.0), none),
        one_deck: TableOdds(Odds(-0.0024, 2.0), none),
    }
    stakes = [
        Stakes(Rules(), 100, 100_000, 9e6, 0, -499.6, none, none),
        Stakes(one_deck, 50, 50_000, 8e6, 0, 0, none, none),
    ]
    found = account(iter(stakes), odds, -11_400, 499.6)
    assert found == Account(-11_400, -900, 500, -10_000, -2.0)


def test_an_empty_account():
    assert account([], {}, 0, 0) == Account(0, 0, 0, 0, 0)


@given(st.integers(-(10**15), 10**15), st.integers(0, 10**15), st.floats(0, 1e13))
def test_an_account_adds_up_to_the_cent(net, bets, mistakes):
    stakes = Stakes(Rules(), 7, bets, bets**2, 0, -mistakes / 3, (0.03,), (bets * 0.011,))
    found = account([stakes], {Rules(): TableOdds(Odds(0.0033, 1.3), (1,))}, net, mistakes)
    assert sum(found.parts("table", "betting", "plays", "mistakes").values()) == net
    assert found.expected_cents - found.mistakes_cents + found.luck_cents == net


@pytest.mark.parametrize(
    ("deviations", "words"),
    [
        (-0.9, "ordinary luck, neither good nor bad enough to remark on"),
        (1.5, "lucky: about 1 player in 15 does this well"),
        (-2, "very unlucky: about 1 player in 44 does this badly"),
        (4, "extremely lucky: about 1 player in 32,000 does this well"),
        (-80, "extremely unlucky: not 1 player in a million does this badly"),
    ],
)
def test_luck_in_words(deviations, words):
    assert luck_words(deviations) == words

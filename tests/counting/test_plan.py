"""Editing a plan's ramp, whether it wins, and where its bankroll may go."""

from dataclasses import replace

import numpy as np
import pytest

from cardtable.blackjack.rules import TABLES
from cardtable.common.errors import InputError
from cardtable.counting.figures import Figures, outlook_after
from cardtable.counting.plan import Plan, Prospect
from cardtable.counting.ramp import Spread, parse_ramp
from cardtable.counting.terms import parse_spots, spots_words
from tests.counting.made_up import results_with

RAMP = parse_ramp("0:15 1:30 2:60 3:120")
STRIP = Plan(TABLES["strip"], own_ramp=RAMP, results=results_with(-0.002))


def test_the_spread_starts_from_the_table_and_keeps_within_it():
    assert Plan(TABLES["vegas"]).spread == Spread(10_00, 120_00)
    assert STRIP.spread == Spread(15_00, 180_00)
    assert STRIP.with_spread(Spread(10_00, 5_000_00)).ramp.spread == Spread(15_00, 2_000_00)


@pytest.mark.parametrize(
    ("edited", "ramp"),
    [
        (STRIP.with_step(1, 1), "0:15 1:35 2:60 3:120"),
        (STRIP.with_step(3, 1), "0:15 1:30 2:60 3:125"),
        (STRIP.with_step(4, -1), "0:15 1:30 2:60 3:115 5:120"),
        (STRIP.with_step(-2, -1), "-2:0 -1:15 1:30 2:60 3:120"),
        (STRIP.with_step(-2, -1).with_step(-2, 1), "-3:0 -2:15 1:30 2:60 3:120"),
        (STRIP.with_bet(1, 100_00), "0:15 1:100 3:120"),
        (STRIP.with_bet(3, 2_000_00).with_step(3, 1), "0:15 1:30 2:60 3:2000"),
        (STRIP.with_share(2, 0.5), "0:15 1:30 2:90 3:120"),
    ],
)
def test_no_higher_count_bets_less(edited, ramp):
    assert str(edited.ramp) == ramp


@pytest.mark.parametrize(
    ("count", "bet", "reason"),
    [(1, 5_00, "under this table's"), (1, 2_001_00, "over this table's"), (10, 0, "some count")],
)
def test_a_bet_that_cannot_be_made_is_refused(count, bet, reason):
    with pytest.raises(InputError, match=reason):
        STRIP.with_bet(count, bet)


@pytest.mark.parametrize(
    ("changes", "prospect"),
    [
        ({}, Prospect.WINS),
        ({"results": results_with(-0.002, 10_000)}, Prospect.TOO_CLOSE),
        ({"own_ramp": parse_ramp("0:15")}, Prospect.RAMP_LOSES),
        (
            {"own_ramp": parse_ramp("0:0 10:15"), "results": results_with(-0.002, 100)},
            Prospect.NEVER_BETS,
        ),
        ({"results": results_with(-0.03)}, Prospect.SPREAD_LOSES),
        ({"results": results_with(-0.03), "rules": TABLES["classic"]}, Prospect.NOTHING_TO_COUNT),
    ],
)
def test_what_is_to_blame(changes, prospect):
    assert replace(STRIP, **changes).prospect is prospect


@pytest.mark.parametrize(("win", "bankroll"), [(0.02, 60), (0.02, 20), (-0.03, 70)])
def test_the_outlook_is_that_of_players_who_stop_when_ruined(win, bankroll):
    steps = np.random.default_rng(1).normal(win, 1, (4000, 1000))
    paths = bankroll + steps.cumsum(axis=1)
    ends = np.where(paths.min(axis=1) > 0, paths[:, -1], 0)
    expected, likely, wide = outlook_after(Figures(1, 1, win, 1), bankroll, 1000)
    assert expected == pytest.approx(ends.mean(), abs=2)
    assert (*likely, *wide) == pytest.approx(np.quantile(ends, [0.25, 0.75, 0.05, 0.95]), abs=4)


def test_spots_hold_from_their_count_up_and_stay_when_only_a_bet_changes():
    doubled = STRIP.with_bet(2, 45_00, 2)
    assert (str(doubled.ramp), doubled.results.rounds) == ("0:15 1:30 2:45x2 3:120x2", 0)
    assert str(doubled.with_step(2, 1).ramp) == "0:15 1:30 2:50x2 3:120x2"
    assert str(doubled.with_bet(2, 0).ramp) == "0:0 3:120x2"


@pytest.mark.parametrize("words", ["1", "2", "2 from +2, 3 from +4", "3, 1 from -1"])
def test_spots_read_back(words):
    assert spots_words(parse_spots(words)) == words


def test_a_bankroll_is_too_small_past_the_risk_chosen_or_else_past_kelly_s():
    def at_risk(ruin, chosen=None):
        return replace(STRIP, bankroll=round(STRIP.figures.bankroll_for(ruin)), risk=chosen)

    plans = at_risk(0.13), at_risk(0.14), at_risk(0.06, 0.05), at_risk(0.2, 0.25)
    assert [plan.is_short_of_money for plan in plans] == [False, True, True, False]

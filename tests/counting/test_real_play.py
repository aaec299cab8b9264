"""Spots, leaving and trips agree with a separate simulator.

`python -m tests.counting.test_real_play` plays as many rounds as that did, and prints each
case's worst miss.
"""

import math
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pytest

from cardtable import api
from cardtable.blackjack.rules import TABLES
from cardtable.coach.indices import book_for
from cardtable.counting.figures import Figures
from cardtable.counting.simulator import tables
from tests.support.commands import reference

REFERENCE = reference("plans")
CASES = [*REFERENCE["spots"], *REFERENCE["mixed_spots"], *REFERENCE["leaving"]]
TRIPS = REFERENCE["trip_ruin"]
# A cache of its own, so that no other test meets the reference's indices.
TABLES_FOR = cache(tables.tables_for.__wrapped__)


def ramp_of(case):
    if "spots" in case:
        return f"0:100x{case['spots']}"
    if "plan" in case:
        return " ".join(f"{s['from_count'] or 0}:{s['bet']}x{s['spots']}" for s in case["plan"])
    return case["ramp"]


def name_of(case):
    leaving = f" leaving at {case['leave_at']}" if case.get("leave_at") else ""
    return f"{case['rules'][1]} {ramp_of(case)}{leaving}"


def reference_book(rules, standard, system):
    """The strategy that the reference played."""
    book = book_for(rules, standard, system)
    theirs = REFERENCE["strip_indices"]["by_hand_and_up"] if rules == TABLES["strip"] else {}
    indices = (
        replace(entry, index=theirs.get(f"{entry.hand} {entry.up}", entry.index))
        for entry in book.indices
    )
    return replace(book, indices=tuple(indices))


def simulated(case, **options):
    options |= {"ramp": ramp_of(case), "leave_at": case.get("leave_at")}
    with patch.multiple(tables, book_for=reference_book, tables_for=TABLES_FOR):
        return api.simulate(case["rules"][1], seed="real", jobs=1, **options)


def errors_off(case, found):
    """How many combined standard errors each figure lies from the reference's."""
    if "spots" in case:
        ours = {"mean": found.win_cents / 100_00, "variance": (found.sd_cents / 100_00) ** 2}
    else:
        cents = found.win_cents, found.sd_cents, found.average_bet_cents
        ours = dict(zip(("win", "sd", "average_bet"), (each / 100 for each in cents), strict=True))
    figures = {name: (value, case[name], case[f"{name}_se"]) for name, value in ours.items()}
    for row, (count, *known) in zip(found.counts, case.get("counts", ()), strict=False):
        for at, name in enumerate(("frequency", "mean", "variance")):
            figures[f"{name} at {count}"] = getattr(row, name), *known[2 * at : 2 * at + 2]
    # Our own error is the reference's, scaled to our rounds.
    combined = math.sqrt(1 + case["rounds"] / found.rounds)
    return {name: (got - known) / (se * combined) for name, (got, known, se) in figures.items()}


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_every_figure_is_within_four_standard_errors(case):
    off = errors_off(case, simulated(case, rounds=1_000_000))
    assert {figure: errors for figure, errors in off.items() if abs(errors) > 4} == {}


@pytest.mark.parametrize("trip", TRIPS)
def test_the_risk_on_a_trip_is_the_formula_s(trip):
    figures = Figures(1, 0, 100 * trip["win"], 100 * trip["sd"])
    ruin = figures.trip_ruin(100 * trip["bankroll"], trip["trip_rounds"])
    assert ruin == pytest.approx(trip["formula"], abs=1e-5)


def trip_ruin(trip, rounds):
    terms = {"bankroll": 100 * trip["bankroll"], "hours": trip["trip_rounds"] / 100}
    return simulated(trip, standard=trip["standard"], rounds=rounds, **terms).trip_ruin


def test_a_short_trip_is_priced_within_a_point():
    assert trip_ruin(TRIPS[3], 1_000_000) == pytest.approx(TRIPS[3]["formula"], abs=0.01)


if __name__ == "__main__":
    for each in CASES:
        misses = errors_off(each, simulated(each, rounds=each["rounds"]))
        worst = max(misses, key=lambda name: abs(misses[name]))
        whole = ", ".join(f"{name} {off:+.1f}" for name, off in misses.items() if " " not in name)
        print(f"{name_of(each)}: {whole}; worst of {len(misses)}, {worst} {misses[worst]:+.1f}")
    for each in TRIPS:
        chance = trip_ruin(each, 100_000_000)
        print(f"${each['bankroll']} trip: {chance:.2%} against {each['formula']:.2%}")

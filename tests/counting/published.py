"""The reference figures, and how far a table of results lies from them."""

import math

from cardtable.counting.figures import UNIT, CountTable, figures_of
from cardtable.counting.ramp import Ramp
from tests.support.commands import reference

REFERENCE = reference("simulation")
RAMP_1_TO_12 = Ramp(((0, 1), (1, 2), (2, 4), (3, 8), (4, 12)))
# A shoe stays near one count for many rounds, so a count's frequency is less sure than its rounds
# suggest. Its variance, measured between batches, is at most this many times as large.
_CLUMPING = 6


def table_of(name, rounds=10**9):
    """A run that came out just as the reference did."""
    rows = REFERENCE["simulated"][name]["by_true_count"]
    played = [round(row["frequency"][0] * rounds) for row in rows]
    means = [row["mean"][0] * UNIT for row in rows]
    squares = [
        row["variance"][0] * UNIT**2 + mean**2 for row, mean in zip(rows, means, strict=True)
    ]
    return CountTable(
        tuple(played),
        *(
            tuple(round(n * each) for n, each in zip(played, sums, strict=True))
            for sums in (means, squares)
        ),
    )


def errors_off(table, name):
    """How many standard errors each figure lies from the reference's."""
    expected = REFERENCE["simulated"][name]
    flat, ramped = figures_of(table, Ramp(((0, 1),))), figures_of(table, RAMP_1_TO_12)
    found = {
        "flat": (flat.win, flat.error**2, expected["flat"]["mean"]),
        "ramp": (ramped.win, ramped.error**2, expected["ramp_1_2_4_8_12"]["win_per_round"]),
    }
    for row, known in zip(table.rows, expected["by_true_count"], strict=True):
        at = row.true_count
        found[f"mean at {at}"] = row.mean, row.variance / row.rounds, known["mean"]
        clumped = _CLUMPING * row.frequency / table.rounds
        found[f"frequency at {at}"] = row.frequency, clumped, known["frequency"]
        # The square of a round's net has a variance of up to about 3.
        found[f"variance at {at}"] = row.variance, 3 / row.rounds, known["variance"]
    return {
        figure: (value - known) / math.sqrt(variance + error**2)
        for figure, (value, variance, (known, error)) in found.items()
    }

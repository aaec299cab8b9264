"""Results by true count that look like a long simulation's, without the wait."""

from cardtable.counting.figures import UNIT, CountTable
from cardtable.counting.ramp import COUNTS


def results_with(edge_at_zero, rounds=50_000_000):
    """Each true count adds half a percent, and is 0.6 times as common as the one nearer 0."""
    played = [round(rounds / 4 * 0.6 ** abs(count)) for count in COUNTS]
    edges = [edge_at_zero + 0.005 * count for count in COUNTS]
    nets = (round(UNIT * each * edge) for each, edge in zip(played, edges, strict=True))
    return CountTable(tuple(played), tuple(nets), tuple(130 * each for each in played))

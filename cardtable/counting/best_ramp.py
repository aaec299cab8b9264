"""The ramp with the best SCORE for a spread, in amounts that chips can make."""

from collections.abc import Sequence
from itertools import accumulate

from cardtable.blackjack.chips import CHIPS
from cardtable.common.money import Cents
from cardtable.counting.figures import figures_of_bets
from cardtable.counting.ramp import COUNTS, Ramp, Spread
from cardtable.counting.results import CountRow, CountTable

# How far a count's true edge lies off the straight line: this at 0, and this again for each count.
_BEND = 0.0005
_FEWEST_CHIP_STEPS = 4
_SCALES_TRIED = 200


def best_ramp(table: CountTable, spread: Spread) -> Ramp:
    """Bets in proportion to edge over variance, held within the spread, at the best scale.

    Where no ramp wins, it is the one that loses least.
    """
    rows = _steadied(table.rows)
    # A higher count never gets a smaller bet.
    shares = list(accumulate((max(0.0, row.mean / row.mean_square) for row in rows), max))
    if not any(shares):
        return Ramp(((0, spread.low),))
    # From every bet at the bottom of the spread, to every bet with an edge at the top.
    least, most = spread.low / shares[-1], spread.high / min(filter(None, shares))
    scales = (least * (most / least) ** (at / _SCALES_TRIED) for at in range(_SCALES_TRIED + 1))
    chip = chip_for(spread)
    ramps = {tuple(_in_chips(scale * share, chip, spread) for share in shares) for scale in scales}
    best = max(sorted(ramps), key=lambda bets: _merit(rows, bets))
    return Ramp.of(dict(zip(COUNTS, best, strict=True)))


def _steadied(rows: Sequence[CountRow]) -> list[CountRow]:
    """Each count's edge, drawn towards the line through them all as far as its rounds are few."""
    variance = sum(row.frequency * row.mean_square for row in rows) or 1.0
    bends = [(_BEND * (1 + abs(row.true_count))) ** 2 for row in rows]
    # One over the variance of a row's mean about the line, from both its bend and its luck.
    weights = [
        row.rounds / (row.rounds * bend + variance) for row, bend in zip(rows, bends, strict=True)
    ]
    line = _line_through(rows, weights)
    return [
        row._replace(
            mean=on_line + bend * weight * (row.mean - on_line),
            variance=variance + bend * weight * (row.variance - variance),
        )
        for row, on_line, bend, weight in zip(rows, line, bends, weights, strict=True)
    ]


def _line_through(rows: Sequence[CountRow], weights: Sequence[float]) -> list[float]:
    """The edge at each count by weighted least squares. It is level if only one count came."""
    total = sum(weights) or 1.0
    points = [(w / total, row.true_count, row.mean) for row, w in zip(rows, weights, strict=True)]
    mid_count = sum(weight * count for weight, count, _ in points)
    mid_edge = sum(weight * edge for weight, _, edge in points)
    run = sum(weight * (count - mid_count) ** 2 for weight, count, _ in points)
    rise = sum(weight * (count - mid_count) * edge for weight, count, edge in points)
    slope = rise / run if run else 0.0
    return [mid_edge + slope * (row.true_count - mid_count) for row in rows]


def chip_for(spread: Spread) -> Cents:
    """The largest chip that is no more than the low bet, and leaves a few steps to the high one."""
    largest = min(spread.low, (spread.high - spread.low) // _FEWEST_CHIP_STEPS)
    return max((chip for chip in CHIPS if chip <= largest), default=CHIPS[0])


def _in_chips(bet: float, chip: Cents, spread: Spread) -> Cents:
    """The ends of the spread stand as they were given."""
    rounded = round(bet / chip) * chip if spread.low < bet < spread.high else round(bet)
    return max(spread.low, min(rounded, spread.high))


def _merit(rows: Sequence[CountRow], bets: Sequence[Cents]) -> float:
    figures = figures_of_bets(zip(rows, bets, strict=True))
    return figures.score or figures.win

"""A counter's plan for one table: a bankroll, a spread, the best ramp, and what they come to."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import accumulate

from cardtable.blackjack.betting import CHIPS
from cardtable.blackjack.rules import Rules
from cardtable.common.errors import InputError
from cardtable.common.money import MAX_BANKROLL, Cents
from cardtable.counting.figures import (
    COUNTERS_BANKROLL,
    ROUNDS_AN_HOUR,
    SMALL_RISK,
    CountRow,
    CountTable,
    Figures,
    figures_of,
    figures_of_bets,
)
from cardtable.counting.ramp import COUNTS, Ramp, RampStep, Spread, shared_risk
from cardtable.counting.tactics import PLAIN, Tactics

_USUAL_SPREAD = 12
# The risk of bets sized to grow a bankroll fastest. Any larger, they risk more and grow it less.
_KELLY_RISK = math.exp(-2)
# How far a count's true edge lies off the straight line: this at 0, and this again for each count.
_BEND = 0.0005
_FEWEST_CHIP_STEPS = 4
_SCALES_TRIED = 200
# Of the best SCORE. A back-counter's hardly depends on the size of the bets, but the win does.
_AS_GOOD = 0.99


class Prospect(Enum):
    """Whether a plan wins, and if not, what is to blame."""

    WINS = auto()
    TOO_CLOSE = auto()
    RAMP_LOSES = auto()
    SPREAD_LOSES = auto()
    NOTHING_TO_COUNT = auto()
    NEVER_BETS = auto()


@dataclass(frozen=True)
class Plan:
    """`wanted` is the spread as the player gave it, and `usual` stands in for that until then.

    With no `own_ramp`, the best one is played. `results` are of rounds dealt by `tactics`.
    `risk` is the most risk of ruin that the player cares to run, if they have said.
    """

    rules: Rules
    bankroll: Cents = COUNTERS_BANKROLL
    wanted: Spread | None = None
    usual: Spread | None = None
    own_ramp: Ramp | None = None
    results: CountTable = field(default_factory=CountTable)
    tactics: Tactics = PLAIN
    pace: int = ROUNDS_AN_HOUR
    risk: float | None = None

    @property
    def spread(self) -> Spread:
        """What the table allows of it. With none at all, 1 to 12 from a flat bet there."""
        if spread := self.wanted or self.usual:
            return spread.at(self.rules)
        low = Ramp.flat(self.rules).spread.low
        return Spread(low, min(_USUAL_SPREAD * low, MAX_BANKROLL)).at(self.rules)

    @property
    def best(self) -> Ramp:
        return best_ramp(self.results, self.spread, self.rules, self.tactics)

    @property
    def ramp(self) -> Ramp:
        return self.own_ramp or self.best

    @cached_property
    def figures(self) -> Figures:
        return figures_of(self.results, self.ramp)

    @property
    def prospect(self) -> Prospect:
        if self.figures.win > 0 and self.figures.is_clear:
            return Prospect.WINS
        if not self.rules.penetration and self.figures.win <= 0:
            return Prospect.NOTHING_TO_COUNT
        if not self.figures.average_bet:
            return Prospect.NEVER_BETS
        if not self.figures.is_clear:
            return Prospect.TOO_CLOSE
        best = figures_of(self.results, self.best)
        return Prospect.SPREAD_LOSES if best.win < 0 and best.is_clear else Prospect.RAMP_LOSES

    @property
    def hourly(self) -> float:
        return self.figures.hourly(self.pace)

    @property
    def risk_sought(self) -> float:
        return self.risk or SMALL_RISK

    @property
    def is_short_of_money(self) -> bool:
        """Whether it wins, but with more risk than was chosen, or than anyone should choose."""
        is_risky = self.figures.ruin(self.bankroll) > (self.risk or _KELLY_RISK)
        return is_risky and self.prospect is Prospect.WINS

    def with_spread(self, wanted: Spread) -> "Plan":
        return replace(self, wanted=wanted, own_ramp=None)

    def with_tactics(self, tactics: Tactics) -> "Plan":
        """The rounds so far say nothing of other tactics, nor a ramp of other spots."""
        if tactics == self.tactics:
            return self
        own_ramp = self.own_ramp if tactics.spots == self.tactics.spots else None
        return replace(self, tactics=tactics, own_ramp=own_ramp, results=CountTable())

    def with_ramp(self, ramp: Ramp) -> "Plan":
        if reason := ramp.why_not_at(self.rules):
            raise InputError(reason)
        return replace(self.with_tactics(Tactics.of(ramp, self.tactics.leave_at)), own_ramp=ramp)

    def with_bet(self, true_count: int, bet: Cents, spots: int | None = None) -> "Plan":
        """Other counts move with it as far as they must, so that no higher one bets less.

        If `spots` are given, the same goes for them.
        """
        RampStep(true_count, bet, 1 if spots is None else spots).check()
        steps = []
        for count in COUNTS:
            old = self.ramp.step_at(count)
            moved = _in_order(count - true_count, old.bet, bet)
            played = _in_order(count - true_count, old.spots, spots or old.spots)
            steps.append(RampStep(count, moved, played if moved else 1))
        if not any(step.bet for step in steps):
            raise InputError("The ramp has to bet at some count.")
        return self.with_ramp(Ramp.of(steps))

    def with_step(self, true_count: int, step: int) -> "Plan":
        """A chip more or less at one count. Below the spread, the round is watched."""
        staked = self.spread.staked_at(self.rules)
        bet, chip, low = self.ramp.bet_at(true_count), _chip_for(staked), staked.low
        if step > 0:
            bet = min(max(low, (bet // chip + 1) * chip), self.rules.max_bet or MAX_BANKROLL)
        else:
            bet = max(low, (bet - 1) // chip * chip) if bet > low else 0
        return self.with_bet(true_count, bet)

    def with_share(self, true_count: int, share: float) -> "Plan":
        """This share of the ramp's `height` at one count, in whole chips."""
        staked = self.spread.staked_at(self.rules)
        chip = _chip_for(staked)
        bet = self.height if share >= 1 else round(share * self.height / chip) * chip
        return self.with_bet(true_count, max(staked.low, min(bet, self.height)))

    @property
    def height(self) -> Cents:
        """The top of the spread, or of the ramp if that goes higher."""
        return max(self.spread.high, self.ramp.spread.high)


def _in_order(counts_above: int, old: int, new: int) -> int:
    """What a count has, once one so far below it has been given `new`."""
    if not counts_above:
        return new
    return max(old, new) if counts_above > 0 else min(old, new)


# The search takes longer than a key should, and editing a bet changes no argument.
@lru_cache(maxsize=8)
def best_ramp(table: CountTable, spread: Spread, rules: Rules, tactics: Tactics = PLAIN) -> Ramp:
    """The ramp with the best SCORE for a spread, in amounts that chips can make.

    It bets in proportion to edge over variance, held within the spread, at the best scale.
    Where no ramp wins, it is the one that loses least. From 0, it watches until a bet is worth
    half of the table's least, except at counts where it was told to play several spots.
    """
    staked, rows = spread.staked_at(rules), _steadied_for(table.rows, tactics.spots)
    # A higher count never gets a smaller bet.
    shares = list(accumulate((max(0.0, row.mean / row.mean_square) for row in rows), max))
    if not any(shares):
        return _ramp_of([staked.low] * len(COUNTS), tactics)
    # From every bet at the bottom of the spread, to every bet with an edge at the top.
    least, most = staked.low / shares[-1], staked.high / min(filter(None, shares))
    scales = (least * (most / least) ** (at / _SCALES_TRIED) for at in range(_SCALES_TRIED + 1))
    chip = _chip_for(staked)

    def bet_for(ideal: float, spots: int) -> Cents:
        watches = not spread.low and spots == 1 and 2 * ideal < staked.low
        return 0 if watches else _in_chips(ideal, chip, staked)

    ramps = {
        tuple(map(bet_for, (scale * share for share in shares), tactics.spots)) for scale in scales
    }
    found = {bets: figures_of_bets(zip(rows, bets, strict=True)) for bets in sorted(ramps)}
    best = max(found, key=lambda bets: found[bets].score or found[bets].win)
    if not spread.low and (score := found[best].score):
        as_good = (bets for bets in found if (found[bets].score or 0) >= _AS_GOOD * score)
        best = max(as_good, key=lambda bets: found[bets].win)
    return _ramp_of(best, tactics)


def _ramp_of(bets: Iterable[Cents], tactics: Tactics) -> Ramp:
    return Ramp.of(map(RampStep, COUNTS, bets, tactics.spots))


def _steadied_for(rows: Sequence[CountRow], spots: Sequence[int]) -> list[CountRow]:
    """Only the edges of single spots lie on a line, so each row is shared out and put back."""

    def scaled(each: Sequence[CountRow], power: int) -> list[CountRow]:
        return [
            row._replace(
                mean=row.mean * played**power,
                variance=row.variance * (played * shared_risk(played)) ** power,
            )
            for row, played in zip(each, spots, strict=True)
        ]

    return scaled(_steadied(scaled(rows, -1)), 1)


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


def _chip_for(spread: Spread) -> Cents:
    """The largest chip that is no more than the low bet, and leaves a few steps to the high one."""
    largest = min(spread.low, (spread.high - spread.low) // _FEWEST_CHIP_STEPS)
    return max((chip for chip in CHIPS if chip <= largest), default=CHIPS[0])


def _in_chips(bet: float, chip: Cents, spread: Spread) -> Cents:
    """The ends of the spread stand as they were given."""
    rounded = round(bet / chip) * chip if spread.low < bet < spread.high else round(bet)
    return max(spread.low, min(rounded, spread.high))

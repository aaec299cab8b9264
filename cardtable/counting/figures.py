"""What a ramp wins and risks, from the results of many rounds by true count.

The chances treat the bankroll as Brownian motion, with bets that are never resized.
N0 and SCORE are Don Schlesinger's measures, from Blackjack Attack.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import add
from typing import NamedTuple

from cardtable.common.money import Cents
from cardtable.common.text import percent
from cardtable.counting.ramp import COUNTS, Ramp

UNIT = 10
"""A bet, in the tenths that make every result whole: 6:5 pays 12, and a surrender loses 5."""
COUNTERS_BANKROLL: Cents = 10_000_00
"""What a plan or a simulation has to lose, unless it is told."""
SCORE_BANKROLL: Cents = 10_000_00
"""Part of the definition of SCORE."""
ROUNDS_AN_HOUR = 100
SMALL_RISK = 0.05
"""The risk of ruin that a bankroll is sized for, unless another is chosen."""

_LARGEST_EXPONENT = 700
_HALVINGS = 10
# Deviations either side of the expected win. Every band's edge that is above nothing lies within.
_REACH = 4
_ZEROS = (0,) * len(COUNTS)


class CountRow(NamedTuple):
    """`mean` and `variance` are of a round with a unit on each spot, or 0 if there was none."""

    true_count: int
    rounds: int
    frequency: float
    mean: float
    variance: float

    @property
    def mean_square(self) -> float:
        return self.variance + self.mean**2


@dataclass(frozen=True)
class CountTable:
    """For each of `COUNTS`: the rounds played, and the sums of their nets and of the squares.

    All are whole numbers, so tables add up to the same in any order. `CountTable()` is empty.
    """

    played: tuple[int, ...] = _ZEROS
    nets: tuple[int, ...] = _ZEROS
    squares: tuple[int, ...] = _ZEROS

    def __add__(self, other: "CountTable") -> "CountTable":
        return CountTable(
            tuple(map(add, self.played, other.played)),
            tuple(map(add, self.nets, other.nets)),
            tuple(map(add, self.squares, other.squares)),
        )

    @property
    def rounds(self) -> int:
        return sum(self.played)

    @property
    def rows(self) -> tuple[CountRow, ...]:
        rounds, rows = self.rounds or 1, []
        for count, played, net, square in zip(
            COUNTS, self.played, self.nets, self.squares, strict=True
        ):
            units = UNIT * played or 1
            variance = (played * square - net**2) / units**2
            rows.append(CountRow(count, played, played / rounds, net / units, variance))
        return tuple(rows)


@dataclass(frozen=True)
class Figures:
    """One round's average bet, win and standard deviation in cents, as `rounds` rounds showed.

    A round that is watched counts as a round, with a bet of nothing.
    """

    rounds: int
    average_bet: float
    win: float
    deviation: float

    @property
    def error(self) -> float:
        """The standard error of `win`. The rounds of one shoe are as good as independent."""
        return self.deviation / math.sqrt(self.rounds) if self.rounds else 0.0

    @property
    def is_clear(self) -> bool:
        """Whether the run was long enough to tell winning from losing, by two standard errors."""
        return abs(self.win) > 2 * self.error

    @property
    def edge(self) -> float:
        """The win as a share of the opening bets."""
        return self.win / self.average_bet if self.average_bet else 0.0

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win is one standard deviation. None for a loser."""
        return (self.deviation / self.win) ** 2 if self.win > 0 else None

    @property
    def score(self) -> float | None:
        """Dollars won in 100 rounds, were the ramp scaled to grow `SCORE_BANKROLL` fastest."""
        return SCORE_BANKROLL / self.n0 if self.n0 else None

    def hourly(self, rounds_an_hour: float = ROUNDS_AN_HOUR) -> float:
        return self.win * rounds_an_hour

    def hourly_error(self, rounds_an_hour: float = ROUNDS_AN_HOUR) -> float:
        return self.error * rounds_an_hour

    def deviation_over(self, rounds: float) -> float:
        return self.deviation * math.sqrt(rounds)

    def ruin(self, bankroll: Cents) -> float:
        """The chance of ever losing the whole bankroll."""
        if not self.deviation:
            return float(self.win < 0)
        return math.exp(self._ruin_exponent(bankroll)) if self.win > 0 else 1.0

    def trip_ruin(self, bankroll: Cents, rounds: float) -> float:
        """The chance of losing the whole bankroll at some point within this many rounds."""
        return self.chance_down_to(0, bankroll, rounds)

    def chance_down_to(self, level: float, bankroll: Cents, rounds: float) -> float:
        """The chance of having no more than `level` after this many rounds. Ruin is final."""
        return min(1.0, sum(self._ways_down(level, bankroll, rounds)))

    def expected_bankroll(self, bankroll: Cents, rounds: float) -> float:
        """The average after this many rounds, in which the ruined count as nothing."""
        win, (ends_ruined, recovers) = self.win * rounds, self._ways_down(0, bankroll, rounds)
        return max(0.0, (bankroll + win) * (1 - ends_ruined) + (bankroll - win) * recovers)

    def bankroll_for(self, ruin: float) -> float | None:
        """The cents that bring the lifetime risk down to `ruin`. None if no bankroll would."""
        return -(self.deviation**2) * math.log(ruin) / (2 * self.win) if self.win > 0 else None

    def _ways_down(self, level: float, bankroll: Cents, rounds: float) -> tuple[float, float]:
        """With credit: the chances of ending at `level` or under, and over it after ruin."""
        win, deviation = self.win * rounds, self.deviation_over(rounds)
        if not deviation:
            return float(bankroll + win <= level), 0.0
        # Where the weight would overflow, the chance that it weighs has shrunk faster.
        weight = math.exp(min(self._ruin_exponent(bankroll), _LARGEST_EXPONENT))
        ends_under = _below((level - bankroll - win) / deviation)
        return ends_under, weight * _below((win - bankroll - level) / deviation)

    def _ruin_exponent(self, bankroll: Cents) -> float:
        return -2 * self.win * bankroll / self.deviation**2


def figures_of(table: CountTable, ramp: Ramp) -> Figures:
    """The rounds must have been dealt to the ramp's spots."""
    rows = table.rows
    figures = figures_of_bets((row, ramp.bet_at(row.true_count)) for row in rows)
    staked = 0.0
    for row in rows:
        staked += row.frequency * sum(ramp.stakes_at(row.true_count))
    return replace(figures, average_bet=staked)


def figures_of_bets(bets: Iterable[tuple[CountRow, Cents]]) -> Figures:
    rounds, average_bet, win, mean_square = 0, 0.0, 0.0, 0.0
    for row, bet in bets:
        rounds += row.rounds
        average_bet += row.frequency * bet
        win += row.frequency * bet * row.mean
        mean_square += row.frequency * bet**2 * row.mean_square
    return Figures(rounds, average_bet, win, math.sqrt(max(0.0, mean_square - win**2)))


def _below(deviations: float) -> float:
    """The normal distribution function. `erfc` keeps its precision far into the lower tail."""
    return math.erfc(-deviations / math.sqrt(2)) / 2


class Outlook(NamedTuple):
    """The bankroll at one time. Half of players are within `likely`, and 9 in 10 within `wide`."""

    expected: float
    likely: tuple[float, float]
    wide: tuple[float, float]


def outlook_after(figures: Figures, bankroll: Cents, rounds: float) -> Outlook:
    def edge(share: float) -> float:
        return _level_above(share, figures, bankroll, rounds)

    expected = figures.expected_bankroll(bankroll, rounds)
    return Outlook(expected, (edge(0.25), edge(0.75)), (edge(0.05), edge(0.95)))


@lru_cache(maxsize=4)
def outlooks(figures: Figures, bankroll: Cents, rounds: float, steps: int) -> list[Outlook]:
    """At each of so many even steps, of which the last is after `rounds`."""
    return [outlook_after(figures, bankroll, rounds * at / steps) for at in range(1, steps + 1)]


def _level_above(share: float, figures: Figures, bankroll: Cents, rounds: float) -> float:
    """The amount that this share of players do not exceed."""
    if figures.trip_ruin(bankroll, rounds) >= share:
        return 0.0
    middle, reach = bankroll + figures.win * rounds, _REACH * figures.deviation_over(rounds)
    low, high = max(0.0, middle - reach), middle + reach
    for _ in range(_HALVINGS):
        level = (low + high) / 2
        is_under = figures.chance_down_to(level, bankroll, rounds) < share
        low, high = (level, high) if is_under else (low, level)
    return (low + high) / 2


def risk_words(chance: float) -> str:
    """No bankroll is wholly safe, though a float may say so."""
    return percent(max(chance, 1e-9), 1)

"""What a ramp wins and what it risks, from a table of results by true count.

The chances treat the bankroll as Brownian motion, with bets that are never resized.
N0 and SCORE are Don Schlesinger's measures, from Blackjack Attack.
"""

import math
from collections.abc import Iterable

from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.counting.ramp import Ramp
from cardtable.counting.results import CountRow, CountTable

COUNTERS_BANKROLL: Cents = 10_000_00
"""What a plan or a simulation has to lose, unless it is told."""
SCORE_BANKROLL: Cents = 10_000_00
"""Part of the definition of SCORE."""
ROUNDS_AN_HOUR = 100

_LARGEST_EXPONENT = 700


@frozen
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
        if self.win <= 0:
            return 1.0
        return math.exp(self._ruin_exponent(bankroll)) if self.deviation else 0.0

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
    return figures_of_bets((row, ramp.bet_at(row.true_count)) for row in table.rows)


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

"""A counter's plan for one table: a bankroll, a spread, a ramp, and what they come to."""

from dataclasses import field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from cardtable.blackjack.rules import Rules
from cardtable.common.errors import InputError
from cardtable.common.frozen import frozen
from cardtable.common.money import MAX_BANKROLL, Cents
from cardtable.counting.best_ramp import best_ramp, chip_for
from cardtable.counting.figures import COUNTERS_BANKROLL, Figures, figures_of
from cardtable.counting.ramp import COUNTS, Ramp, Spread
from cardtable.counting.results import CountTable

_USUAL_SPREAD = 12


class Prospect(Enum):
    """Whether a plan wins, and if not, what is to blame."""

    WINS = auto()
    TOO_CLOSE = auto()
    RAMP_LOSES = auto()
    SPREAD_LOSES = auto()
    NOTHING_TO_COUNT = auto()


@frozen
class Plan:
    """`wanted` is the spread as the player gave it, and `usual` stands in for that until then.

    With no `own_ramp`, the best one is played.
    """

    rules: Rules
    bankroll: Cents = COUNTERS_BANKROLL
    wanted: Spread | None = None
    usual: Spread | None = None
    own_ramp: Ramp | None = None
    results: CountTable = field(default_factory=CountTable)

    @property
    def spread(self) -> Spread:
        """What the table allows of it. With none at all, 1 to 12 from a flat bet there."""
        if spread := self.wanted or self.usual:
            return spread.at(self.rules)
        low = Ramp.flat(self.rules).spread.low
        return Spread(low, min(_USUAL_SPREAD * low, MAX_BANKROLL)).at(self.rules)

    @property
    def best(self) -> Ramp:
        return _best_ramp(self.results, self.spread)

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
        if not self.figures.is_clear:
            return Prospect.TOO_CLOSE
        best = figures_of(self.results, self.best)
        return Prospect.SPREAD_LOSES if best.win < 0 and best.is_clear else Prospect.RAMP_LOSES

    def with_spread(self, wanted: Spread) -> "Plan":
        return replace(self, wanted=wanted, own_ramp=None)

    def with_bet(self, true_count: int, bet: Cents) -> "Plan":
        """Other bets move with it as far as they must, so that no higher count bets less."""
        bets = {count: self.ramp.bet_at(count) for count in COUNTS}
        lower = {count: min(bets[count], bet) for count in COUNTS if count < true_count}
        higher = {count: max(bets[count], bet) for count in COUNTS if count > true_count}
        if not bet and not any(higher.values()):
            raise InputError("The ramp has to bet at some count.")
        ramp = Ramp.of(lower | {true_count: bet} | higher)
        if reason := ramp.why_not_at(self.rules):
            raise InputError(reason)
        return replace(self, own_ramp=ramp)

    def with_step(self, true_count: int, step: int) -> "Plan":
        """A chip more or less at one count. Below the spread, the round is watched."""
        bet, chip, low = self.ramp.bet_at(true_count), chip_for(self.spread), self.spread.low
        if step > 0:
            bet = min(max(low, (bet // chip + 1) * chip), self.rules.max_bet or MAX_BANKROLL)
        else:
            bet = max(low, (bet - 1) // chip * chip) if bet > low else 0
        return self.with_bet(true_count, bet)

    def with_share(self, true_count: int, share: float) -> "Plan":
        """This share of the ramp's `height` at one count, in whole chips."""
        chip = chip_for(self.spread)
        bet = self.height if share >= 1 else round(share * self.height / chip) * chip
        return self.with_bet(true_count, max(self.spread.low, min(bet, self.height)))

    @property
    def height(self) -> Cents:
        """The top of the spread, or of the ramp if that goes higher."""
        return max(self.spread.high, self.ramp.spread.high)


# The search takes longer than a key should, and editing a ramp changes neither argument.
_best_ramp = lru_cache(maxsize=8)(best_ramp)

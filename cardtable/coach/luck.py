"""Luck against skill: how much of a result was the table, the player, and the cards."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach.count import signed_count
from cardtable.coach.verdicts import Odds
from cardtable.common.money import Cents

Effects = tuple[float, ...]
"""What the player gains when one card of each value leaves a full shoe, aces first."""

SPOT_CORRELATION = 0.37
"""Spots face one dealer, so they tend to win and lose together. The manual gives the method."""

_RAREST = 1_000_000


@dataclass(frozen=True, slots=True)
class Stakes:
    """Sums over some rounds at one table. Money is in cents.

    `squared` sums the squares of the opening bets, and `products` the product of each two that
    were on the table together. `shoe_gains` sums each round's `shoe_gain`, and `staked_gains`
    each of those times its bet. `play_gains` is what the plays were worth over the chart's.
    """

    rules: Rules
    rounds: int
    wagered: float
    squared: float
    products: float
    net: Cents
    shoe_gains: float = 0.0
    staked_gains: float = 0.0
    play_gains: float = 0.0

    @property
    def betting(self) -> float:
        """What the bets were worth over the same money in equal bets on the same shoes."""
        return self.staked_gains - self.shoe_gains * self.wagered / self.rounds


@dataclass(frozen=True, slots=True)
class Account:
    """`net = expected - mistakes + luck`, to the cent. `deviations` is the luck, in sigmas.

    Of what was expected, `betting` came of varying the bet, `plays` of bettering the chart, and
    the rest of the table.
    """

    net_cents: Cents
    expected_cents: Cents
    mistakes_cents: Cents
    luck_cents: Cents
    deviations: float
    betting_cents: Cents = 0
    plays_cents: Cents = 0

    @property
    def table_cents(self) -> Cents:
        return self.expected_cents - self.betting_cents - self.plays_cents

    @property
    def words(self) -> str:
        return luck_words(self.deviations)

    @property
    def deviation_words(self) -> str:
        return f"{signed_count(self.deviations, 1)} standard deviations"

    def parts(self, table: str, betting: str, plays: str, mistakes: str) -> dict[str, Cents]:
        """What adds up to the net, under these names. Many never vary the bet or the chart."""
        return {
            table: self.table_cents,
            **({betting: self.betting_cents} if self.betting_cents else {}),
            **({plays: self.plays_cents} if self.plays_cents else {}),
            mistakes: -self.mistakes_cents,
            "Luck": self.luck_cents,
        }


def effects_of(rules: Rules) -> Effects:
    """Slow the first time, and it loads NumPy."""
    return _effects(replace(rules, min_bet=None, max_bet=None, penetration=Rules().penetration))


@lru_cache(maxsize=64)
def _effects(rules: Rules) -> Effects:
    from cardtable.coach.engine.removal import effects_of_removal

    return effects_of_removal(rules)


def shoe_gain(effects: Effects, rules: Rules, shoe: Composition) -> float:
    """How much better than a full shoe these cards are for the player, per unit bet."""
    held = sum(effect * cards for effect, cards in zip(effects, shoe, strict=True))
    return -held * (rules.shoe_size - 1) / sum(shoe)


def joint_square(squares: float, products: float) -> float:
    """What multiplies one spot's variance, from the bets' squares and each two's product."""
    return squares + 2 * SPOT_CORRELATION * products


def account(tables: Iterable[Stakes], odds: Mapping[Rules, Odds], cost: float) -> Account:
    """From one `Stakes` for each table, and the `cost` of the mistakes."""
    net, mistakes = 0, round(cost)
    shoes = betting = variance = 0.0
    # The standard's plays are expected, and each mistake is then charged against them.
    plays = cost
    for each in tables:
        net += each.net
        shoes += each.staked_gains - odds[each.rules].edge * each.wagered
        betting += each.betting
        plays += each.play_gains
        variance += odds[each.rules].variance * joint_square(each.squared, each.products)
    expected = round(shoes) + round(plays)
    luck = net - expected + mistakes
    deviations = luck / math.sqrt(variance) if variance else 0.0
    return Account(net, expected, mistakes, luck, deviations, round(betting), round(plays))


def luck_words(deviations: float) -> str:
    """In plain words, such as `unlucky: about 1 player in 15 does this badly`."""
    size = abs(deviations)
    if size < 1:
        return "ordinary luck, neither good nor bad enough to remark on"
    degree = "" if size < 2 else "very " if size < 3 else "extremely "
    kind, result = ("lucky", "well") if deviations > 0 else ("unlucky", "badly")
    return f"{degree}{kind}: {_how_many(size)} does this {result}"


def _how_many(size: float) -> str:
    """By the normal curve, to two figures."""
    tail = math.erfc(size / math.sqrt(2)) / 2
    if tail < 1 / _RAREST:
        return "not 1 player in a million"
    return f"about 1 player in {round(float(f'{1 / tail:.2g}')):,}"

"""Luck against skill: how much of a result was the table, the player, and the cards."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from cardtable.coach.verdicts import Odds
from cardtable.common.money import Cents

Stake = tuple[Odds, float, float]
"""A table's odds, the sum of the opening bets made there, and their `joint_square`."""

SPOT_CORRELATION = 0.37
"""Spots face one dealer, so they tend to win and lose together. The manual gives the method."""

_RAREST = 1_000_000


@dataclass(frozen=True, slots=True)
class Account:
    """`net = expected - mistakes + luck`, to the cent. `deviations` is the luck, in sigmas."""

    net_cents: Cents
    expected_cents: Cents
    mistakes_cents: Cents
    luck_cents: Cents
    deviations: float

    @property
    def words(self) -> str:
        return luck_words(self.deviations)


def joint_square(squares: float, products: float) -> float:
    """What multiplies one spot's variance, from the bets' squares and each two's product."""
    return squares + 2 * SPOT_CORRELATION * products


def account(net_cents: Cents, stakes: Iterable[Stake], mistakes_cents: float) -> Account:
    tables = list(stakes)
    expected = round(-sum(odds.edge * bets for odds, bets, _ in tables))
    spread = math.sqrt(sum(odds.variance * squares for odds, _, squares in tables))
    mistakes = round(mistakes_cents)
    luck = net_cents - expected + mistakes
    return Account(net_cents, expected, mistakes, luck, luck / spread if spread else 0.0)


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

"""The dealer's chance of standing on each total, for many sets of player's cards at once.

A run of draws is as likely in one order as another. So the chance of the player's cards and
the dealer's together is a product of falling factorials, times the dealer's legal orders.
"""

from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Counts
from cardtable.coach.engine import sets
from cardtable.coach.engine.sets import COUNTS, SIZES, Floats, Ints

STANDING_TOTALS = range(17, BLACKJACK + 1)

_MOST_CARDS = 2 * BLACKJACK
_CELLS_IN_CACHE = 16_000


class _Part:
    """A few card values. Thousands of sets differ in only a hundred or so ways within them."""

    def __init__(self, values: range) -> None:
        counts = COUNTS[:, values.start - 1 : values.stop - 1]
        keys = counts @ (BLACKJACK + 1) ** np.arange(len(values), dtype=np.int64)
        _, firsts, pattern_of = np.unique(keys, return_index=True, return_inverse=True)
        # In order of first use, so that low totals need only the first few patterns.
        self.pattern_of = firsts.argsort().argsort()[pattern_of]
        self._together = {
            value: np.add.outer(held, held)
            for value, held in zip(values, counts[np.sort(firsts)].T, strict=True)
        }

    def ways(self, falling: Floats) -> Floats:
        """The ways to draw each pattern for the player along with each for the dealer."""
        each = (falling[value - 1].take(cards) for value, cards in self._together.items())
        ways: Floats = reduce(np.multiply, each)
        return ways


_PARTS = (_Part(range(1, 3)), _Part(range(3, 5)), _Part(range(5, 11)))
_SIZES_TOGETHER = np.add.outer(np.arange(BLACKJACK + 1), np.arange(BLACKJACK + 1))
_PATTERNS = np.array([SIZES, *(part.pattern_of for part in _PARTS)])


class _Finals(NamedTuple):
    """The dealer's hands that stand on one total, up card included."""

    patterns: Ints
    orders: Floats


@lru_cache(maxsize=256)
def _finals(h17: bool, peeks: bool, ups: tuple[int, ...]) -> dict[int, _Finals]:
    draws = sets.by_score(Rules(h17=h17).dealer_draws).astype(bool)
    starts = np.zeros((sets.NO_SET, len(ups)))
    starts[[sets.set_of(up) for up in ups], range(len(ups))] = 1
    orders = sets.orders_from(starts, draws[:, None])
    if peeks:
        orders[sets.set_of(ACE, TEN)] = 0
    stood_on = sets.totals_with() * (~draws & orders.any(axis=1))
    hands = {total: np.flatnonzero(stood_on == total) for total in STANDING_TOTALS}
    return {total: _Finals(_PATTERNS[:, rows], orders[rows]) for total, rows in hands.items()}


class Dealer:
    """Each chance is joint: of one order of the player's set, the up card, and the event."""

    def __init__(self, rules: Rules, shoe: Counts, ups: tuple[int, ...]) -> None:
        self._peeks, self._shoe, self._ups = rules.peeks, np.array(shoe), ups
        self._finals = _finals(rules.h17, rules.peeks, ups)
        self._ways = sets.falling(self._shoe, _MOST_CARDS)
        # More cards than the shoe holds have no ways to be drawn, so any divisor will do.
        self._each_way = 1 / np.maximum(sets.falling(sum(shoe), _MOST_CARDS), 1)

    def has_no_natural(self, size: int) -> Floats:
        """For the first `size` sets. Where naturals are instant, the dealer never has one."""
        ways = self._ways[np.arange(TEN), COUNTS[:size]].prod(axis=1)
        left = self._shoe - COUNTS[:size]
        ups = np.array(self._ups)
        chance: Floats = (ways * self._each_way[SIZES[:size] + 1])[:, None] * left[:, ups - 1]
        hole_cards = np.maximum(left.sum(axis=1) - 1, 1)
        for column, up in enumerate(self._ups):
            if self._peeks and up in (ACE, TEN):
                chance[:, column] *= 1 - left[:, ACE + TEN - up - 1] / hole_cards
        return chance

    def stands_on(self, total: int, drawn: Ints) -> Floats:
        """A row for each of the player's sets in `drawn`."""
        finals, patterns = self._finals[total], _PATTERNS.take(drawn, axis=1)
        chance = np.empty((len(drawn), len(self._ups)))
        first_factor, *factors = (
            table[: mine.max(initial=0) + 1].take(dealers, axis=1)
            for table, mine, dealers in zip(self._tables, patterns, finals.patterns, strict=True)
        )
        step = _CELLS_IN_CACHE // len(finals.orders)
        for first in range(0, len(drawn), step):
            first_rows, *rows = patterns[:, first : first + step]
            product = first_factor.take(first_rows, axis=0)
            for factor, row in zip(factors, rows, strict=True):
                product *= factor.take(row, axis=0)
            np.matmul(product, finals.orders, out=chance[first : first + step])
        return chance

    @cached_property
    def _tables(self) -> list[Floats]:
        """One for each row of `_PATTERNS`: their product is the chance of two sets together."""
        return [self._each_way.take(_SIZES_TOGETHER), *(part.ways(self._ways) for part in _PARTS)]

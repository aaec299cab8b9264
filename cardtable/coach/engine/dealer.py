"""The dealer's chance of standing on each total, for many sets of player's cards at once.

A run of draws is as likely in one order as another. So the chance of the player's cards and
the dealer's together is a product of falling factorials, times the dealer's legal orders.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Counts
from cardtable.coach.engine import sets
from cardtable.coach.engine.sets import COUNTS, SIZES, Floats, Ints

STANDING_TOTALS = range(17, BLACKJACK + 1)

_MOST_CARDS = 2 * BLACKJACK
_ROWS_IN_CACHE = 96


@dataclass(frozen=True, slots=True)
class _Part:
    """A few card values. Thousands of sets differ in only a hundred or so ways within them."""

    values: range
    patterns: Ints
    pattern_of_set: Ints


def _part(values: range) -> _Part:
    counts = COUNTS[:, values.start - 1 : values.stop - 1]
    keys = counts @ (BLACKJACK + 1) ** np.arange(len(values), dtype=np.int64)
    _, firsts, pattern_of_set = np.unique(keys, return_index=True, return_inverse=True)
    return _Part(values, counts[firsts], pattern_of_set)


_PARTS = (_part(range(1, 3)), _part(range(3, 5)), _part(range(5, 11)))


@dataclass(frozen=True, slots=True)
class _Finals:
    """The dealer's standing hands, up card included, in the order of their totals."""

    hands: Ints
    orders: Floats
    spans: dict[int, slice]


@lru_cache(maxsize=64)
def _finals(h17: bool, peeks: bool, ups: tuple[int, ...]) -> _Finals:
    draws = sets.by_score(Rules(h17=h17).dealer_draws).astype(bool)
    starts = np.zeros((sets.NO_SET, len(ups)))
    starts[[sets.set_of(up) for up in ups], range(len(ups))] = 1
    orders = sets.orders_from(starts, draws[:, None])
    if peeks:
        orders[sets.set_of(ACE, TEN)] = 0
    totals = sets.totals_with()
    hands = np.flatnonzero(~draws & orders.any(axis=1))
    hands = hands[np.argsort(totals[hands], kind="stable")]
    spans = {
        total: slice(*np.searchsorted(totals[hands], (total, total + 1)))
        for total in STANDING_TOTALS
    }
    return _Finals(hands, orders[hands], spans)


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
        span = self._finals.spans[total]
        finals, orders = self._finals.hands[span], self._finals.orders[span]
        factors = [self._factor(part, finals) for part in _PARTS]
        rows = [part.pattern_of_set[drawn] for part in _PARTS]
        by_size = self._each_way[np.add.outer(np.arange(BLACKJACK + 1), SIZES[finals])]
        sizes = SIZES[drawn]
        chance = np.empty((len(drawn), len(self._ups)))
        for first in range(0, len(drawn), _ROWS_IN_CACHE):
            block = slice(first, first + _ROWS_IN_CACHE)
            product = by_size.take(sizes[block], axis=0)
            for factor, row in zip(factors, rows, strict=True):
                product *= factor.take(row[block], axis=0)
            np.matmul(product, orders, out=chance[block])
        return chance

    def _factor(self, part: _Part, finals: Ints) -> Floats:
        """The ways to draw this part of each pattern of the player's and each dealer's hand."""
        ways = np.ones((len(part.patterns), len(finals)))
        for value, held in zip(part.values, part.patterns.T, strict=True):
            together = np.add.outer(np.arange(BLACKJACK // value + 1), COUNTS[finals, value - 1])
            ways *= self._ways[value - 1].take(together).take(held, axis=0)
        return ways

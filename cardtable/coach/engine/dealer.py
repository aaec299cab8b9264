"""The dealer's chance of standing on each total, for many sets of player's cards at once.

A run of draws is as likely in one order as another. So the chance of the player's cards and
the dealer's together is a product of falling factorials, times the dealer's legal orders.
"""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.engine import sets
from cardtable.coach.engine.sets import COUNTS, SIZES, Floats, Ints
from cardtable.coach.supply import Shoe

STANDING_TOTALS = range(17, BLACKJACK + 1)

_MOST_CARDS = 2 * BLACKJACK
_CELLS_IN_CACHE = 16_000


# A set's size, then how many it holds of each value. Its chance has one factor for each.
_TALLIES = np.column_stack([SIZES, COUNTS])


class _Part:
    """A few of the tallies. Thousands of sets differ in only a hundred or so ways within them."""

    def __init__(self, columns: range) -> None:
        tallies = _TALLIES[:, columns]
        keys = tallies @ (BLACKJACK + 1) ** np.arange(len(columns), dtype=np.int64)
        _, firsts, pattern_of = np.unique(keys, return_index=True, return_inverse=True)
        # In order of first use, so that low totals need only the first few patterns.
        self.pattern_of = firsts.argsort().argsort()[pattern_of]
        self._together = {
            column: np.add.outer(held, held)
            for column, held in zip(columns, tallies[np.sort(firsts)].T, strict=True)
        }

    def table(self, factors: Floats) -> Floats:
        """This part of the chance, for each pattern of the player's with each of the dealer's."""
        # "clip" only spares NumPy a bounds check: every index is in range.
        each = (
            factors[column].take(cards, mode="clip") for column, cards in self._together.items()
        )
        table: Floats = reduce(np.multiply, each)
        return table


_PARTS = (_Part(range(2)), _Part(range(2, 5)), _Part(range(5, 11)))
_PATTERNS = np.array([part.pattern_of for part in _PARTS])


class _Finals(NamedTuple):
    """The dealer's hands that stand on one total, up card included. A natural is not a 21."""

    patterns: Ints
    orders: Floats


@lru_cache(maxsize=128)
def _finals(h17: bool, counts_natural: bool, ups: tuple[int, ...]) -> dict[int, _Finals]:
    draws = sets.by_score(Rules(h17=h17).dealer_draws).astype(bool)
    starts = np.zeros((sets.NO_SET, len(ups)))
    starts[[sets.set_of(up) for up in ups], range(len(ups))] = 1
    orders = sets.orders_from(starts, draws[:, None])
    if counts_natural:
        orders[sets.set_of(ACE, TEN)] = 0
    stood_on = sets.totals_with(()) * (~draws & orders.any(axis=1))
    hands = {total: np.flatnonzero(stood_on == total) for total in STANDING_TOTALS}
    return {total: _Finals(_PATTERNS[:, rows], orders[rows]) for total, rows in hands.items()}


class Dealer:
    """Each chance is joint: of one order of the player's set, the up card, and the event."""

    def __init__(self, rules: Rules, shoe: Shoe, ups: tuple[int, ...]) -> None:
        self._peeks, self._shoe, self._ups = rules.peeks, np.array(shoe), ups
        self._finals = _finals(rules.h17, rules.counts_dealer_natural, ups)
        self.may_draw_natural = rules.counts_dealer_natural and not rules.peeks
        # More cards than the shoe holds have no ways to be drawn, so any divisor will do.
        per_way = 1 / np.maximum(sets.falling(sum(shoe), _MOST_CARDS), 1)
        factors = np.vstack([per_way, sets.falling(self._shoe, _MOST_CARDS)])
        self._tables = [part.table(factors) for part in _PARTS]

    def lets_play(self, size: int) -> Floats:
        """For the first `size` sets. Only a peek that finds a natural stops them being played."""
        parts = zip(self._tables, _PATTERNS[:, :size], strict=True)
        drawn = reduce(np.multiply, (table[0].take(patterns) for table, patterns in parts))
        cards = self._shoe.sum() - SIZES[:size]
        chance = np.empty((size, len(self._ups)))
        for column, up in enumerate(self._ups):
            chance[:, column] = drawn * self._share(up, cards)
            if self._peeks and up in (ACE, TEN):
                chance[:, column] *= 1 - self._share(ACE + TEN - up, cards - 1)
        return chance

    def draws_natural(self, played: Floats) -> Floats:
        """Of the chances from `lets_play`, the part in which her natural is still to come."""
        cards = self._shoe.sum() - SIZES[: len(played)] - 1
        chance = np.zeros_like(played)
        for column, up in enumerate(self._ups):
            if self.may_draw_natural and up in (ACE, TEN):
                chance[:, column] = played[:, column] * self._share(ACE + TEN - up, cards)
        return chance

    def stands_on(self, total: int, drawn: Ints) -> Floats:
        """A row for each of the player's sets in `drawn`."""
        finals, patterns = self._finals[total], _PATTERNS.take(drawn, axis=1)
        chance = np.empty((len(drawn), len(self._ups)))
        used = patterns.max(axis=1, initial=0) + 1
        first_factor, *factors = (
            table[:rows].take(dealers, axis=1, mode="clip")
            for table, rows, dealers in zip(self._tables, used, finals.patterns, strict=True)
        )
        step = _CELLS_IN_CACHE // len(finals.orders)
        for first in range(0, len(drawn), step):
            first_rows, *rows = patterns[:, first : first + step]
            product = first_factor.take(first_rows, axis=0)
            for factor, row in zip(factors, rows, strict=True):
                product *= factor.take(row, axis=0)
            np.matmul(product, finals.orders, out=chance[first : first + step])
        return chance

    def _share(self, value: int, cards: Ints) -> Floats:
        """Of the `cards` that each set leaves, the fraction that have this value."""
        left = self._shoe[value - 1] - COUNTS[: len(cards), value - 1]
        share: Floats = left / np.maximum(cards, 1)
        return share

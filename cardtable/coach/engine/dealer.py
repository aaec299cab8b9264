"""The dealer's chance of standing on each total, for many sets of player's cards at once.

A run of draws is as likely in one order as another. So the chance of the player's cards and
the dealer's together is a product of falling factorials, times the dealer's legal orders.
"""

from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.cards_left import CardsLeft
from cardtable.coach.engine import sets
from cardtable.coach.engine.sets import CONTENTS, SIZES, Floats, Ints

STANDING_TOTALS = range(17, BLACKJACK + 1)

_MOST_CARDS = 2 * BLACKJACK
_CELLS_IN_CACHE = 16_000


# A set's size, then how many it holds of each value. Its chance has one factor for each.
_TRAITS = np.column_stack([SIZES, CONTENTS])


class _Part:
    """A few of the traits. Thousands of sets differ in only a hundred or so ways within them."""

    def __init__(self, columns: range) -> None:
        traits = _TRAITS[:, columns]
        keys = traits @ (BLACKJACK + 1) ** np.arange(len(columns), dtype=np.int64)
        _, firsts, pattern_of = np.unique(keys, return_index=True, return_inverse=True)
        # In order of first use, so that low totals need only the first few patterns.
        self.pattern_of = firsts.argsort().argsort()[pattern_of]
        held = traits[np.sort(firsts)].T
        # Where each pattern finds its factors, once their rows are laid end to end.
        self._alone = held + (_MOST_CARDS + 1) * np.array(columns)[:, None]
        self._together = held[:, :, None] + self._alone[:, None]

    def alone(self, factors: Floats, size: int) -> Floats:
        """This part of the chance of each of the first `size` sets."""
        chances: Floats = factors.take(self._alone).prod(axis=0)
        return chances.take(self.pattern_of[:size])

    def with_dealers(self, factors: Floats, drawn: Ints) -> tuple[Floats, Ints]:
        """A table of the patterns in `drawn` by every pattern of hers, and each set's row in it."""
        patterns = self.pattern_of.take(drawn)
        (used,) = np.bincount(patterns).nonzero()
        row_of = np.empty(self._alone.shape[1], dtype=np.intp)
        row_of[used] = np.arange(len(used))
        # "clip" only spares NumPy a bounds check: every index is in range.
        each = (factors.take(places.take(used, axis=0), mode="clip") for places in self._together)
        table = reduce(np.multiply, each)
        return table, row_of.take(patterns)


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

    def __init__(self, rules: Rules, shoe: CardsLeft, ups: tuple[int, ...]) -> None:
        self._peeks, self._ups = rules.peeks, ups
        self._shoe, self._cards = np.array(shoe), sum(shoe)
        self._finals = _finals(rules.h17, rules.counts_dealer_natural, ups)
        self.may_draw_natural = rules.counts_dealer_natural and not rules.peeks
        self._factors = sets.falling(np.array((self._cards, *shoe)), _MOST_CARDS)
        # More cards than the shoe holds have no ways to be drawn, so any divisor will do.
        self._factors[0] = 1 / np.maximum(self._factors[0], 1)

    def lets_play(self, size: int) -> Floats:
        """For the first `size` sets. Only a peek that finds a natural stops them being played."""
        drawn = reduce(np.multiply, (part.alone(self._factors, size) for part in _PARTS))
        cards = self._cards - SIZES[:size]
        chance = np.empty((size, len(self._ups)))
        for column, up in enumerate(self._ups):
            chance[:, column] = drawn * self._share(up, cards)
            if self._peeks and up in (ACE, TEN):
                chance[:, column] *= 1 - self._share(ACE + TEN - up, cards - 1)
        return chance

    def draws_natural(self, played: Floats) -> Floats:
        """Of the chances from `lets_play`, the part in which her natural is still to come."""
        cards = self._cards - SIZES[: len(played)] - 1
        chance = np.zeros_like(played)
        for column, up in enumerate(self._ups):
            if self.may_draw_natural and up in (ACE, TEN):
                chance[:, column] = played[:, column] * self._share(ACE + TEN - up, cards)
        return chance

    def stands_on(self, drawn: Ints, needed: Mapping[int, int]) -> dict[int, Floats]:
        """By her total, a row for as many of the player's sets in `drawn` as are `needed`."""
        tables, rows = zip(
            *(part.with_dealers(self._factors, drawn) for part in _PARTS), strict=True
        )
        places = np.array(rows)
        return {
            total: _summed(tables, places[:, :count], self._finals[total])
            for total, count in needed.items()
        }

    def _share(self, value: int, cards: Ints) -> Floats:
        """Of the `cards` that each set leaves, the fraction that have this value."""
        left = self._shoe[value - 1] - CONTENTS[: len(cards), value - 1]
        share: Floats = left / np.maximum(cards, 1)
        return share


def _summed(tables: tuple[Floats, ...], rows: Ints, finals: _Finals) -> Floats:
    """For each set, given by its row in each part's table, the sum over all of her `finals`."""
    last_rows = rows.max(axis=1, initial=0).tolist()
    first, second, third = (
        table[: last + 1].take(dealers, axis=1, mode="clip")
        for table, last, dealers in zip(tables, last_rows, finals.patterns, strict=True)
    )
    chance = np.empty((rows.shape[1], finals.orders.shape[1]))
    step = _CELLS_IN_CACHE // len(finals.orders)
    for start in range(0, len(chance), step):
        some = slice(start, start + step)
        product = first.take(rows[0, some], axis=0)
        product *= second.take(rows[1, some], axis=0)
        product *= third.take(rows[2, some], axis=0)
        np.matmul(product, finals.orders, out=chance[some])
    return chance

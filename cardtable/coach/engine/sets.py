"""Every set of cards whose hard total is at most 21, numbered from the lowest total up.

The player's draws and the dealer's standing hands are both among them. Set 0 is empty.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, score_from

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

VALUES = tuple(range(ACE, TEN + 1))

# One card more than a set can hold still fits in its digit.
_DIGITS = np.cumprod([1, *(BLACKJACK // value + 2 for value in VALUES[:-1])], dtype=np.int64)


def _all_sets() -> Ints:
    sets = np.zeros((1, TEN), dtype=np.intp)
    for value in VALUES:
        choices = (BLACKJACK - sets @ VALUES) // value + 1
        sets = np.repeat(sets, choices, axis=0)
        sets[:, value - 1] = np.arange(len(sets)) - np.repeat(choices.cumsum() - choices, choices)
    return sets[np.argsort(sets @ VALUES, kind="stable")]


CONTENTS = _all_sets()
HARD = CONTENTS @ VALUES
SIZES = CONTENTS.sum(axis=1)
NO_SET = len(CONTENTS)
FIRST_WITH_TOTAL: list[int] = np.searchsorted(HARD, np.arange(BLACKJACK + 2)).tolist()


def _neighbours() -> tuple[Ints, Ints]:
    keys = CONTENTS @ _DIGITS
    order = np.argsort(keys)
    values, sets = np.nonzero(CONTENTS.T)
    smaller = order[np.searchsorted(keys[order], keys[sets] - _DIGITS[values])]
    with_card, without_card = np.full((2, TEN, NO_SET), NO_SET, dtype=np.intp)
    with_card[values, smaller] = sets
    without_card[values, sets] = smaller
    return with_card, without_card


# Indexed by a card's value less one, then by set.
WITH_CARD, WITHOUT_CARD = _neighbours()


def set_of(*values: int) -> int:
    found = 0
    for value in values:
        found = int(WITH_CARD[value - 1, found])
    return found


def by_score(rule: Callable[[int, bool], int], held: tuple[int, ...] = ()) -> Ints:
    """`rule(total, soft)` of each set that can join the cards held without busting."""
    hard = sum(held)
    table = np.array(
        [
            [rule(*score_from(total, has_ace or ACE in held)) for has_ace in (False, True)]
            for total in range(hard, BLACKJACK + 1)
        ],
        dtype=np.intp,
    )
    fitting = FIRST_WITH_TOTAL[BLACKJACK - hard + 1]
    results: Ints = table[HARD[:fitting], np.minimum(CONTENTS[:fitting, 0], 1)]
    return results


@lru_cache(maxsize=64)
def totals_with(held: tuple[int, ...]) -> Ints:
    return by_score(lambda total, _soft: total, held)


def orders_from(starts: Floats, draws: Flags) -> Floats:
    """In how many orders each set is reached from `starts`, drawing only where `draws` says."""
    size = len(starts)
    orders = starts.copy()
    leaving = np.zeros((NO_SET + 1, starts.shape[1]))
    for first, end in levels(size):
        orders[first:end] += leaving.take(WITHOUT_CARD[:, first:end], axis=0).sum(axis=0)
        leaving[first:end] = orders[first:end] * draws[first:end]
    return orders


@cache
def levels(size: int) -> tuple[tuple[int, int], ...]:
    """The bounds of each hard total among the first `size` sets."""
    bounds = [first for first in FIRST_WITH_TOTAL if first <= size]
    return tuple(pairwise(bounds))


def falling(counts: Ints | float, most: int) -> Floats:
    """n, n(n-1), ... after a leading 1: the ways to draw 0 to `most` cards, in order, from n."""
    factors = np.maximum(np.subtract.outer(counts, np.arange(-1.0, most)), 0)
    factors[..., 0] = 1
    ways: Floats = factors.cumprod(axis=-1)
    return ways

"""Thousands of shoes side by side, each dealing its next card at random from what it has left."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.view import counted
from cardtable.deck import DECK_SIZE, Stream, new_deck

Values = NDArray[np.int8]
Shorts = NDArray[np.int16]
Indices = NDArray[np.intp]

_WORD_RANGE = 2**32
_SEED_WORDS = 8


class Shoes(Protocol):
    def __len__(self) -> int:
        """How many are still being dealt from."""

    def draw(self, discards: Shorts) -> Values:
        """The next card of each. One that has run dry draws from its first `discards` cards."""

    def keep(self, shoes: Indices) -> None:
        """Deal on from these alone."""


def random_bits(seed: str, number: int) -> np.random.SFC64:
    """NumPy promises that these bits, unlike its shuffles, are the same in every version."""
    stream = Stream(seed, number)
    return np.random.SFC64([stream.below(_WORD_RANGE) for _ in range(_SEED_WORDS)])


class ShuffledShoes:
    """A shoe is a column of nine numbers: how many cards it has left up to each value, ace to 9.

    To draw is to pick a place in the sorted shoe and compare it with those. That deals as a
    shuffle would, and stays in the processor's cache, where thousands of real shoes would not.
    """

    def __init__(self, decks: int, count: int, bits: np.random.SFC64) -> None:
        self._size = decks * DECK_SIZE
        self._bits = bits
        full = np.cumsum(counted(new_deck(decks))[:-1])
        # All places past the nines are tens, so up to seven decks need only a byte for a place.
        self._first_ten = np.uint32(full[-1])
        self._up_to = np.repeat(full.astype(np.min_scalar_type(full[-1]))[:, None], count, axis=1)
        self._columns = np.arange(count)
        self._dealt: list[tuple[Indices, Values]] = []

    def __len__(self) -> int:
        return len(self._columns)

    def draw(self, discards: Shorts) -> Values:
        left = self._size - len(self._dealt)
        if left == 0:
            self._take_back(discards)
        places = np.minimum(self._below(left if left > 0 else discards + left), self._first_ten)
        is_within = (places.astype(self._up_to.dtype) < self._up_to).view(np.uint8)
        self._up_to -= is_within
        drawn: Values = (TEN - np.add.reduce(is_within, dtype=np.uint8)).view(np.int8)
        self._dealt.append((self._columns, drawn))
        return drawn

    def keep(self, shoes: Indices) -> None:
        self._columns = self._columns.take(shoes)
        self._up_to = self._up_to.take(shoes, axis=1)

    def _take_back(self, discards: Shorts) -> None:
        values = np.arange(ACE, TEN)[:, None]
        for place, (columns, cards) in enumerate(self._dealt):
            still_in_play = cards[columns.searchsorted(self._columns)]
            self._up_to += (still_in_play <= values) & (place < discards)

    def _below(self, bound: int | Shorts) -> NDArray[np.uint32]:
        """From 31 bits, which put no place's chance out by more than one in five million."""
        pairs = self._bits.random_raw((len(self) + 1) // 2).astype("<u8", copy=False)
        places: NDArray[np.uint32] = pairs.view("<u4")[: len(self)]
        places >>= 1
        places //= np.uint32(_WORD_RANGE // 2) // np.asarray(bound, np.uint32) + np.uint32(1)
        return places

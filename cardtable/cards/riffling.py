"""Shuffling by hand: the riffle and the cut, each fixed by a seed."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardtable.deck import Card, Cards, Stream


class Weave(NamedTuple):
    """A deck parted in two and put together again.

    `from_top` says, for each place in the new order, whether the top packet filled it.
    """

    before: Cards
    from_top: tuple[bool, ...]

    @property
    def packets(self) -> tuple[Cards, Cards]:
        top = sum(self.from_top)
        return self.before[:top], self.before[top:]

    @property
    def after(self) -> Cards:
        top, bottom = map(iter, self.packets)
        return tuple(next(top if is_top else bottom) for is_top in self.from_top)


def riffle(cards: Sequence[Card], seed: str, number: int = 0) -> Weave:
    """The Gilbert-Shannon-Reeds riffle.

    The cut is binomial, and each card falls from a packet in proportion to what is left of it.
    That comes to the same thing as a fair coin for every place.
    """
    stream = Stream(seed, number)
    return Weave(tuple(cards), tuple(stream.below(2) == 1 for _ in cards))


def cut(cards: Sequence[Card], seed: str, number: int = 0) -> Weave:
    """The top packet goes underneath. Each packet holds a quarter of the deck or more."""
    least = len(cards) // 4
    top = least + Stream(seed, number).below(len(cards) - 2 * least + 1)
    return Weave(tuple(cards), (False,) * (len(cards) - top) + (True,) * top)


def rising_sequences(cards: Sequence[Card]) -> int:
    """How many passes through the deck it takes to pick its cards out in order."""
    places = sorted(range(len(cards)), key=cards.__getitem__)
    return 1 + sum(later < earlier for earlier, later in pairwise(places))

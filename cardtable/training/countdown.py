"""A deck to count down. A whole deck counts to zero, so a few cards are held back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from cardtable.coach.count import tag_of
from cardtable.deck import Card, Cards, new_deck, shuffled
from cardtable.training.scores import Answers

HELD_BACK = 4
PACES = (1, 2, 3)
"""How many cards may be turned at a time. Each divides the cards that are shown."""


@dataclass(frozen=True, slots=True)
class Countdown:
    shown: Cards
    held: Cards

    @classmethod
    def dealt(cls, seed: str) -> Self:
        deck = shuffled(new_deck(), seed)
        return cls(deck[HELD_BACK:], deck[:HELD_BACK])

    @property
    def count(self) -> int:
        return hi_lo(self.shown)

    def is_right(self, count: int) -> bool:
        return count == self.count


def latest_pace(answers: Answers) -> int:
    """The pace to offer first: that of the last deck counted."""
    return min(max(answers[-1].pace, PACES[0]), PACES[-1]) if answers else PACES[0]


def hi_lo(cards: Iterable[Card]) -> int:
    return sum(map(tag_of, cards))

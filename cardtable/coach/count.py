"""The count of the cards shown since the shuffle: keeping it, reading it and writing it."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from cardtable.blackjack.hand import value_of
from cardtable.blackjack.view import Composition, TableView
from cardtable.common.errors import InputError
from cardtable.common.text import quoted, tidy_number
from cardtable.deck import DECK_SIZE, Card

_COUNT = re.compile(r"([+-]?)\s*(\d{1,4})(?:[.,]0*)?")
_TRUE_COUNT = re.compile(r"([+-]?)\s*([0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)")
_FURTHEST_TRUE_COUNT = 20
_SHOE_GAME_DECKS = 3


@dataclass(frozen=True)
class CountSystem:
    """A way to count: the tag that a card of each value adds to the running count, aces first.

    The tags must be balanced, so that a whole deck counts zero.
    """

    tags: tuple[int, ...]

    def tag_of(self, card: Card) -> int:
        return self.tags[value_of(card) - 1]

    def count_cards(self, cards: Iterable[Card]) -> int:
        return sum(map(self.tag_of, cards))

    def running_count(self, seen: Composition) -> int:
        return sum(tag * cards for tag, cards in zip(self.tags, seen, strict=True))


HI_LO = CountSystem(tags=(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))


@dataclass(frozen=True)
class Count:
    """The count in a shoe of so many `decks`. A face-down hole card is among the `unseen`.

    Nobody knows the decks left to the card. This alone says which estimates of them are fair, for
    the drills, the quiz, plays and bets.
    """

    running: int
    unseen: int
    decks: int

    @property
    def true(self) -> float:
        """The running count per 52 unseen cards, unrounded."""
        return self.running * DECK_SIZE / self.unseen if self.unseen else 0.0

    @property
    def decks_left(self) -> float:
        return self.unseen / DECK_SIZE

    @property
    def leeway(self) -> Fraction:
        """How far out an estimate may be. Counters judge a small pack more finely than a shoe."""
        return Fraction(1, 2 if self.decks >= _SHOE_GAME_DECKS else 4)

    @property
    def rounded_decks(self) -> Fraction:
        """The decks left, as a good eye would call them."""
        return max(1, round(Fraction(self.unseen, DECK_SIZE) / self.leeway)) * self.leeway

    @property
    def fair_decks(self) -> tuple[Fraction, Fraction]:
        """The least and most that are fair to estimate: never next to none, nor over a shoe."""
        left = Fraction(max(self.unseen, 1), DECK_SIZE)
        least = max(left - self.leeway, min(left, self.leeway))
        return least, min(left + self.leeway, Fraction(self.decks))

    @property
    def fair_counts(self) -> range:
        """Every true count that a fair estimate gives."""
        one, other = map(self.divided_by, self.fair_decks)
        return range(min(one, other), max(one, other) + 1)

    def divided_by(self, decks_left: Fraction) -> int:
        """Rounded down, which is how an index is reached: -0.5 has not reached 0."""
        return math.floor(self.running / decks_left)


def count_of(view: TableView, system: CountSystem = HI_LO) -> Count:
    return Count(system.running_count(view.seen), sum(view.unseen), view.rules.decks)


def parse_count(text: str) -> int:
    """A whole number as people type it: `+3`, `3`, `-2`, `−2`."""
    typed = tidy_number(text)
    found = _COUNT.fullmatch(typed)
    if found is None:
        problem = f"{quoted(typed)} is not a whole number." if typed else "Type your count first."
        raise InputError(f"{problem} Try +3, 0 or -2.")
    return int(found[1] + found[2])


def parse_true_count(text: str) -> float:
    """`+3`, `−2`, `2.5` or `2,5`."""
    typed = tidy_number(text)
    found = _TRUE_COUNT.fullmatch(typed)
    if found is None:
        raise InputError(f"{quoted(typed)} is not a true count. Try +3, 0 or -1.5.")
    count = float(found[1] + found[2].replace(",", "."))
    if abs(count) > _FURTHEST_TRUE_COUNT:
        most = _FURTHEST_TRUE_COUNT
        raise InputError(f"Give a true count from -{most} to +{most}, not {quoted(typed)}.")
    return count or 0.0


def true_count_words(count: float) -> str:
    """To a tenth, but never up to a whole number, which would be an index not yet reached."""
    return signed_count(min(count, math.floor(count) + 0.9), 1)


def signed_count(count: float, places: int = 0) -> str:
    """`+3`, `-1.5`, and zero with no sign."""
    return f"{count:+.{places}f}" if round(count, places) else f"{0:.{places}f}"

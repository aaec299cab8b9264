"""The Hi-Lo count, over the cards shown since the shuffle."""

import math
import re

from cardtable.blackjack.hand import value_of
from cardtable.blackjack.view import Composition, TableView
from cardtable.common.errors import InputError
from cardtable.common.frozen import frozen
from cardtable.common.text import quoted, tidy_number
from cardtable.deck import DECK_SIZE, Card

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
_COUNT = re.compile(r"([+-]?)\s*(\d{1,4})(?:[.,]0*)?")
_TRUE_COUNT = re.compile(r"([+-]?)\s*([0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)")
_FURTHEST_TRUE_COUNT = 20


@frozen
class HiLoCount:
    """Unrounded. `decks_left` is all that is unseen, so it includes a face-down hole card."""

    running: int
    true: float
    decks_left: float

    @property
    def estimates(self) -> set[float]:
        """The true count with the decks left taken to the nearest half: either half, at a tie."""
        halves = 2 * self.decks_left
        nearest = {math.floor(halves + 0.5), math.ceil(halves - 0.5)}
        return {2 * self.running / max(each, 1) for each in nearest}


def tag_of(card: Card) -> int:
    """+1 for 2 to 6, 0 for 7 to 9, -1 for tens and aces."""
    return TAGS[value_of(card) - 1]


def running_count(seen: Composition) -> int:
    return sum(tag * cards for tag, cards in zip(TAGS, seen, strict=True))


def true_count(running: int, unseen_cards: int) -> float:
    """The running count per 52 unseen cards."""
    return running * DECK_SIZE / unseen_cards if unseen_cards else 0.0


def count_of(view: TableView) -> HiLoCount:
    running, unseen_cards = running_count(view.seen), sum(view.unseen)
    return HiLoCount(running, true_count(running, unseen_cards), unseen_cards / DECK_SIZE)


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

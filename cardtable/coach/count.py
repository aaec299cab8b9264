"""The Hi-Lo count, over the cards shown since the shuffle."""

import re
from dataclasses import dataclass

from cardtable.blackjack.hand import value_of
from cardtable.blackjack.view import Composition, TableView
from cardtable.common.errors import InputError
from cardtable.common.text import quoted, tidy_number
from cardtable.deck import DECK_SIZE, Card

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
_COUNT = re.compile(r"([+-]?)\s*(\d{1,4})(?:[.,]0*)?")


@dataclass(frozen=True)
class HiLoCount:
    """Unrounded. `decks_left` is all that is unseen, so it includes a face-down hole card."""

    running: int
    true: float
    decks_left: float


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


def signed_count(count: float, places: int = 0) -> str:
    """`+3`, `-1.5`, and zero with no sign."""
    return f"{count:+.{places}f}" if round(count, places) else f"{0:.{places}f}"

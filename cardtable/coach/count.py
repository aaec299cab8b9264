"""The Hi-Lo count, over the cards shown since the shuffle."""

from dataclasses import dataclass

from cardtable.blackjack.hand import value_of
from cardtable.blackjack.view import Counts, TableView
from cardtable.deck import DECK_SIZE, Card

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


@dataclass(frozen=True, slots=True)
class Count:
    """Unrounded. `decks_left` is all that is unseen, so it includes a face-down hole card."""

    running: int
    true: float
    decks_left: float


def tag_of(card: Card) -> int:
    """+1 for 2 to 6, 0 for 7 to 9, -1 for tens and aces."""
    return _TAGS[value_of(card) - 1]


def running_count(seen: Counts) -> int:
    return sum(tag * cards for tag, cards in zip(_TAGS, seen, strict=True))


def true_count(running: int, unseen_cards: int) -> float:
    """The running count per 52 unseen cards."""
    return running * DECK_SIZE / unseen_cards if unseen_cards else 0.0


def count_of(view: TableView) -> Count:
    running, unseen_cards = running_count(view.seen), sum(view.unseen)
    return Count(running, true_count(running, unseen_cards), unseen_cards / DECK_SIZE)

"""Cards in the order a player would hold them."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain, zip_longest

from cardtable.deck import RANKS, SUITS, Card, Cards, is_joker, rank_of, suit_of

_BLACK_SUITS = (SUITS.index("S"), SUITS.index("C"))
_RED_SUITS = (SUITS.index("H"), SUITS.index("D"))


class Order(StrEnum):
    SUIT = "suit"
    RANK = "rank"
    NONE = "none"


def arranged(cards: Iterable[Card], order: Order) -> Cards:
    """High to low with aces high, after the jokers. `Order.NONE` leaves them as they are."""
    held = tuple(cards)
    if order == Order.NONE:
        return held
    jokers = sorted(filter(is_joker, held), reverse=True)
    plain = [card for card in held if not is_joker(card)]
    suits = _alternating({suit_of(card) for card in plain})
    plain.sort(key=lambda card: (suits.index(suit_of(card)), _below_ace(card)))
    if order == Order.RANK:
        plain.sort(key=_below_ace)
    return (*jokers, *plain)


def _below_ace(card: Card) -> int:
    return -rank_of(card) % len(RANKS)


def _alternating(suits: set[int]) -> list[int]:
    """Spades, hearts, clubs, diamonds, rearranged to keep the colours apart if one is missing."""
    black = [suit for suit in _BLACK_SUITS if suit in suits]
    red = [suit for suit in _RED_SUITS if suit in suits]
    pairs = zip_longest(red, black) if len(red) > len(black) else zip_longest(black, red)
    return [suit for suit in chain.from_iterable(pairs) if suit is not None]

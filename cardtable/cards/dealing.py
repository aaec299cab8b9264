"""Dealing hands: how many cards go to how many players, and the order that they are held in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, zip_longest

from cardtable.common.errors import InputError
from cardtable.deck import (
    MAX_DECKS,
    RANKS,
    SUITS,
    Card,
    Cards,
    deal,
    is_joker,
    new_deck,
    rank_of,
    shuffled,
    suit_of,
)

MAX_PLAYERS = 10
MAX_EACH = len(new_deck(MAX_DECKS, jokers=True))

_BLACK_SUITS = (SUITS.index("S"), SUITS.index("C"))
_RED_SUITS = (SUITS.index("H"), SUITS.index("D"))


@dataclass(frozen=True)
class DealTerms:
    """The numbers of a deal. They may ask for more cards than there are: see `check`."""

    players: int = 4
    each: int = 25
    decks: int = 2
    jokers: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.players <= MAX_PLAYERS:
            raise InputError(f"This table seats 1 to {MAX_PLAYERS} players.")

    @property
    def deck(self) -> Cards:
        return new_deck(self.decks, self.jokers)

    @property
    def kitty(self) -> int:
        """How many cards are left over, which is negative when the deck is too small."""
        return len(self.deck) - self.players * self.each

    @property
    def game(self) -> str | None:
        return next((name for name, terms in GAMES.items() if terms == self), None)

    def within_deck(self) -> "DealTerms":
        """With fewer cards each, if there are not enough to go round."""
        return replace(self, each=min(self.each, len(self.deck) // self.players))

    def check(self) -> None:
        """Refuse whatever dealing would."""
        deal(self.deck, self.players, self.each)

    def dealt(self, seed: str) -> tuple[tuple[Cards, ...], Cards]:
        """The hands and the kitty."""
        return deal(shuffled(self.deck, seed), self.players, self.each)


GAMES = {
    "Sheng Ji": DealTerms(),
    "Dou Dizhu": DealTerms(3, 17, 1),
    "Guandan": DealTerms(4, 27, 2),
    "Bridge": DealTerms(4, 13, 1, jokers=False),
}


class Order(StrEnum):
    SUIT = "suit"
    RANK = "rank"
    NONE = "none"


def arranged(cards: Iterable[Card], order: Order) -> Cards:
    """A hand as it is held: the jokers, then high to low. `Order.NONE` leaves it as dealt."""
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

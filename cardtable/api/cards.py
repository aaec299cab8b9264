"""The API's deck and poker functions."""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from cardtable import deck
from cardtable.api.arguments import (
    GivenCards,
    as_card,
    as_cards,
    as_flag,
    as_items,
    as_seed,
    as_whole,
)
from cardtable.blackjack.view import FACE_DOWN, FaceDown
from cardtable.cards import notation
from cardtable.common.errors import CardError, InputError
from cardtable.common.values import shown
from cardtable.deck import Cards
from cardtable.poker import equity as chances
from cardtable.poker import hands


def new_deck(decks: SupportsIndex = 1, jokers: bool = False) -> Cards:
    """`decks` packs end to end, in order, each with its two jokers if asked for."""
    return deck.new_deck(as_whole(decks, "Decks"), as_flag(jokers, "Jokers"))


def shuffled(cards: GivenCards, seed: object, number: SupportsIndex = 0) -> Cards:
    """The `number`th shuffle of `cards` under this seed. 42 and "42" are the same seed."""
    if (nth := as_whole(number, "The shuffle's number")) < 0:
        raise InputError(f"Shuffles are numbered from 0, not {nth}.")
    pile = _pile(cards, ordered=False)
    if isinstance(cards, set | frozenset) and any(isinstance(card, str) for card in pile):
        # A set of text comes out in another order on every run.
        pile = tuple(sorted(pile, key=str))
    return deck.shuffled(pile, as_seed(seed), nth)


def deal(
    cards: GivenCards, players: SupportsIndex, each: SupportsIndex
) -> tuple[tuple[Cards, ...], Cards]:
    """Deal from the top, a card to each player in turn. Returns the hands and what is left."""
    pile = _pile(cards, ordered=True)
    return deck.deal(pile, as_whole(players, "Players"), as_whole(each, "The number of cards each"))


def _pile(cards: object, *, ordered: bool) -> tuple[Any, ...]:
    """Cards that are only to be moved about. A list of codes stays a list of codes."""
    if isinstance(cards, str):
        return notation.parse_cards(cards)
    items = as_items(cards, "The cards", ordered=ordered)
    checked = zip(items, map(as_card, items), strict=True)
    return tuple(item if isinstance(item, str) else card for item, card in checked)


def parse_cards(text: str) -> Cards:
    """Read cards as people write them: `AS`, `10h`, `A♠`, `D4`, `AsKs`, `joker`."""
    if not isinstance(text, str):
        raise CardError(f'Cards are read from text, such as "AS 10h", not from {shown(text)}.')
    return notation.parse_cards(text)


def code_of(card: SupportsIndex | str | FaceDown) -> str:
    """A card's two letters: `AS`, `TH`, `JR`, and `XX` for one that is face down."""
    return notation.FACE_DOWN_CODE if card is FACE_DOWN else notation.code_of(as_card(card))


def evaluate(cards: GivenCards) -> hands.PokerHand:
    """The best poker hand in five to seven cards from one deck, its two jokers included."""
    return hands.evaluate(as_cards(cards, "The cards"))


def equity(holes: Iterable[GivenCards], board: GivenCards = ()) -> chances.Equities:
    """Exact Hold'em chances, in seat order, for 1 to 10 players and a board of 0 to 5 cards."""
    seats = enumerate(as_items(holes, "The players' hands", ordered=True), 1)
    held = [as_cards(hole, f"Player {seat}'s cards") for seat, hole in seats]
    return chances.equity(held, as_cards(board, "The board"))

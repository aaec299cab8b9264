"""Poker hands: the best five, their name, and who beats whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardtable.common.errors import CardError, InputError
from cardtable.deck import Card, Cards, deal, is_joker, new_deck, shuffled, suit_of, without
from cardtable.poker.checks import check_distinct
from cardtable.poker.names import full_name, short_name
from cardtable.poker.strength import (
    HAND_SIZE,
    Category,
    Strength,
    category_of,
    strength_of,
    value_of,
    values_of,
)

MAX_CARDS = 7
MAX_DEALT_HANDS = 10
_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@dataclass(frozen=True, slots=True)
class PokerHand:
    """Made by `evaluate`. The higher `strength` wins, and equals tie."""

    cards: Cards
    strength: Strength

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def name(self) -> str:
        return full_name(self.strength)

    @property
    def short_name(self) -> str:
        return short_name(self.strength)

    @property
    def best(self) -> Cards:
        """The five that play, most telling first. A joker sits where the card it plays as would."""
        jokers = [card for card in self.cards if is_joker(card)]
        plain = [card for card in self.cards if not is_joker(card)]
        if self.category in _SUITED:
            suit = max(suits := [suit_of(card) for card in plain], key=suits.count)
            plain = [card for card in plain if suit_of(card) == suit]
        by_value: dict[int, list[Card]] = {}
        for card in plain:
            by_value.setdefault(value_of(card), []).append(card)
        return tuple((by_value.get(value) or jokers).pop(0) for value in values_of(self.strength))

    @property
    def unused(self) -> Cards:
        """The cards that do not play."""
        return without(self.cards, self.best) if len(self.cards) > HAND_SIZE else ()


@dataclass(frozen=True, slots=True)
class Ranked:
    """`index` is where the hand stood in the input. Tied hands share a `place`: 1, 1, 3."""

    index: int
    hand: PokerHand
    place: int
    tied: bool


def evaluate(cards: Iterable[Card]) -> PokerHand:
    """Five to seven cards from one deck, its two jokers included."""
    held = tuple(cards)
    if not HAND_SIZE <= len(held) <= MAX_CARDS:
        raise CardError(f"A poker hand has {HAND_SIZE} to {MAX_CARDS} cards, not {len(held)}.")
    check_distinct(held)
    return PokerHand(held, strength_of(held))


def ranked(hands: Sequence[PokerHand]) -> tuple[Ranked, ...]:
    """Best first. Tied hands keep the order they came in."""
    strength_at = [hand.strength for hand in hands].__getitem__
    best_first = sorted(range(len(hands)), key=strength_at, reverse=True)
    standings: list[Ranked] = []
    for _, equals in groupby(best_first, key=strength_at):
        indexes, place = list(equals), len(standings) + 1
        standings += [Ranked(index, hands[index], place, len(indexes) > 1) for index in indexes]
    return tuple(standings)


def deal_hands(count: int, seed: str, *, jokers: bool = False) -> tuple[PokerHand, ...]:
    """`count` five-card hands from one shuffled deck."""
    if count < 1:
        raise InputError(f"Deal from 1 to {MAX_DEALT_HANDS} hands, not {count}.")
    hands, _ = deal(shuffled(new_deck(jokers=jokers), seed), count, HAND_SIZE)
    return tuple(map(evaluate, hands))

"""Poker hands: the best five, their name, and who beats whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from cardtable.cards.notation import RANK_NAMES, code_of, name_of
from cardtable.common.errors import CardError, InputError
from cardtable.deck import Card, Cards, deal, is_joker, new_deck, shuffled, suit_of, without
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

_JOKERS_IN_A_DECK = 2
_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
# The short name and the full one. `{0}` is the first of the best five, `{many[0]}` its plural.
_NAMES = {
    Category.FIVE_OF_A_KIND: ("Five of a kind, {many[0]}", "{short}"),
    Category.ROYAL_FLUSH: ("Royal flush", "{short}"),
    Category.STRAIGHT_FLUSH: ("Straight flush, {0} high", "{short}"),
    Category.FOUR_OF_A_KIND: ("Four of a kind, {many[0]}", "{short}, {4} kicker"),
    Category.FULL_HOUSE: ("Full house, {many[0]} over {many[3]}", "{short}"),
    Category.FLUSH: ("Flush, {0} high", "Flush, {0}-{1}-{2}-{3}-{4}"),
    Category.STRAIGHT: ("Straight, {0} high", "{short}"),
    Category.THREE_OF_A_KIND: ("Three of a kind, {many[0]}", "{short}, {3}-{4} kickers"),
    Category.TWO_PAIR: ("Two pair, {many[0]} and {many[2]}", "{short}, {4} kicker"),
    Category.PAIR: ("Pair of {many[0]}", "{short}, {2}-{3}-{4} kickers"),
    Category.HIGH_CARD: ("High card, {0}", "{short}-{1}-{2}-{3}-{4}"),
}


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


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) == len(cards):
        return
    if (jokers := sum(map(is_joker, cards))) > _JOKERS_IN_A_DECK:
        raise CardError(f"There are {jokers} jokers, and a deck holds only {_JOKERS_IN_A_DECK}.")
    repeated = next(card for at, card in enumerate(cards) if card in cards[:at])
    raise CardError(f"The {name_of(repeated)} ({code_of(repeated)}) appears more than once.")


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


@cache
def short_name(strength: Strength) -> str:
    """Without the kickers: `Two pair, kings and fours`."""
    words = _words(strength)
    many = [word + ("es" if word.endswith("x") else "s") for word in words]
    return _NAMES[category_of(strength)][0].format(*words, many=many)


@cache
def full_name(strength: Strength) -> str:
    """`Two pair, kings and fours, ace kicker`. Two hands share a full name only if they tie."""
    return _NAMES[category_of(strength)][1].format(*_words(strength), short=short_name(strength))


def _words(strength: Strength) -> list[str]:
    return [RANK_NAMES[(value - 1) % len(RANK_NAMES)] for value in values_of(strength)]

"""How good a hand is, as one integer: the higher wins, and equals tie.

A card's *value* runs from 2 to 14, the ace. A *strength* has six hex digits: the category, then
the values of the best five, most telling first. Kings and fours with an ace is 0x2DD44E.

A *tally* counts cards by value, one hex digit to a value, so tallies add as hands do. A *mask*
is a tally whose digits are all 0 or 1.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from cardtable.deck import DECK_SIZE, SUITS, Card, rank_of, suit_of

Strength = int
Tally = int

HAND_SIZE = 5
ACE = 14


class Category(StrEnum):
    """From worst to best."""

    HIGH_CARD = "high_card"
    PAIR = "pair"
    TWO_PAIR = "two_pair"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR_OF_A_KIND = "four_of_a_kind"
    STRAIGHT_FLUSH = "straight_flush"
    ROYAL_FLUSH = "royal_flush"
    FIVE_OF_A_KIND = "five_of_a_kind"


def value_of(card: Card) -> int:
    """2 to 14. Jokers have none."""
    return rank_of(card) + 1 if rank_of(card) else ACE


CARD_TALLIES = tuple(1 << 4 * value_of(card) for card in range(DECK_SIZE))

_CARD_SUITS = tuple(suit_of(card) for card in range(DECK_SIZE))
_CATEGORIES = tuple(Category)
_CATEGORY_SHIFT = 4 * HAND_SIZE
(
    _HIGH_CARD,
    _PAIR,
    _TWO_PAIR,
    _THREE_OF_A_KIND,
    _STRAIGHT,
    _FLUSH,
    _FULL_HOUSE,
    _FOUR_OF_A_KIND,
    _STRAIGHT_FLUSH,
    _ROYAL_FLUSH,
    _FIVE_OF_A_KIND,
) = (level << _CATEGORY_SHIFT for level in range(len(Category)))

_EVERY_VALUE = sum(set(CARD_TALLIES))
_STRAIGHT_TOPS = _EVERY_VALUE >> 4 * 5 << 4 * 5
_LOW_ACE = 0x10
# Adding 8 - n to a digit sets its top bit exactly when the digit is n or more, so
# `(tally + _AT_LEAST[n]) >> 3 & _EVERY_VALUE` is the mask of the values held n times or more.
_AT_LEAST = tuple((8 - n) * _EVERY_VALUE for n in range(HAND_SIZE + 1))


def category_of(strength: Strength) -> Category:
    return _CATEGORIES[strength >> _CATEGORY_SHIFT]


@cache
def values_of(strength: Strength) -> tuple[int, ...]:
    """The values of the best five, most telling first. The lowest straight is 5, 4, 3, 2, 14."""
    return tuple(strength >> 4 * place & 0xF for place in reversed(range(HAND_SIZE)))


def strength_of(cards: Iterable[Card]) -> Strength:
    """For five to seven different cards, which the caller has checked."""
    suits = [0] * len(SUITS)
    jokers = 0
    for card in cards:
        if card < DECK_SIZE:
            suits[_CARD_SUITS[card]] += CARD_TALLIES[card]
        else:
            jokers += 1
    unsuited = unsuited_strength(sum(suits), jokers)
    for suited in suits:
        if suited.bit_count() + jokers >= HAND_SIZE:
            return max(unsuited, flush_strength(suited, jokers))
    return unsuited


@cache
def unsuited_strength(tally: Tally, jokers: int = 0) -> Strength:
    """The best hand that is not a flush.

    Jokers all join the largest group: one left over would have made the category above.
    """
    held = (tally + _AT_LEAST[1]) >> 3 & _EVERY_VALUE
    pairs = (tally + _AT_LEAST[2]) >> 3 & _EVERY_VALUE
    if threes := (tally + _AT_LEAST[3 - jokers]) >> 3 & _EVERY_VALUE:
        return _with_three_alike(tally, jokers, held, pairs, threes)
    if straight := _straight(held, jokers):
        return _STRAIGHT | straight
    if not (pairs or jokers):
        return _HIGH_CARD | _highest(held, 5)
    high = (pairs or held).bit_length() >> 2
    held ^= 1 << 4 * high
    if low := (pairs & held).bit_length() >> 2:
        kicker = (held ^ 1 << 4 * low).bit_length() >> 2
        return _TWO_PAIR | high * 0x11000 | low * 0x110 | kicker
    return _PAIR | high * 0x11000 | _highest(held, 3)


def _with_three_alike(tally: Tally, jokers: int, held: int, pairs: int, threes: int) -> Strength:
    if fours := (tally + _AT_LEAST[4 - jokers]) >> 3 & _EVERY_VALUE:
        if fives := (tally + _AT_LEAST[5 - jokers]) >> 3 & _EVERY_VALUE:
            return _FIVE_OF_A_KIND | _highest(fives, 1) * 0x11111
        value = _highest(fours, 1)
        return _FOUR_OF_A_KIND | value * 0x11110 | _highest(held ^ 1 << 4 * value, 1)
    value = threes.bit_length() >> 2
    others = held ^ 1 << 4 * value
    if pair := (pairs & others).bit_length() >> 2:
        return _FULL_HOUSE | value * 0x11100 | pair * 0x11
    if straight := _straight(held, jokers):
        return _STRAIGHT | straight
    return _THREE_OF_A_KIND | value * 0x11100 | _highest(others, 2)


@cache
def flush_strength(suited: Tally, jokers: int = 0) -> Strength:
    """The best hand from one suit, which with the jokers must have five cards or more."""
    if straight := _straight(suited, jokers):
        return (_ROYAL_FLUSH if straight >> 16 == ACE else _STRAIGHT_FLUSH) | straight
    # A joker is the highest card that the suit lacks: there is no double-ace flush.
    for _ in range(jokers):
        suited |= 1 << 4 * _highest(_EVERY_VALUE ^ suited, 1)
    return _FLUSH | _highest(suited, 5)


@cache
def _straight(mask: int, jokers: int) -> int:
    """The five values of the best straight, or 0."""
    # The product's digit for each value counts the cards among it and the four below it.
    runs = (mask | mask >> 4 * (ACE - 1) & _LOW_ACE) * 0x11111
    top = ((runs + _AT_LEAST[5 - jokers]) >> 3 & _STRAIGHT_TOPS).bit_length() >> 2
    if top == 5:
        return 0x5432E
    return top and top * 0x11111 - 0x01234


@cache
def _highest(mask: int, count: int) -> int:
    """The `count` highest values in a mask, one hex digit each."""
    value = mask.bit_length() >> 2
    if count == 1:
        return value
    return value << 4 * (count - 1) | _highest(mask ^ 1 << 4 * value, count - 1)

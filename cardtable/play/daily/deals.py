"""The daily shoe's deals, which follow from the date alone.

Players compare scores across releases, so nothing here may change: not an entry, nor their order.
"""

from typing import NamedTuple

from cardtable.blackjack.hand import is_natural, value_of
from cardtable.deck import RANKS, Card, Cards, new_deck, shuffled, without

ROUNDS = 20
_DECKS = 6


class Opening(NamedTuple):
    """Any one of these `hands`, such as `T2` or `93`, against the dealer's `up` card."""

    hands: tuple[str, ...]
    up: str


class Theme(NamedTuple):
    """A kind of hand, and the fewest of it that a day has."""

    least: int
    openings: tuple[Opening, ...]


class Deal(NamedTuple):
    """A round's shoe: `stack` is its first four cards, and `seed` shuffles the rest."""

    seed: str
    stack: Cards


def _theme(least: int, *rows: str) -> Theme:
    """The row `T2 93 v 23` is either hand against a 2, and either against a 3."""
    sides = (row.split(" v ") for row in rows)
    return Theme(
        least, tuple(Opening(tuple(hands.split()), up) for hands, ups in sides for up in ups)
    )


# A hand whose own cards overturn the chart is left out, such as T2 against a 4.
THEMES = {
    "soft 18": _theme(2, "A7 v 2345689TA"),
    "12 against a 2 or 3": _theme(1, "T2 93 84 75 v 23"),
    "low stiffs": _theme(1, "93 84 75 v 4", "T2 93 84 75 v 56", "T3 94 85 76 v 23"),
    "high stiffs": _theme(1, "T6 97 v 78", "T5 96 87 v 79A", "T4 95 86 v T", "T7 98 v A"),
    "surrenders": _theme(1, "T6 97 v 9TA", "T5 96 v T"),
    "soft doubles": _theme(2, "A2 A3 v 456", "A4 A5 v 3456", "A6 v 234567", "A8 v 6"),
    "hard doubles": _theme(2, "53 62 v 6", "54 63 72 v 2347", "64 73 82 v 9TA", "65 74 83 92 v TA"),
    "nines": _theme(1, "99 v 236789T"),
    "small pairs": _theme(2, "22 33 v 2378", "44 v 456", "55 v 69", "66 v 237", "77 v 278"),
    "big pairs": _theme(1, "88 v 9TA", "AA v TA", "TT v 56"),
    "insurance": _theme(1, "AT v A", "TT v A", "T9 v A"),
    "plain": _theme(1, "T4 95 86 v 456", "65 74 83 92 v 56", "T7 98 v 79", "43 52 v 8T"),
}


def openings_of(day: str) -> list[Opening]:
    """Each theme's share, then enough from among them all. No opening comes twice."""
    seed = f"daily {day} openings"
    chosen: list[Opening] = []
    spare: list[Opening] = []
    for number, (least, openings) in enumerate(THEMES.values()):
        mixed = _mixed(list(openings), seed, number)
        chosen += mixed[:least]
        spare += mixed[least:]
    chosen += _mixed(spare, seed, len(THEMES))[: ROUNDS - len(chosen)]
    return _mixed(chosen, seed, len(THEMES) + 1)


def deal_of(day: str, round_number: int) -> Deal:
    """`day` is an ISO date, and rounds count from 1."""
    opening, seed = openings_of(day)[round_number - 1], f"daily {day} round {round_number}"
    hand = opening.hands[shuffled(range(len(opening.hands)), seed, 1)[0]]
    left = shuffled(new_deck(_DECKS), seed, 2)
    dealt: Cards = ()
    for rank in (*hand, opening.up):
        value = RANKS.index(rank) + 1
        dealt += (next(card for card in without(left, dealt) if value_of(card) == value),)
    first, second = shuffled(dealt[:2], seed, 3)
    up = dealt[2]
    return Deal(seed, (first, up, second, _hole_card(opening, up, without(left, dealt), seed)))


def _hole_card(opening: Opening, up: Card, left: Cards, seed: str) -> Card:
    """A natural would end the round unplayed, so it is allowed only where insurance is the test."""
    any_card = opening in THEMES["insurance"].openings
    return next(card for card in shuffled(left, seed, 4) if any_card or not is_natural((up, card)))


def _mixed(openings: list[Opening], seed: str, number: int) -> list[Opening]:
    return [openings[index] for index in shuffled(range(len(openings)), seed, number)]

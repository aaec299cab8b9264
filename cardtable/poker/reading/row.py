"""The hands on one line, and their labels."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from cardtable.cards.notation import parse_cards
from cardtable.common.errors import CardError
from cardtable.poker.hands import PokerHand, evaluate
from cardtable.poker.reading.words import QUOTES, cards_in
from cardtable.poker.strength import HAND_SIZE

VERSUS = re.compile(r"\||(?<!\w)(?:vs?\.?|versus)(?!\w)", re.IGNORECASE)


class Entry(NamedTuple):
    """A hand, and what the file calls it."""

    hand: PokerHand
    label: str | None = None


class Row(NamedTuple):
    """A line's hands. More than one make a showdown."""

    line: int
    entries: Sequence[Entry]


def hands_in(cells: Sequence[str]) -> list[PokerHand]:
    """Cells that hold only cards: one hand, a hand in each cell, or ten cards as two hands."""
    groups = [cards_in(cell) or parse_cards(QUOTES.sub(" ", cell)) for cell in cells]
    sizes = [len(group) for group in groups if group]
    if sizes and min(sizes) >= HAND_SIZE and sizes != [2 * HAND_SIZE]:
        return [evaluate(group) for group in groups if group]
    # Read together, so that two plain jokers are the black and the red.
    cards = parse_cards(QUOTES.sub(" ", " ".join(cells)))
    if len(cards) != 2 * HAND_SIZE:
        return [evaluate(cards)]
    if len(sizes) > 1 and HAND_SIZE not in accumulate(sizes):
        raise CardError("Ten cards are two hands of five, and these are grouped otherwise.")
    return [evaluate(cards[:HAND_SIZE]), evaluate(cards[HAND_SIZE:])]


def labelled(hands: Sequence[PokerHand], labels: Sequence[str]) -> list[Entry]:
    """A showdown's hands are labelled only if there is a label for each."""
    if len(hands) == 1 and labels:
        return [Entry(hands[0], labels[0])]
    if len(hands) == len(labels):
        return list(map(Entry, hands, labels))
    return list(map(Entry, hands))

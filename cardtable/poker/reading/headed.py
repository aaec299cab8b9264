"""Reads a row whose headings say which columns hold the cards."""

from collections.abc import Sequence

from cardtable.common.errors import CardError
from cardtable.common.text import quoted
from cardtable.poker.reading.headings import Column, Headings
from cardtable.poker.reading.row import VERSUS, Entry, hands_in, labelled
from cardtable.poker.reading.words import cards_in, is_also_a_word, meant_as_hand
from cardtable.poker.strength import HAND_SIZE


def read_headed(cells: Sequence[str], headings: Headings) -> list[Entry] | None:
    """None if the row does not fit its headings."""
    if len(cells) > len(headings.columns):
        return None
    filled = [(cell, kind) for cell, kind in zip(cells, headings.columns, strict=False) if cell]
    held = [cell for cell, kind in filled if kind is Column.CARDS]
    if not any(cards_in(cell) or (len(cell) > 3 and meant_as_hand(cell)) for cell in held):
        return None
    names, others = [], []
    for cell, kind in filled:
        if kind is Column.LABEL or kind is Column.UNKNOWN:
            _check_is_text(cell, kind, beside=held)
        if kind is Column.LABEL:
            names.append(cell)
        elif kind is Column.UNKNOWN and any(map(str.isalpha, cell)):
            others.append(cell)
    sides = [held] if all(map(cards_in, held)) else _sides(held)
    hands = [hand for side in sides for hand in hands_in(side)]
    if len(hands) == 1 and names:
        names = [" ".join(names)]
    return labelled(hands, names if Column.LABEL in headings.columns else others)


def _sides(held: Sequence[str]) -> list[list[str]]:
    return [side.split("\n") for side in VERSUS.split("\n".join(held))]


def _check_is_text(cell: str, kind: Column, beside: Sequence[str]) -> None:
    """Cards under another heading may belong to the hand, so they are not passed over."""
    count = 0 if is_also_a_word(cell) else len(cards_in(cell))
    if count == 1:
        is_text = kind is Column.LABEL or len(cards_in(beside[0])) >= HAND_SIZE
    else:
        is_text = not count and not (len(cell.split()) > 2 and meant_as_hand(cell))
    if not is_text:
        raise CardError(
            f"Cannot tell whether {quoted(cell)} is part of the hand."
            " Head its column Cards or Note."
        )

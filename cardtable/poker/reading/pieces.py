"""Sorts a line's cells into cards and text, by their look and by the rest of their column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.common.errors import CardError
from cardtable.common.text import quoted
from cardtable.poker.reading.headings import Column, Headings
from cardtable.poker.reading.words import (
    cards_in,
    is_a_word_beside,
    is_also_a_word,
    may_be_a_card,
    meant_as_hand,
    shape_of,
)
from cardtable.poker.strength import HAND_SIZE

_WORDS = re.compile(r"[^\s,;:]+")
_SHORT = re.compile(r"\d{1,3}|[A-Za-z]{1,3}")


class Piece(NamedTuple):
    """A cell, or a word of one. `cards` is how many it holds; `is_text` means beyond doubt."""

    text: str
    cards: int
    column: int
    is_text: bool = False


class TextColumns:
    """Where a table's first rows hold names or numbers: `Ann` shows that `Al` below is no card."""

    def __init__(self, rows: Sequence[Sequence[str]] = ()) -> None:
        self._widths: dict[tuple[int, str], set[int]] = {}
        numbers = Counter(at for row in rows for at, cell in enumerate(row) if cell.isdigit())
        for row in rows:
            for at, cell in enumerate(row):
                if cell.isdigit():
                    is_text = numbers[at] == len(rows) > 1 or (at == 0 and cell in ("0", "1"))
                else:
                    is_text = any(map(str.isalnum, cell)) and not meant_as_hand(cell)
                if is_text and not cards_in(cell):
                    self._widths.setdefault((at, shape_of(cell)), set()).add(len(row))

    def __bool__(self) -> bool:
        return bool(self._widths)

    def widths_with(self, cell: str, at: int) -> set[int]:
        """The lengths of the rows that have such text in this column."""
        return self._widths.get((at, shape_of(cell)), set())


def pieces_of(cells: Sequence[str], headings: Headings, known: TextColumns) -> Iterator[Piece]:
    counts = [len(cards_in(cell)) for cell in cells]
    for at, cell in enumerate(cells):
        if not cell:
            continue
        column = headings.column(at)
        if column is Column.NOTE and len(cells) <= len(headings.columns):
            yield Piece(cell, 0, at, is_text=True)
        elif counts[at]:
            is_name = _is_a_name(cell, at, counts, headings, known)
            yield Piece(cell, 0 if is_name else counts[at], at, is_name)
        elif len(words := _WORDS.findall(cell)) < 2:
            is_text = column is Column.LABEL or _is_text(cell, at, counts, known)
            yield Piece(cell, 0, at, is_text and not is_a_long_try(cell))
        elif meant_as_hand(cell) or (column is not Column.LABEL and _spills(words, at, counts)):
            yield from (Piece(word, len(cards_in(word)), at) for word in words)
        else:
            yield Piece(cell, 0, at, is_text=True)


def is_a_long_try(word: str) -> bool:
    """Whether one word is several cards run together, mistyped or not."""
    return len(word) > len("10h") and meant_as_hand(word)


def unclear(text: str) -> CardError:
    return CardError(
        f"Cannot tell whether {quoted(text)} is a card or a label."
        " Give the file headings, such as Player,Hand, or put a colon after each label."
    )


def _is_a_name(
    cell: str, at: int, counts: Sequence[int], headings: Headings, known: TextColumns
) -> bool:
    """Whether a cell that reads as cards, such as `KD` or `Asha`, is someone's name."""
    if counts[at] > 1 and not is_also_a_word(cell):
        return False
    if headings.column(at) is Column.LABEL:
        return True
    if any(counts[:at]) and any(counts[at + 1 :]):
        return False
    widths = known.widths_with(cell, at)
    if widths and counts[at] > 1:
        return True
    if max(counts) >= HAND_SIZE and (widths or len(headings.columns) == len(counts)):
        return True
    if len(counts) in widths:
        raise unclear(cell)
    return False


def _is_text(cell: str, at: int, counts: Sequence[int], known: TextColumns) -> bool:
    """Whether one word's place on the line shows that it is no mistyped card."""
    leads = cell.isdigit() or not any(counts[:at])
    if max(counts) >= HAND_SIZE:
        return bool(known.widths_with(cell, at) or (leads and _SHORT.fullmatch(cell)))
    return leads and bool(known.widths_with(cell, at))


def _spills(words: Sequence[str], at: int, counts: Sequence[int]) -> bool:
    """Whether the hand spills into this cell, as in `Ann AS,KS,QS,JS,TS`."""
    edge = words[0] if any(counts[:at]) else words[-1]
    if max(counts) >= HAND_SIZE or is_also_a_word(edge) or len(edge) == 1:
        return False
    is_number = edge.lstrip("#").isdigit()
    return may_be_a_card(edge) and not (is_number or is_a_word_beside(edge, cards="AS"))

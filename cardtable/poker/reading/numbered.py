"""The form of the UCI Poker Hand data set and Kaggle: a suit and a rank, as numbers, five times."""

import re
from collections.abc import Sequence

from cardtable.common.errors import CardError
from cardtable.common.frozen import frozen
from cardtable.common.text import quoted, tidy
from cardtable.deck import DECK_SIZE, RANKS, SUITS, Card, rank_of, suit_of
from cardtable.poker.hands import evaluate
from cardtable.poker.reading.cells import cells_of, delimiter_of
from cardtable.poker.reading.headings import Column, Headings
from cardtable.poker.reading.row import Entry
from cardtable.poker.strength import HAND_SIZE

_SUIT_ORDER = "HSDC"
_WIDTH = 2 * HAND_SIZE
_CARDS = {
    (str(_SUIT_ORDER.index(SUITS[suit_of(card)]) + 1), str(rank_of(card) + 1)): card
    for card in range(DECK_SIZE)
}
_NUMBER = re.compile(r"'?0*(\d+?)(?:[.,]0+)?'?", re.ASCII)
_MOSTLY_NUMBERS = re.compile(r"(?:\W*\d+\b){8}")


@frozen
class Numbered:
    """Where a table keeps each card's two numbers, and how many cells its rows may have."""

    pairs: Sequence[tuple[int, int]]
    widths: range
    labels: Sequence[int] = ()

    def read(self, line: str) -> Entry:
        cells = cells_of(line, delimiter_of(line))
        if len(cells) not in self.widths:
            raise CardError(
                f"A row of suits and ranks needs {self.widths[-1]} cells here, not {len(cells)}."
            )
        cards = [_card(cells[suit], cells[rank]) for suit, rank in self.pairs]
        label = " ".join(cells[at] for at in self.labels if at < len(cells))
        return Entry(evaluate(cards), label or None)


def numbered_form(headings: Headings, lines: Sequence[str]) -> Numbered | None:
    """The layout, if the headings or the table's first lines show this form."""
    if headings.numbered:
        pairs = list(zip(headings.places(Column.SUIT), headings.places(Column.RANK), strict=True))
        widths = range(max(map(max, pairs)) + 1, len(headings.columns) + 1)
        return Numbered(pairs, widths, headings.places(Column.LABEL))
    rows = [cells_of(line, delimiter_of(line)) for line in lines if _MOSTLY_NUMBERS.match(line)]
    if 2 * len(rows) < len(lines) or not rows:
        return None
    width = max(_WIDTH, sorted(map(len, rows))[len(rows) // 2])
    # Eleven numbers end with the class, unless the first counts the rows.
    start = int(width > _WIDTH and _has_an_index(rows))
    width = min(width, start + _WIDTH + 1)
    pairs = [(at, at + 1) for at in range(start, start + _WIDTH, 2)]
    return Numbered(pairs, range(width, width + 1))


def _has_an_index(rows: Sequence[Sequence[str]]) -> bool:
    firsts = [_plain(row[0]) for row in rows]
    counts = any(firsts == [str(n + start) for n in range(len(rows))] for start in (0, 1))
    suits_second = all(_is_suit(cell) for row in rows for cell in row[1 : _WIDTH + 1 : 2])
    suits_first = all(_is_suit(cell) for row in rows for cell in row[:_WIDTH:2])
    return counts and suits_second and (not suits_first or len(rows[0]) > _WIDTH + 1)


def _is_suit(cell: str) -> bool:
    return (_plain(cell), "1") in _CARDS


def _plain(cell: str) -> str:
    """A whole number as a spreadsheet may have padded it: `07`, `7.0`."""
    return found[1] if (found := _NUMBER.fullmatch(tidy(cell))) else cell


def _card(suit: str, rank: str) -> Card:
    if (suit, rank) not in _CARDS:
        suit, rank = _plain(suit), _plain(rank)
        if not _is_suit(suit):
            raise CardError(f"Cannot read {quoted(suit)} as a suit, from 1 to {len(SUITS)}.")
        if (suit, rank) not in _CARDS:
            raise CardError(f"Cannot read {quoted(rank)} as a rank, from 1 to {len(RANKS)}.")
    return _CARDS[suit, rank]

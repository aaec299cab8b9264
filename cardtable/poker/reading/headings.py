"""What a row of headings says that each column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from cardtable.common.frozen import frozen
from cardtable.common.text import tidy
from cardtable.poker.reading.cells import cells_of, delimiter_of
from cardtable.poker.strength import HAND_SIZE


class Column(Enum):
    CARDS = auto()
    SUIT = auto()
    RANK = auto()
    LABEL = auto()
    NOTE = auto()
    UNKNOWN = auto()


_NTH = "(?:first|second|third|fourth|fifth|sixth|seventh|\\d(?:st|nd|rd|th))"
_MEANINGS = {
    Column.SUIT: r"s\d|(?:card\d)?suit(?:ofcard)?\d?",
    Column.RANK: r"r\d|card\d(?:rank|value)|(?:rank|value)(?:ofcard)?\d",
    Column.CARDS: rf"(?:poker|{_NTH}|p\d|player\d)?(?:card|hand)s?(?:\d|[a-g])?|c\d|holding"
    r"|(?:hole|pocket|board|community|flop|turn|river)(?:cards?)?\d?",
    Column.LABEL: r"(?:player|first|last|full|user|nick|sur)?names?\d?|players?\d?|who|label",
    Column.NOTE: r"(?:note|comment|remark)\w*|result|winner|class|category|rank|kicker|highcard"
    r"|best\w*|description|date|time|seat|table|round|game|(?:hand|row)?(?:id|no|number)|index",
}
_PATTERNS = {column: re.compile(words) for column, words in _MEANINGS.items()}


@frozen
class Headings:
    """A table's top row. The default stands for a table that has none."""

    delimiter: str | None = None
    columns: tuple[Column, ...] = ()

    def column(self, at: int) -> Column:
        return self.columns[at] if at < len(self.columns) else Column.UNKNOWN

    def places(self, column: Column) -> list[int]:
        return [at for at, found in enumerate(self.columns) if found is column]

    @property
    def numbered(self) -> bool:
        """Whether each card is two columns, its suit and its rank."""
        return len(self.places(Column.SUIT)) == len(self.places(Column.RANK)) >= HAND_SIZE


def headings_of(line: str) -> Headings:
    """The line read as headings. Words without a delimiter count only in the numbered form."""
    delimiter = delimiter_of(line)
    names = [re.sub(r"[\W_]", "", tidy(cell).lower()) for cell in cells_of(line, delimiter)]
    headings = Headings(delimiter, tuple(_columns_named(names)))
    return headings if delimiter or headings.numbered else Headings()


def _columns_named(names: Sequence[str]) -> list[Column]:
    columns = [
        next((kind for kind, words in _PATTERNS.items() if words.fullmatch(name)), Column.UNKNOWN)
        for name in names
    ]
    if columns.count(Column.SUIT) >= HAND_SIZE:
        # Beside S1, the heading C1 is the card's rank, and `hand` is the class.
        return [
            (Column.RANK if name[-1].isdigit() else Column.NOTE) if kind is Column.CARDS else kind
            for name, kind in zip(names, columns, strict=True)
        ]
    if "hand" in names and any(re.fullmatch(r"cards?\d?|c\d", name) for name in names):
        # Beside the cards themselves, it is the hand's number or its name.
        columns[names.index("hand")] = Column.UNKNOWN
    return columns

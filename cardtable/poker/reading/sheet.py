"""Reads a file's lines in order: titles, headings, hands and totals."""

import re
from collections.abc import Sequence

from cardtable.common.errors import CardError, InputError
from cardtable.common.text import quoted, tidy
from cardtable.poker.hands import MAX_CARDS, evaluate
from cardtable.poker.reading.cells import (
    cells_of,
    delimiter_of,
    with_cells_rejoined,
    without_comment,
)
from cardtable.poker.reading.headed import read_headed
from cardtable.poker.reading.headings import Column, Headings, headings_of
from cardtable.poker.reading.numbered import Numbered, numbered_form
from cardtable.poker.reading.pieces import TextColumns
from cardtable.poker.reading.row import Entry
from cardtable.poker.reading.unheaded import read_unheaded, text_columns_of
from cardtable.poker.reading.words import QUOTES, cards_in, is_also_a_word, meant_as_hand
from cardtable.poker.strength import HAND_SIZE

_SURVEYED_LINES = 300
_MOST_TITLES = 50
_LONGEST_TITLE = 500
_NOTHING = re.compile(r"[\s,;|:=_*+~`-]*|sep=.?[,;]*", re.IGNORECASE)
_BARE_HEADINGS = re.compile(r"(?:(?:card|hand)s?(?:[ _]?\d)?[\s,;]*)+", re.IGNORECASE)
# The headings that pandas, R and spreadsheets make up: 0 to 4, V1 to V5, A to E.
_COUNTED_HEADINGS = re.compile(
    r"\W*(?:0\W+1\W+2\W+3\W+4|[VX]1\W+[VX]2\W+[VX]3\W+[VX]4\W+[VX]5|A\W+B\W+C\W+D\W+E)"
    r"(?:\W+(?:[VX]?\d+|[F-K]))*\W*",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"\W*(?:(?:grand |sub-?)?totals?|sum|count|average|\d+ (?:hands|rows))\b", re.I)
_SHORT_HEADING = re.compile(r"\bc[1-7]\b", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b[HDSC](?:[2-9TJQK]|10)\b", re.IGNORECASE)
_NUMBERED_HAND = re.compile(r"#\d+\W+\w.{8}")
_HASH_OF_A_CELL = re.compile(r'^("?)#(?=(?:\d+|N/A|[A-Z/0]+[!?])"?[\t;,])')
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b\ufffd]")


class Sheet:
    """Ask for each line's hands in turn, since headings govern the lines below them."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = with_cells_rejoined(lines)
        self._titles: list[str] = []
        self._headings = Headings()
        self._numbered: Numbered | None = None
        self._text_columns = TextColumns()
        self._surveyed = self._only_cards = self._has_hands = self._after_a_gap = False
        self._bare_headings = False

    def hands_on(self, at: int) -> Sequence[Entry]:
        """Nothing for a line that holds no hand, and several for a showdown."""
        line = self._lines[at]
        if self._only_cards:
            cards = cards_in(tidy(line).partition("#")[0])
            if HAND_SIZE <= len(cards) <= MAX_CARDS:
                self._after_a_gap = False
                return (Entry(evaluate(cards)),)
        text = self._text_of(line)
        if _is_blank(text):
            self._after_a_gap = True
            return ()
        entries = self._read(text, at)
        if entries:
            self._has_hands, self._after_a_gap = True, False
        return entries

    def _text_of(self, line: str) -> str:
        """In a table, a row that starts with `#1` or a spreadsheet's `#N/A` is no comment."""
        headed = self._headings.columns and not self._bare_headings
        if not self._only_cards and (self._surveyed or headed):
            line = _HASH_OF_A_CELL.sub(r"\1", line)
        return without_comment(line)

    def _read(self, text: str, at: int) -> Sequence[Entry]:
        """A line is tried as a hand first, so that a table's rows are read only once."""
        if not self._surveyed:
            if self._passes_over(text, at):
                return ()
            self._survey(at)
            self._has_hands = True
            return self.hands_on(at)
        try:
            return self._hands_in(text)
        except InputError as error:
            if self._passes_over(text, at):
                return ()
            is_a_try = meant_as_hand(text)
            only_words = all(word.isalpha() and not cards_in(word) for word in text.split())
            if is_a_try and not only_words:
                raise
            cause = error if is_a_try else f"Cannot read {quoted(text)} as a hand."
            raise CardError(f"{cause} If the line is only text, start it with #.") from None

    def _hands_in(self, text: str) -> Sequence[Entry]:
        if self._numbered:
            return (self._numbered.read(text),)
        if Column.CARDS in self._headings.columns:
            cells = cells_of(text, self._headings.delimiter)
            if entries := read_headed(cells, self._headings):
                return entries
        return read_unheaded(text, self._headings, self._text_columns)

    def _passes_over(self, text: str, at: int) -> bool:
        """Whether the line is headings, a total or a title. Headings start a new table."""
        bare = QUOTES.sub(" ", tidy(text)).strip()
        headings = headings_of(text)
        if self._are_headings(bare, headings, at):
            self._headings, self._bare_headings = headings, _is_bare_heading(bare)
            self._surveyed = self._only_cards = False
            return True
        if _is_bare_heading(self._lines[at]) and not _NUMBERED_HAND.search(bare):
            return True
        if total := _TOTAL.match(bare):
            return not meant_as_hand(re.sub(r"\b\d+\b", "", bare[total.end() :]))
        cells = [cell for cell in cells_of(text, delimiter_of(text) or ",") if cell]
        if meant_as_hand(bare) or any(map(_is_plainly_cards, cells)) or cards_in(bare):
            return False
        if len(bare) > _LONGEST_TITLE or _CONTROL.search(bare):
            return False
        if self._has_hands or Column.CARDS in self._headings.columns:
            stands_apart = self._after_a_gap or bare.endswith(":")
            like_a_title = any(map(str.isdigit, bare)) and _outline(bare) in self._titles
            return bare in self._titles or (len(cells) == 1 and (stands_apart or like_a_title))
        self._headings = headings
        self._titles += [bare, _outline(bare)]
        return len(self._titles) <= 2 * _MOST_TITLES

    def _are_headings(self, bare: str, headings: Headings, at: int) -> bool:
        if headings.numbered or (not self._has_hands and _COUNTED_HEADINGS.fullmatch(bare)):
            return True
        if Column.CARDS not in headings.columns:
            return False
        if len(_SHORT_HEADING.findall(bare)) >= HAND_SIZE and bare.lower().count("c1") == 1:
            # C1 to C5 are headings, unless the file writes its clubs that way.
            others = self._lines[at + 1 : at + _SURVEYED_LINES]
            return not self._has_hands and not any(map(_SUIT_FIRST.search, others))
        cells = cells_of(bare, headings.delimiter)
        others = [cell for at, cell in enumerate(cells) if headings.column(at) is Column.UNKNOWN]
        if any(map(_is_plainly_cards, cells)) or any(map(meant_as_hand, others)):
            return False
        # Among the hands, `Hand 3,folded` is a row.
        starts_a_table = not self._has_hands or self._after_a_gap or headings == self._headings
        return starts_a_table or not any(others)

    def _survey(self, first: int) -> None:
        """Learns the layout from the first rows. Without labels there, `KD` is always a card."""
        lines = []
        for line in self._lines[first : first + _SURVEYED_LINES]:
            text = self._text_of(line[:_LONGEST_TITLE])
            if cards_in(text) or (meant_as_hand(text) and not _is_bare_heading(text)):
                lines.append(text)
            elif lines and Column.CARDS in headings_of(text).columns:
                break
        self._numbered = numbered_form(self._headings, lines)
        self._text_columns = text_columns_of(lines)
        columns, delimiter = self._headings.columns, self._headings.delimiter
        headed = not self._bare_headings and any(column is not Column.CARDS for column in columns)
        fits = headed and any(delimiter_of(line) == delimiter for line in lines)
        self._only_cards = not (fits or self._text_columns or self._numbered)
        self._surveyed = True


def _is_blank(text: str) -> bool:
    return bool(_NOTHING.fullmatch(QUOTES.sub(" ", tidy(text)).strip()))


def _is_plainly_cards(cell: str) -> bool:
    return bool(cards_in(cell)) and not is_also_a_word(cell)


def _is_bare_heading(line: str) -> bool:
    return bool(_BARE_HEADINGS.fullmatch(QUOTES.sub(" ", tidy(line).partition("#")[0]).strip()))


def _outline(title: str) -> str:
    """`Round 1` and `Round 2` have the same."""
    return re.sub(r"\d+", "0", title)

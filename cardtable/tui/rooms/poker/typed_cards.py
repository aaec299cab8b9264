"""Asks for any of the hole cards and the board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.deck import Cards
from cardtable.errors import InputError
from cardtable.notation import codes_of, parse_cards, parse_groups
from cardtable.poker.checks import BOARD_SIZE
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, wrapped
from cardtable.tui.paint.hands import cards_line
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.field import Field

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_WIDTH = 60
_LABEL_WIDTH = 12
_FIELD_WIDTH = 22
_FOOT_ROWS = 2
_HINTS = (
    "Such as AsKs or 10h 9h. What you leave out is dealt.",
    "Such as AsKs. The rest is dealt.",
)


class TypedCards(Dialog):
    """`accept` takes the holes and the board. It refuses by raising, and the dialog stays open."""

    title = "Choose the cards"
    takes_letters = True

    def __init__(
        self,
        host: "CardtableApp",
        holes: Sequence[Cards],
        board: Cards,
        accept: Callable[[Sequence[Cards], Cards], object],
        seat: int = 0,
    ) -> None:
        super().__init__(host)
        self._accept = accept
        self._labels = [*(f"Player {at + 1}" for at in range(len(holes))), "Board"]
        self._fields = [Field(" ".join(codes_of(cards)), "any") for cards in (*holes, board)]
        self._cursor = seat

    def size_within(self, room: Size) -> Size:
        return Size(_WIDTH, len(self._fields) + _FOOT_ROWS + 4)

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._submit, "Deal"),
            Command(("down", "tab"), partial(self._move, 1), "Choose", caption="↑↓"),
            Command(("up", "shift+tab"), partial(self._move, -1)),
            Command(("escape",), self.close, "Cancel"),
        ]

    def take_key(self, key: Key) -> None:
        self._fields[self._cursor].press(key)

    def take_paste(self, text: str) -> None:
        self._fields[self._cursor].paste(text)

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        count = len(self._fields)
        top = area.y + (area.height > count + _FOOT_ROWS)
        foot = max(1, len(wrapped(self.notice, area.width)))
        shown = max(1, min(count, area.bottom - top - foot))
        first = max(0, min(self._cursor - shown // 2, count - shown))
        for y, at in enumerate(range(first, first + shown), top):
            self._paint_row(canvas, Region(area.x, y, area.width, 1), at)
        if first > 0:
            canvas.text(canvas.width - 1, top, "▲", Ink.GOLD)
        if first + shown < count:
            canvas.text(canvas.width - 1, top + shown - 1, "▼", Ink.GOLD)
        hint = first_that_fits(area.width, *([Span(words, Ink.SOFT)] for words in _HINTS))
        canvas.line(area.x, area.bottom - 1, hint)

    def _paint_row(self, canvas: Canvas, row: Region, at: int) -> None:
        here, field = at == self._cursor, self._fields[at]
        label = f"{'▸' if here else ' '} {self._labels[at]}"
        canvas.text(row.x, row.y, label, Ink.GOLD if here else Ink.SOFT, here)
        box = field.line(min(_FIELD_WIDTH, row.width - _LABEL_WIDTH), here)
        end = canvas.line(row.x + _LABEL_WIDTH, row.y, box) + 2
        if row.right - end >= 3 * BOARD_SIZE:
            canvas.line(end, row.y, _preview(field.text, row.right - end))
        canvas.clickable(row, partial(self._move, at - self._cursor))

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._fields)

    def _submit(self) -> None:
        for at, field in enumerate(self._fields):
            try:
                parse_cards(field.text)
            except InputError:
                self._cursor = at
                raise
        *holes, board = parse_groups([field.text for field in self._fields])
        self._accept(holes, board)
        self.close()


def _preview(text: str, room: int) -> Line:
    """The cards as they are understood. Half a card is no mistake until Enter is pressed."""
    try:
        return cards_line(parse_cards(text)[:BOARD_SIZE], room)
    except InputError:
        return [Span("…", Ink.SOFT)]

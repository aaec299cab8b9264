"""Asks for one line of text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, wrapped
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.field import Field

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_WIDTH = 54
_NOTICE_ROWS = 2


class Prompt(Dialog):
    """`accept` refuses by raising, and the dialog then stays open with the reason."""

    def __init__(
        self,
        host: "CardtableApp",
        title: str,
        question: str,
        accept: Callable[[str], object],
        text: str = "",
        *,
        money: bool = False,
    ) -> None:
        super().__init__(host)
        self.title, self.takes_letters = title, not money
        self._question, self._accept = question, accept
        self._prefix = "$" if money else ""
        self._field = Field(text)

    def size_within(self, room: Size) -> Size:
        width = min(room.width, _WIDTH)
        return Size(width, len(wrapped(self._question, width - 4)) + _NOTICE_ROWS + 5)

    def commands(self) -> list[Command]:
        return [Command(("enter",), self._submit, "OK"), Command(("escape",), self.close, "Cancel")]

    def take_key(self, key: Key) -> None:
        self._field.press(key)

    def take_paste(self, text: str) -> None:
        self._field.paste(text)

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        lines = wrapped(self._question, area.width)
        for y, text in enumerate(lines, area.y + 1):
            canvas.text(area.x, y, text, Ink.SOFT)
        box = self._field.line(area.width, prefix=self._prefix)
        canvas.line(area.x, area.bottom - _NOTICE_ROWS - 1, box)

    def _submit(self) -> None:
        self._field.offered = True
        self._accept(self._field.text)
        self.close()

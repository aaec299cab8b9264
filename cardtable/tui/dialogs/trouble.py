"""Says what is wrong with a file, which takes more than one line."""

from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, wrapped

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_WIDTH = 72


class Trouble(Dialog):
    title = "A problem with a file"

    def __init__(self, host: "CardtableApp", message: str) -> None:
        super().__init__(host)
        self.message = message

    def size_within(self, room: Size) -> Size:
        width = min(room.width, _WIDTH)
        return Size(width, len(wrapped(self.message, width - 4)) + 4)

    def commands(self) -> list[Command]:
        return [Command(("enter", "escape"), self.close, "OK")]

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        lines = wrapped(self.message, area.width)[: area.height]
        for y, text in enumerate(lines, area.y + (area.height - len(lines)) // 2):
            canvas.text(area.x, y, text)

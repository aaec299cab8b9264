"""Asks whether an empty bet means goodbye."""

from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, wrapped

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_WIDTH = 44
_MARGINS = 4


class ConfirmLeaving(Dialog):
    title = "Leave the table?"

    def __init__(self, host: "CardtableApp") -> None:
        super().__init__(host)
        saved = host.game.profile is not None
        self._words = "Your game is saved." if saved else "A practice game is not saved."
        if loss := host.game.loss():
            self._words = str(loss)

    def size_within(self, room: Size) -> Size:
        return Size(_WIDTH, 4 + len(wrapped(self._words, _WIDTH - _MARGINS)))

    def commands(self) -> list[Command]:
        keymap = self.host.keymap
        return [
            Command(("enter", *keymap["yes"]), self.host.leave, "Leave"),
            Command(("escape", *keymap["no"]), self.close, "Stay"),
        ]

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        for y, text in enumerate(wrapped(self._words, area.width), area.y + 1):
            canvas.text(area.x, y, text)

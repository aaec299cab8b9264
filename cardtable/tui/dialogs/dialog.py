"""The base of every dialog: a titled panel, with its buttons on the bottom edge."""

from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Span, first_that_fits, pill, wrapped
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp


class Dialog:
    """Plain state and a `paint`, so a dialog takes keys from the moment it is opened."""

    title = ""
    takes_letters = False
    leaves_tabs_open = False

    def __init__(self, host: "CardtableApp") -> None:
        self.host = host
        self.notice = ""

    def size_within(self, room: Size) -> Size:
        """The size wanted, frame included. It may get less."""
        raise NotImplementedError

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [Command(("escape",), self.close, "Close")]

    def take_key(self, key: Key) -> None:
        """A key that no command claimed."""

    def take_paste(self, text: str) -> None:
        """Text pasted into the terminal."""

    def close(self) -> None:
        self.host.close(self)

    def paint(self, canvas: Canvas) -> None:
        canvas.frame(canvas.region)
        canvas.line(
            2, 0, first_that_fits(canvas.width - 4, [Span(f" {self.title} ", Ink.GOLD, True)])
        )
        area = canvas.region.shrink((1, 2, 1, 2))
        self.paint_inside(canvas, area)
        lines = wrapped(self.notice, area.width)[: area.height]
        for y, text in enumerate(lines, area.bottom - len(lines)):
            canvas.text(area.x, y, text.ljust(area.width), Ink.BAD, True, Ink.PANEL)
        canvas.right(canvas.width - 2, canvas.height - 1, self._buttons())

    def _buttons(self) -> list[Span]:
        buttons = []
        for command in self.commands():
            press = partial(self.host.press, Key(command.keys[0]))
            if command.label and "enter" in command.keys:
                buttons += [Span(" "), pill(command.label, on_click=press), Span(" ")]
            elif command.label and "escape" in command.keys:
                buttons.append(Span(f" {command.label} ", Ink.SOFT, on_click=press))
        return buttons

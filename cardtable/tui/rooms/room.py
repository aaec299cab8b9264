"""A room is what the player calls a screen: everything between the tab bar and the key bar."""

from collections.abc import Iterable
from typing import ClassVar

from textual.geometry import Region

from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span, width_of, wrapped
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.painted import Painted


class Room(Painted):
    """Keeps its state in plain attributes, so it can take keys before it is first drawn.

    The app redraws after every key, click and background answer. Only a room's own timers
    need to go through `host.attempt`.
    """

    MANUAL_PAGE: ClassVar[str] = "playing"

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""

    @property
    def is_dealing(self) -> bool:
        return False

    def commands(self) -> list[Command]:
        return []

    def shortcuts(self) -> dict[str, Callback]:
        """This room's own entries in the command palette."""
        return {}

    def destinations(self) -> dict[str, Callback]:
        """Places within this room, which the palette offers from every screen."""
        return {}

    def take_key(self, key: Key) -> None:
        """A key that no command claimed."""

    def take_paste(self, text: str) -> None:
        """Text pasted into the terminal."""

    def hurry(self) -> None:
        """Finish any animation now, because a key or a click is about to act."""

    def arrive(self) -> None:
        """The room has come into sight."""

    def depart(self) -> None:
        """The room is going out of sight. Stop timers, so that an idle app stays idle."""

    def settings_changed(self) -> None:
        """The options were changed while the room was in sight."""

    def paint_title_row(self, canvas: Canvas, title: Line, statuses: Iterable[Line]) -> None:
        """At its right goes the first of `statuses` that fits."""
        canvas.fill(Region(0, 0, canvas.width, 1), Ink.RAIL)
        end = canvas.line(1, 0, title)
        fitting = (line for line in statuses if width_of(line) <= canvas.width - end - 2)
        canvas.right(canvas.width - 1, 0, next(fitting, []))

    def paint_notice(self, canvas: Canvas, last_row: int) -> None:
        """The reason for a refusal, until the next key. A long one grows upwards."""
        lines = wrapped(self.notice, canvas.width - 2)
        for y, text in enumerate(lines, last_row + 1 - len(lines)):
            canvas.centred(y, [Span(f" {text} ", Ink.BAD, True, Ink.PANEL)])

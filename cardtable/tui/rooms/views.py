"""A room with several views, chosen from a row of sub-tabs along its top."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.geometry import Region

from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span, first_that_fits
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.room import Room

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

# The tab bar, the sub-tabs and the key bar.
_ROWS_OF_BARS = 3


class View:
    """Plain state and a `paint`. Its room passes on whatever happens while it is in sight."""

    TITLE: ClassVar[str]

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    def host(self) -> "CardtableApp":
        return self.room.host

    @property
    def area(self) -> Region:
        """What `paint` will be given, for keys whose effect depends on the layout."""
        width, height = self.host.size
        return Region(0, 1, width, max(1, height - _ROWS_OF_BARS))

    def paint(self, canvas: Canvas, area: Region) -> None:
        """`area` is all of the room below the sub-tabs."""
        raise NotImplementedError

    def status(self) -> Sequence[Line]:
        """What stands at the right of the sub-tabs, in wordings from longest to shortest."""
        return []

    def commands(self) -> list[Command]:
        return []

    def shortcuts(self) -> dict[str, Callback]:
        return {}

    def arrive(self) -> None:
        """The view has come into sight."""

    def depart(self) -> None:
        """The view is going out of sight. Stop timers."""


class RoomOfViews(Room):
    """A subclass sets `views` in its `__init__`."""

    def __init__(self) -> None:
        super().__init__()
        self.views: Sequence[View] = ()
        self._index = 0

    @property
    def view(self) -> View:
        return self.views[self._index]

    def show(self, view: View) -> None:
        if view is not self.view:
            self.view.depart()
            self._index = self.views.index(view)
            view.arrive()

    def commands(self) -> list[Command]:
        return [
            *self.view.commands(),
            Command(("tab",), partial(self._turn, 1), self._beside(1).TITLE, spare=3),
            Command(("shift+tab",), partial(self._turn, -1)),
        ]

    def shortcuts(self) -> dict[str, Callback]:
        return self.view.shortcuts()

    def destinations(self) -> dict[str, Callback]:
        return {view.TITLE: partial(self.show, view) for view in self.views}

    def arrive(self) -> None:
        self.view.arrive()

    def depart(self) -> None:
        self.view.depart()

    def paint(self, canvas: Canvas) -> None:
        self.view.paint(canvas, Region(0, 1, canvas.width, canvas.height - 1))
        tabs = first_that_fits(canvas.width - 2, self._tabs(), self._one_tab())
        self.paint_title_row(canvas, tabs, self.view.status())
        self.paint_notice(canvas, canvas.height - 1)

    def _tabs(self) -> Line:
        return [
            Span(f"▸{view.TITLE} ", Ink.GOLD, True)
            if view is self.view
            else Span(f" {view.TITLE} ", Ink.SOFT, on_click=partial(self.show, view))
            for view in self.views
        ]

    def _one_tab(self) -> Line:
        return [
            Span("◂ ", Ink.SOFT, on_click=partial(self._turn, -1)),
            Span(self.view.TITLE, Ink.GOLD, True),
            Span(" ▸", Ink.SOFT, on_click=partial(self._turn, 1)),
        ]

    def _beside(self, step: int) -> View:
        return self.views[(self._index + step) % len(self.views)]

    def _turn(self, step: int) -> None:
        self.show(self._beside(step))

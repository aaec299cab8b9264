"""A view that may hold more than the terminal can show."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Canvas, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.views import View


class ScrollingView(View):
    """Its content is centred when it fits, and scrolls when it does not."""

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._scrolled = 0

    def extent(self, area: Region) -> tuple[int, int]:
        """The content's height, and the rows that one key scrolls it by."""
        raise NotImplementedError

    def paint_content(self, canvas: Canvas, area: Region, top: int) -> None:
        """The content starts at row `top`, which may be above `area`."""
        raise NotImplementedError

    def paint(self, canvas: Canvas, area: Region) -> None:
        hidden = self.extent(area)[0] - area.height
        if hidden <= 0:
            self.paint_content(canvas, area, area.y + -hidden // 2)
            return
        scrolled = min(self._scrolled, hidden)
        self.paint_content(canvas, area, area.y - scrolled)
        paint_scroll_bar(canvas, area, scrolled, hidden, self._scroll_by_page)

    def scroll_commands(self) -> list[Command]:
        height, stride = self.extent(self.area)
        label = "Scroll" if height > self.area.height else ""
        return [
            Command(("down",), partial(self._scroll, stride), label, caption="↑↓"),
            Command(("up",), partial(self._scroll, -stride)),
            Command(("pagedown",), partial(self._scroll_by_page, 1)),
            Command(("pageup",), partial(self._scroll_by_page, -1)),
            Command(("end",), partial(self._scroll, height)),
            Command(("home",), self.scroll_to_top),
        ]

    def scroll_to_top(self) -> None:
        self._scrolled = 0

    def _scroll_by_page(self, pages: int) -> None:
        stride = self.extent(self.area)[1]
        self._scroll(pages * stride * max(1, self.area.height // stride))

    def _scroll(self, rows: int) -> None:
        hidden = max(0, self.extent(self.area)[0] - self.area.height)
        self._scrolled = max(0, min(min(self._scrolled, hidden) + rows, hidden))


def paint_scroll_bar(
    canvas: Canvas, area: Region, scrolled: int, hidden: int, turn_page: Callable[[int], object]
) -> None:
    """Down the last column, with an arrow at each end that has more beyond it."""
    thumb = scrolled * (area.height - 1) // hidden
    if 0 < scrolled < hidden:
        thumb = max(1, min(thumb, area.height - 2))
    for row in range(area.height):
        if row == thumb:
            mark = Span("█", Ink.SOFT)
        else:
            arrow = {0: "▲", area.height - 1: "▼"}.get(row)
            turn = partial(turn_page, 1 if row > thumb else -1)
            mark = Span(arrow or "│", Ink.GOLD if arrow else Ink.LINE, on_click=turn)
        canvas.line(area.right - 1, area.y + row, [mark._replace(surface=Ink.FELT)])

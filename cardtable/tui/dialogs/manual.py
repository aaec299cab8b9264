"""The manual, a page at a time."""

from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.manual import PAGES, text_of
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command
from cardtable.tui.lists import beside
from cardtable.tui.paint.canvas import Canvas, Line, Span, pill
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.markdown import markdown_lines

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_CONTENTS_WIDTH = 18
_LEAST_FOR_CONTENTS = Size(78, len(PAGES) + 2)


class Manual(Dialog):
    def __init__(self, host: "CardtableApp", page: str) -> None:
        super().__init__(host)
        self._laid_out: dict[int, list[Line]] = {}
        self._show(page)

    def size_within(self, room: Size) -> Size:
        return Size(min(room.width, 108), min(room.height, 42))

    def commands(self) -> list[Command]:
        screenful, everything = max(1, self._size.height - 4), len(self._lines)
        return [
            Command(("down",), partial(self._scroll, 1), "Scroll", caption="↑↓"),
            Command(("up",), partial(self._scroll, -1)),
            Command(("space", "pagedown"), partial(self._scroll, screenful), "More", spare=2),
            Command(("pageup",), partial(self._scroll, -screenful)),
            Command(("home",), partial(self._scroll, -everything)),
            Command(("end",), partial(self._scroll, everything)),
            Command(("right", "tab"), partial(self._turn, 1), "Topic", caption="←→"),
            Command(("left", "shift+tab"), partial(self._turn, -1)),
            Command(("escape", *self.host.keymap["help"]), self.close, "Close"),
        ]

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        if self._has_contents:
            for y, (page, name) in enumerate(PAGES.items(), area.y):
                entry = Span(f" {name} ", Ink.SOFT, on_click=partial(self._show, page))
                canvas.line(area.x - 1, y, [pill(name) if page == self._page else entry])
        left = area.x + (_CONTENTS_WIDTH - 1 if self._has_contents else 0)
        top = min(self._top, self._last_top)
        for y, line in enumerate(self._lines[top : top + area.height], area.y):
            canvas.line(left, y, line)
        if self._last_top:
            thumb = area.y + top * (area.height - 1) // self._last_top
            canvas.text(canvas.width - 1, thumb, "█", Ink.GOLD)

    @property
    def _size(self) -> Size:
        return self.size_within(self.host.size - (0, 1))

    @property
    def _has_contents(self) -> bool:
        return self._size.region.contains_region(_LEAST_FOR_CONTENTS.region)

    @property
    def _lines(self) -> list[Line]:
        width = max(8, self._size.width - 4 - (_CONTENTS_WIDTH - 1 if self._has_contents else 0))
        if width not in self._laid_out:
            self._laid_out = {width: markdown_lines(text_of(self._page), width, self._follow)}
        return self._laid_out[width]

    @property
    def _last_top(self) -> int:
        return max(0, len(self._lines) - (self._size.height - 2))

    def _show(self, page: str) -> None:
        self._page, self._top = page, 0
        self._laid_out = {}
        self.title = f"Help {list(PAGES).index(page) + 1} of {len(PAGES)}"

    def _follow(self, link: str) -> None:
        page = link.partition(".md")[0]
        if page in PAGES:
            self._show(page)

    def _turn(self, step: int) -> None:
        self._show(beside(PAGES, self._page, step))

    def _scroll(self, rows: int) -> None:
        self._top = max(0, min(min(self._top, self._last_top) + rows, self._last_top))

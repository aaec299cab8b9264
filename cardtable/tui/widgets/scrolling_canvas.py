"""A painted widget with more rows than it may have room for."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.scroll_view import ScrollView

from cardtable.tui.bindings import SCROLL_KEYS
from cardtable.tui.widgets.canvas_widget import CanvasWidget


class ScrollingCanvas(ScrollView, CanvasWidget, inherit_bindings=False):
    """Set `virtual_size`, and paint the rows in sight, which start at `scroll_offset.y`.

    Its keys jump. Textual's own glide, so what a click hit would depend on its timing.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *SCROLL_KEYS,
        Binding("pagedown", "scroll_pages(1)"),
        Binding("pageup", "scroll_pages(-1)"),
        Binding("end", "scroll_to_end(1)"),
        Binding("home", "scroll_to_end(-1)"),
    ]

    def scroll_to_row(self, row: int) -> None:
        self.scroll_to(y=row, animate=False, force=True)

    def action_scroll_rows(self, rows: int) -> None:
        self.scroll_to_row(self.scroll_offset.y + rows)

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * (self.size.height - 1))

    def action_scroll_to_end(self, direction: int) -> None:
        self.action_scroll_rows(direction * self.virtual_size.height)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.redraw()

"""A view of cards that may need more rows than the terminal has."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtable.tui.bindings import SCROLL_KEYS
from cardtable.tui.screens.views import View


class ScrollingView(View):
    """Textual centres or scrolls its child. The keys move by whole rows of cards, at once."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *SCROLL_KEYS,
        Binding("pagedown", "scroll_pages(1)"),
        Binding("pageup", "scroll_pages(-1)"),
        Binding("end", "scroll_end"),
        Binding("home", "scroll_home"),
    ]

    def extent(self) -> tuple[int, int]:
        """The child's height, and the lines from one row of cards to the next."""
        raise NotImplementedError

    def key_labels(self) -> dict[str, str]:
        return {} if self.extent()[0] > self.area.height else {"scroll_rows(1)": ""}

    def action_scroll_rows(self, rows: int) -> None:
        self._scroll_by(rows * self.extent()[1])

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * max(1, self.area.height // self.extent()[1]))

    def action_scroll_end(self) -> None:
        self._scroll_by(self.extent()[0])

    def action_scroll_home(self) -> None:
        self.scroll_to(y=0, animate=False)

    def _scroll_by(self, lines: int) -> None:
        # The key before this one may have changed the child's height, which takes a layout.
        self.call_after_refresh(self.scroll_relative, y=lines, animate=False, immediate=True)

"""One page of the manual, scrolled. Textual's `Markdown` mounts a widget a block, and is slow."""

from textual import events
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardtable.manual import PAGES
from cardtable.manual.sections import sections_of
from cardtable.tui.art.canvas import Canvas, Line
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.markdown import markdown_lines
from cardtable.tui.art.theme import look_of
from cardtable.tui.widgets.attempts import attempt


class ManualPage(ScrollView, can_focus=False):
    """A click on a link shows the page, and the section, that it names."""

    def __init__(self, page: str, anchor: str = "") -> None:
        super().__init__()
        self.page, self._first_anchor = page, anchor
        self._page_lines: list[Line] = []

    def show(self, page: str, anchor: str = "") -> None:
        self.page = page
        self.scroll_to(y=self._lay_out().get(anchor, 0), animate=False)

    def on_resize(self) -> None:
        if not self._page_lines:
            self.show(self.page, self._first_anchor)
        elif self._width != self.virtual_size.width:
            share_read = self.scroll_y / len(self._page_lines)
            self._lay_out()
            self.scroll_to(y=round(share_read * len(self._page_lines)), animate=False)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and (follow := self._row(event.y).click_at(event.x, 0)):
            attempt(self, follow)

    def render_line(self, y: int) -> Strip:
        return self._row(y).strip(0)

    @property
    def _width(self) -> int:
        """A column is left clear before the scroll bar."""
        return max(1, self.size.width - self.styles.scrollbar_size_vertical - 1)

    def _row(self, y: int) -> Canvas:
        row = Canvas(self.size.width, 1, look_of(self.app.current_theme), Ink.PANEL)
        if (index := self.scroll_offset.y + y) < len(self._page_lines):
            row.line(0, 0, self._page_lines[index])
        return row

    def _lay_out(self) -> dict[str, int]:
        """Returns the row of each section, by its anchor."""
        self._page_lines, rows = [], {}
        for section in sections_of(self.page):
            if self._page_lines and self._page_lines[-1]:
                self._page_lines.append([])
            rows[section.anchor] = len(self._page_lines)
            self._page_lines += markdown_lines(section.markdown, self._width, self._follow)
        self.virtual_size = Size(self._width, len(self._page_lines))
        self.refresh()
        return rows

    def _follow(self, link: str) -> None:
        file, _, anchor = link.partition("#")
        if (page := file.removesuffix(".md") or self.page) in PAGES:
            self.show(page, anchor)

"""The manual, a page at a time. Rich lays it out: Textual's `Markdown` is slow to open."""

import io
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, TableElement
from rich.padding import Padding
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardtable.manual import PAGES, PARTS, sections_of
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import remappable
from cardtable.tui.lists import next_after
from cardtable.tui.text import LINE, SOFT, TEXT, clickable, stacked
from cardtable.tui.widgets.choice_list import ChoiceList

# Rich knows nothing of the theme, so each ink travels through it as a colour's name.
_INKS = {"yellow": "$ink-gold", "cyan": SOFT, "green": "underline $ink-good", "blue": LINE}
_THEME = Theme(
    {
        **dict.fromkeys(("markdown.h1", "markdown.h2", "markdown.h3"), "bold yellow"),
        **dict.fromkeys(
            ("markdown.code", "markdown.item.bullet", "markdown.item.number"), "yellow"
        ),
        **dict.fromkeys(("markdown.link", "markdown.link_url"), "green"),
        "markdown.table.header": "bold cyan",
        "markdown.table.border": "blue",
    }
)


class Manual(Dialog[None]):
    """Opens at the top of `page`, or at the section that has this `anchor`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_rows(1)", "Scroll", key_display="↑↓"),
        Binding("up", "scroll_rows(-1)"),
        Binding("space,pagedown", "scroll_screens(1)", "More"),
        Binding("pageup", "scroll_screens(-1)"),
        Binding("home", "scroll_pages(-1)"),
        Binding("end", "scroll_pages(1)"),
        Binding("right,tab", "turn(1)", "Topic", key_display="←→"),
        Binding("left,shift+tab", "turn(-1)"),
        Binding("escape", "cancel", "Close"),
        remappable("help", "cancel"),
    ]

    def __init__(self, page: str, anchor: str = "") -> None:
        super().__init__("Help")
        self._text = ManualPage(page, anchor)
        self._contents = ChoiceList().add_options(_contents())

    def compose_panel(self) -> ComposeResult:
        yield Horizontal(self._contents, self._text)

    def update_scene(self) -> None:
        page = self._text.page
        self._contents.highlighted = self._contents.get_option_index(page)
        part, pages = next((part, list(pages)) for part, pages in PARTS.items() if page in pages)
        self.title = f"Help {part.lower()}, {pages.index(page) + 1} of {len(pages)}"
        super().update_scene()

    def action_scroll_rows(self, rows: int) -> None:
        self._text.scroll_relative(y=rows, animate=False, immediate=True)

    def action_scroll_screens(self, screens: int) -> None:
        self.action_scroll_rows(screens * max(1, self._text.size.height - 2))

    def action_scroll_pages(self, pages: int) -> None:
        self.action_scroll_rows(pages * self._text.virtual_size.height)

    def action_turn(self, step: int) -> None:
        self._text.show(next_after(PAGES, self._text.page, step))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        assert selected.option_id
        self._text.show(selected.option_id)
        self.update_scene()


def _contents() -> Iterator[Option]:
    """Each part's heading, which cannot be chosen, and then its pages."""
    for part, pages in PARTS.items():
        yield Option(part.upper(), disabled=True)
        yield from (Option(name, id=page) for page, name in pages.items())


class ManualPage(ScrollView, can_focus=False):
    """A click on a link shows the page, and the section, that it names."""

    auto_links = reactive(False)

    def __init__(self, page: str, anchor: str = "") -> None:
        super().__init__()
        self.page, self._first_anchor = page, anchor
        self._page_lines: list[Content] = []

    def show(self, page: str, anchor: str = "") -> None:
        self.page = page
        self.scroll_to(y=self._lay_out().get(anchor, 0), animate=False)

    def action_follow(self, link: str) -> None:
        file, _, anchor = link.partition("#")
        if (page := file.removesuffix(".md") or self.page) in PAGES:
            self.show(page, anchor)

    def on_resize(self) -> None:
        if not self._page_lines:
            self.show(self.page, self._first_anchor)
        elif self._width != self.virtual_size.width:
            share_read = self.scroll_y / len(self._page_lines)
            self._lay_out()
            self.scroll_to(y=round(share_read * len(self._page_lines)), animate=False)

    def render(self) -> Content:
        top = self.scroll_offset.y
        return stacked(self._page_lines[top : top + self.size.height])

    @property
    def _width(self) -> int:
        """A column is left clear before the scroll bar."""
        return max(1, self.size.width - self.styles.scrollbar_size_vertical - 1)

    def _lay_out(self) -> dict[str, int]:
        """Returns the row of each section, by its anchor."""
        self._page_lines, rows = [], {}
        for section in sections_of(self.page):
            if self._page_lines and self._page_lines[-1]:
                self._page_lines.append(Content())
            rows[section.anchor] = len(self._page_lines)
            self._page_lines += markdown_lines(section.markdown, self._width)
        self.virtual_size = Size(self._width, len(self._page_lines))
        self.refresh()
        return rows


@lru_cache(maxsize=64)
def markdown_lines(text: str, width: int) -> tuple[Content, ...]:
    console = Console(file=io.StringIO(), width=width, theme=_THEME, legacy_windows=False)
    lines: list[Content] = []
    for segments in console.render_lines(_Page(text), pad=False):
        line = Content().join(map(_inked, segments)).rstrip()
        # Rich leaves two blank lines around a table.
        if line or (lines and lines[-1]):
            lines.append(line)
    return tuple(lines)


def _inked(segment: Segment) -> Content:
    style = segment.style or Style.null()
    ink = _INKS.get(style.color.name if style.color else "", TEXT)
    words = Content.styled(segment.text, f"bold {ink}" if style.bold else ink)
    return clickable(words, f"follow({style.link!r})") if style.link else words


class _Heading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.justify = "left"
        yield self.text


class _Code(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Padding(Text(self.text.plain.rstrip(), "cyan", overflow="fold"), (0, 0, 0, 2))


class _Table(TableElement):
    """Where columns would cut words short, each row becomes a paragraph instead."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        assert self.header
        assert self.header.row
        assert self.body
        heads, *rows = (
            [c.content for c in row.cells] for row in (self.header.row, *self.body.rows)
        )
        (table,) = super().__rich_console__(console, options)
        assert not isinstance(table, Segment)
        drawn = list(console.render(table, options))
        if not any("…" in segment.text for segment in drawn):
            yield from drawn
            return
        for first, *cells in rows:
            if len(cells) > 1:
                cells = [Text.assemble(h, " ", c) for h, c in zip(heads[1:], cells, strict=True)]
            yield Text.assemble((f"{first.plain}: ", "yellow"), Text("; ").join(cells))


class _Page(Markdown):
    elements = Markdown.elements | {
        "heading_open": _Heading,
        "fence": _Code,
        "code_block": _Code,
        "table_open": _Table,
    }

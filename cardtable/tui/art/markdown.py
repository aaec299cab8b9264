"""Markdown as lines of spans. Rich does the layout; this gives it the table's inks."""

import io
from collections.abc import Callable
from functools import lru_cache, partial

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import CodeBlock, Heading, Markdown, TableElement
from rich.padding import Padding
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from rich.theme import Theme

from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink

# Rich carries colours, not inks, so each ink travels through it as a colour's name.
_INKS = {"yellow": Ink.GOLD, "cyan": Ink.SOFT, "green": Ink.GOOD, "blue": Ink.LINE}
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


def markdown_lines(text: str, width: int, follow: Callable[[str], object]) -> list[Line]:
    """A click on a link calls `follow` with its target."""

    def span_of(segment: Segment) -> Span:
        style = segment.style or Style.null()
        ink = _INKS.get(style.color.name if style.color else "", Ink.TEXT)
        on_click = partial(follow, style.link) if style.link else None
        return Span(segment.text, ink, bool(style.bold), on_click=on_click)

    lines: list[Line] = []
    for segments in _laid_out(text, width):
        line = list(map(span_of, segments)) if any(each.text.strip() for each in segments) else []
        # Rich leaves two blank lines around a table.
        if line or (lines and lines[-1]):
            lines.append(line)
    return lines


@lru_cache(maxsize=64)
def _laid_out(text: str, width: int) -> list[list[Segment]]:
    console = Console(file=io.StringIO(), width=width, theme=_THEME, legacy_windows=False)
    return console.render_lines(_Page(text), pad=False)

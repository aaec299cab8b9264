"""Rows of centred text, which shorten and close up to fit a small terminal."""

from collections.abc import Iterator, Sequence

from textual.geometry import Offset, Region

from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink

Rows = Sequence[Sequence[Line]]
"""Each row is a list of wordings, longest first; an empty list is a blank row."""

DOT = Span(" · ", Ink.SOFT)


def said(*wordings: str, ink: Ink = Ink.SOFT, bold: bool = False) -> list[Line]:
    """One row, in a single ink."""
    return [[Span(words, ink, bold)] for words in wordings]


def placed_rows(area: Region, rows: Rows) -> Iterator[tuple[Offset, Line]]:
    """Centred, from the top of `area`. Blank rows are the first to go when room is short."""
    if len(rows) > area.height:
        rows = [row for row in rows if row]
    for y, wordings in zip(area.line_range, rows, strict=False):
        if wordings:
            line = first_that_fits(area.width - 2, *wordings)
            yield Offset(area.x + (area.width - width_of(line)) // 2, y), line


def paint_rows(canvas: Canvas, area: Region, rows: Rows) -> None:
    for (x, y), line in placed_rows(area, rows):
        canvas.line(x, y, line)

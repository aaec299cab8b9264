"""A grid of cells to draw on. Drawing off the edge is clipped, and text is never markup."""

import textwrap
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import ne, or_
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from cardtable.common.text import printable
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look, Pen

Callback = Callable[[], object]
LEFT_BUTTON, RIGHT_BUTTON = 1, 3


class Span(NamedTuple):
    """A run of text. With no `surface` it takes the one it is drawn on."""

    text: str
    ink: Ink = Ink.TEXT
    bold: bool = False
    surface: Ink | None = None
    on_click: Callback | None = None


Line = Sequence[Span]


def width_of(line: Line) -> int:
    return cell_len("".join([span.text for span in line]))


def first_that_fits(width: int, *lines: Line) -> Line:
    """Wordings from longest to shortest. If none fits, the last is cut short with an ellipsis."""
    for line in lines:
        if width_of(line) <= width:
            return line
    kept = []
    for span in lines[-1]:
        if cell_len(span.text) >= width:
            kept.append(span._replace(text=set_cell_size(span.text, max(0, width - 1)) + "…"))
            break
        kept.append(span)
        width -= cell_len(span.text)
    return kept


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(1, width), break_on_hyphens=False)


def pill(text: str, fill: Ink = Ink.HIGHLIGHT, on_click: Callback | None = None) -> Span:
    """A chip, a button or the chosen tab."""
    return Span(f" {text} ", Ink.DARK, True, fill, on_click)


class Canvas:
    def __init__(self, width: int, height: int, look: Look, surface: Ink = Ink.FELT) -> None:
        self.width, self.height, self.look = width, height, look
        blank: Pen = (Ink.TEXT, surface, False)
        self.chars = [[" "] * width for _ in range(height)]
        self.pens = [[blank] * width for _ in range(height)]
        self._hotspots: list[tuple[Region, Callback, int]] = []

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        ink: Ink = Ink.TEXT,
        bold: bool = False,
        surface: Ink | None = None,
    ) -> int:
        """Returns the column after the text."""
        cells = _cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            pen = (ink, surface or self.pens[y][start][1], bold)
            self.chars[y][start:end] = cells[start - x : end - x]
            self.pens[y][start:end] = [pen] * (end - start)
            if self.chars[y][start] == "":
                self.chars[y][start] = " "
            if end - x < len(cells) and cells[end - x] == "":
                self.chars[y][end - 1] = " "
        return x + len(cells)

    def line(self, x: int, y: int, line: Line) -> int:
        for span in line:
            end = self.text(x, y, span.text, span.ink, span.bold, span.surface)
            if span.on_click:
                self.clickable(Region(x, y, end - x, 1), span.on_click)
            x = end
        return x

    def centred(self, y: int, line: Line, within: Region | None = None) -> None:
        left, _, width, _ = self.region if within is None else within
        line = first_that_fits(width, line)
        self.line(left + (width - width_of(line)) // 2, y, line)

    def right(self, end: int, y: int, line: Line) -> int:
        """Draw so that the line stops just before column `end`. Returns where it starts."""
        start = end - width_of(line)
        self.line(start, y, line)
        return start

    def fill(self, region: Region, surface: Ink) -> None:
        for y in region.line_range:
            self.text(region.x, y, " " * region.width, surface=surface)

    def frame(self, region: Region, ink: Ink = Ink.LINE) -> None:
        x, y, width, height = region
        self.text(x, y, f"╭{'─' * (width - 2)}╮", ink)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, "│", ink)
            self.text(x + width - 1, row, "│", ink)
        self.text(x, y + height - 1, f"╰{'─' * (width - 2)}╯", ink)

    def paste(self, x: int, y: int, picture: "Canvas", width: int | None = None) -> None:
        """Copy `picture` here, or only its first `width` columns."""
        start = max(x, 0)
        end = min(x + (picture.width if width is None else min(width, picture.width)), self.width)
        if start >= end:
            return
        for row in range(max(y, 0), min(y + picture.height, self.height)):
            self.chars[row][start:end] = picture.chars[row - y][start - x : end - x]
            self.pens[row][start:end] = picture.pens[row - y][start - x : end - x]
        self._hotspots += [
            (at.translate((x, y)), click, button) for at, click, button in picture._hotspots
        ]

    def clickable(self, region: Region, on_click: Callback, button: int = LEFT_BUTTON) -> None:
        self._hotspots.append((region, on_click, button))

    def click_at(self, x: int, y: int, button: int = LEFT_BUTTON) -> Callback | None:
        """What was drawn last lies on top."""
        hits = (
            on_click
            for region, on_click, its in reversed(self._hotspots)
            if its == button and region.contains(x, y)
        )
        return next(hits, None)

    def changed_columns(self, other: "Canvas", y: int) -> range:
        """From the first cell of this row that differs in `other`, to the last."""
        if self.chars[y] == other.chars[y] and self.pens[y] == other.pens[y]:
            return range(0)
        chars, pens = map(ne, self.chars[y], other.chars[y]), map(ne, self.pens[y], other.pens[y])
        differs = list(map(or_, chars, pens))
        first, end = differs.index(True), self.width - differs[::-1].index(True)
        # A cell more at each end, so that no wide character is cut in two.
        return range(max(0, first - 1), min(self.width, end + 1))

    def strip(self, y: int) -> Strip:
        return _strip(tuple(self.chars[y]), tuple(self.pens[y]), self.look)


@lru_cache(maxsize=512)
def _strip(chars: tuple[str, ...], pens: tuple[Pen, ...], look: Look) -> Strip:
    """Rows recur from round to round, and a strip remembers how it was cut up and sent."""
    segments, start = [], 0
    for pen, run in groupby(pens):
        end = start + len(list(run))
        segments.append(Segment(look.glyphs("".join(chars[start:end])), look.style(pen)))
        start = end
    return Strip(segments, len(chars))


@lru_cache(maxsize=256)
def _cells(text: str) -> Sequence[str]:
    """One string a column: a wide character is followed by an empty one."""
    if not text.isprintable():
        text = printable(text)
    if text.isascii():
        return text
    return tuple(cell for char in text for cell in (char, "")[: cell_len(char)])

"""A grid of cells to paint on. Painting off the edge is clipped."""

from functools import lru_cache
from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from cardtable.tui.art.colours import Ink, Paint
from cardtable.tui.art.look import Look, Pen


class Canvas:
    """Each character is one cell wide: a player's own text is never painted."""

    def __init__(self, width: int, height: int, look: Look, surface: Paint = Ink.FELT) -> None:
        self.width, self.height, self.look = width, height, look
        self.surface = surface
        blank: Pen = (Ink.TEXT, surface, False)
        self.chars = [[" "] * width for _ in range(height)]
        self.pens = [[blank] * width for _ in range(height)]

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        ink: Paint = Ink.TEXT,
        bold: bool = False,
        surface: Paint | None = None,
    ) -> int:
        """Returns the next column. With no `surface`, it takes the one that it is painted on."""
        start, end = max(x, 0), min(x + len(text), self.width)
        if 0 <= y < self.height and start < end:
            pen = (ink, surface or self.pens[y][start][1], bold)
            self.chars[y][start:end] = text[start - x : end - x]
            self.pens[y][start:end] = [pen] * (end - start)
        return x + len(text)

    def fill(self, region: Region, surface: Paint) -> None:
        for y in region.line_range:
            self.text(region.x, y, " " * region.width, surface=surface)

    def frame(self, region: Region, ink: Paint = Ink.LINE) -> None:
        x, y, width, height = region
        self.text(x, y, f"╭{'─' * (width - 2)}╮", ink)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, "│", ink)
            self.text(x + width - 1, row, "│", ink)
        self.text(x, y + height - 1, f"╰{'─' * (width - 2)}╯", ink)

    def paste(self, x: int, y: int, painting: "Canvas") -> None:
        start, end = max(x, 0), min(x + painting.width, self.width)
        if start >= end:
            return
        for row in range(max(y, 0), min(y + painting.height, self.height)):
            self.chars[row][start:end] = painting.chars[row - y][start - x : end - x]
            self.pens[row][start:end] = painting.pens[row - y][start - x : end - x]

    def strip(self, y: int) -> Strip:
        return _strip(tuple(self.chars[y]), tuple(self.pens[y]), self.look)


@lru_cache(maxsize=512)
def _strip(chars: tuple[str, ...], pens: tuple[Pen, ...], look: Look) -> Strip:
    segments, start = [], 0
    for pen, run in groupby(pens):
        end = start + len(list(run))
        segments.append(Segment("".join(chars[start:end]), look.style(pen)))
        start = end
    return Strip(segments, len(chars))


EIGHTHS = " ▁▂▃▄▅▆▇█"
"""A cell filled from below, by how many eighths."""


def put_pixel(canvas: Canvas, x: int, half_row: int, ink: Paint) -> None:
    """`half_row` 0 is the top half of the first row. The cell's other half keeps its colour."""
    y, is_lower = divmod(half_row, 2)
    if not (0 <= x < canvas.width and 0 <= y < canvas.height):
        return
    char, (drawn, surface, _) = canvas.chars[y][x], canvas.pens[y][x]
    ours, theirs = "▄▀" if is_lower else "▀▄"
    other = drawn if char in (theirs, "█") else surface
    # The other half goes behind, as the terminal's own background can only be a background.
    canvas.text(x, y, ours, ink, surface=other)

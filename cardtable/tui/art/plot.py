"""A line chart, in half blocks."""

from collections.abc import Callable, Iterator, Sequence

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink

_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄"}


def draw_plot(
    canvas: Canvas,
    area: Region,
    values: Sequence[float],
    label: Callable[[float], str],
    *,
    baseline: float | None = None,
    marked: int | None = None,
    scale_if_level: tuple[float, float] | None = None,
) -> Region:
    """With a `baseline`, the line is coloured by its side of it. Returns the plotted part."""
    low, high = min(values), max(values)
    if low == high and scale_if_level:
        low, high = scale_if_level
    if baseline is not None:
        low, high = min(low, baseline), max(high, baseline)
    margin = max(len(label(value)) for value in (low, high, baseline or low)) + 1
    plot = area.shrink((0, 0, 0, margin + 1))
    if plot.width < 2 or plot.height < 1:
        return plot

    def pixel(value: float) -> int:
        share = (high - value) / (high - low) if high > low else 0.5
        return round(share * (2 * plot.height - 1))

    ticks = {pixel(value) // 2: value for value in (baseline, low, high) if value is not None}
    _draw_axis(canvas, plot, {row: label(value) for row, value in ticks.items()})
    if baseline is not None:
        canvas.text(plot.x, plot.y + pixel(baseline) // 2, "┄" * plot.width, Ink.LINE)
    cursor = None if marked is None else column_of(marked, len(values), plot.width)
    if cursor is not None:
        for y in plot.line_range:
            canvas.text(plot.x + cursor, y, "│", Ink.GOLD)
    level = None if baseline is None else pixel(baseline)
    for x, (least, most) in enumerate(_columns(values, plot.width)):
        lit = range(pixel(most), pixel(least) + 1)
        _draw_pixels(canvas, plot.x + x, plot.y, lit, None if x == cursor else level)
    return plot


def _draw_axis(canvas: Canvas, plot: Region, labels: dict[int, str]) -> None:
    for row in range(plot.height):
        canvas.text(plot.x - 1, plot.y + row, "┤" if row in labels else "│", Ink.LINE)
        canvas.right(plot.x - 2, plot.y + row, [Span(labels.get(row, ""), Ink.SOFT)])


def _draw_pixels(canvas: Canvas, x: int, top: int, lit: range, level: int | None) -> None:
    for row in range(lit.start // 2, lit[-1] // 2 + 1):
        highest = max(2 * row, lit.start)
        ink = Ink.GOLD if level is None else Ink.GOOD if highest <= level else Ink.BAD
        block = "*" if canvas.look.ascii else _BLOCKS[2 * row in lit, 2 * row + 1 in lit]
        canvas.text(x, top + row, block, ink)


def column_of(index: int, count: int, width: int) -> int:
    return round(index * (width - 1) / max(1, count - 1))


def index_at(column: int, count: int, width: int) -> int:
    return round(column * (count - 1) / max(1, width - 1))


def _columns(values: Sequence[float], width: int) -> Iterator[tuple[float, float]]:
    """The least and the most that the line reaches in each column, so no peak is averaged away."""
    last = len(values) - 1

    def at(position: float) -> float:
        index = int(position)
        return values[index] + (values[min(index + 1, last)] - values[index]) * (position - index)

    for column in range(width):
        start, end = (
            min(max(edge * last / (width - 1), 0), last) for edge in (column - 0.5, column + 0.5)
        )
        reached = [at(start), at(end), *values[int(start) + 1 : int(end) + 1]]
        yield min(reached), max(reached)

"""A line chart, a line within bands, and bars, in block characters."""

import math
from collections.abc import Callable, Iterator, Sequence

from textual.geometry import Region

from cardtable.store.settings import ThemeName
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.art.pixels import EIGHTHS

_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄"}
# What a plot of bands is made of, from the back: nothing, the outer band, the inner, the line.
_BAND_INKS = (Ink.PANEL, Ink.FELT, Ink.LINE, Ink.GOLD)
_BAND_SHADES = (Span(" "), Span("░", Ink.LINE), Span("▒", Ink.LINE), Span("●", Ink.GOLD, True))

Band = tuple[float, float]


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


def draw_bands(
    canvas: Canvas,
    plot: Region,
    columns: Sequence[tuple[float, Band, Band]],
    top: float,
    labels: dict[float, str],
) -> None:
    """Each column is a point of the line, an inner band and an outer, on a scale of 0 to `top`.

    The labels stand to the left of `plot`. Where two would share a row, the later one does.
    """
    tints = _has_tints(canvas.look)
    pixels = plot.height * (2 if tints else 1)

    def pixel(value: float) -> int:
        return max(0, min(int((1 - value / top) * pixels), pixels - 1))

    _draw_axis(canvas, plot, {pixel(at) * plot.height // pixels: labels[at] for at in labels})
    for x, (point, inner, outer) in zip(plot.column_range, columns, strict=True):
        layers = [0] * pixels
        for layer, (low, high) in enumerate((outer, inner, (point, point)), 1):
            first, last = pixel(high), pixel(low)
            layers[first : last + 1] = [layer] * (last + 1 - first)
        for row, y in enumerate(plot.line_range):
            if tints:
                upper, lower = _BAND_INKS[layers[2 * row]], _BAND_INKS[layers[2 * row + 1]]
                canvas.text(x, y, " " if upper is lower else "▀", upper, surface=lower)
            else:
                canvas.line(x, y, [_BAND_SHADES[layers[row]]])


def round_levels(top: float, most: int) -> list[float]:
    """At most so many round numbers, evenly spaced, from above 0 up to `top`."""
    power = 10.0 ** math.floor(math.log10(top / (most + 1)))
    step = next(power * size for size in (1, 2, 5, 10, 20) if top // (power * size) <= most)
    return [step * at for at in range(1, int(top // step) + 1)]


def band_swatches(look: Look) -> list[Span]:
    """How `draw_bands` shows the line, the inner band and the outer, for a key on a panel."""
    if not _has_tints(look):
        return list(_BAND_SHADES[:0:-1])
    line, *bands = _BAND_INKS[:0:-1]
    return [Span("━━", line), *(Span("  ", surface=ink) for ink in bands)]


def _has_tints(look: Look) -> bool:
    """Whether the surfaces can be told apart well enough to paint with."""
    return look.has_surfaces and look.has_pictures and look.theme is not ThemeName.CONTRAST


def draw_bar(canvas: Canvas, area: Region, share: float, ink: Ink) -> None:
    """Up from the bottom of `area`. Any share above nothing shows."""
    eighths = max(share > 0, round(8 * share * area.height))
    for row, y in enumerate(reversed(area.line_range)):
        canvas.text(area.x, y, EIGHTHS[max(0, min(eighths - 8 * row, 8))] * area.width, ink)

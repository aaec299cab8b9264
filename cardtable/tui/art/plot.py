"""The plots: a line, a line within bands, and a bar."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from textual.color import Color
from textual.geometry import Region

from cardtable.settings import ThemeName
from cardtable.tui.art.canvas import EIGHTHS, Canvas
from cardtable.tui.art.colours import Ink, Paint
from cardtable.tui.art.look import Depth, Look

# A line is drawn in Braille, which has two columns of four dots to a cell. These are their bits.
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_NO_DOTS = 0x2800
# What a plot of bands is made of, from the back: nothing, the outer band, the inner, the line.
_BAND_SHADES = ((" ", Ink.LINE), ("░", Ink.LINE), ("▒", Ink.LINE), ("●", Ink.GOLD))

Bounds = tuple[float, float]


def draw_plot(
    canvas: Canvas,
    area: Region,
    values: Sequence[float],
    label: Callable[[float], str],
    *,
    baseline: float | None = None,
    cursor: float | None = None,
    scale_if_level: Bounds | None = None,
) -> Region:
    """A line through the values, after an axis. Returns the plotted part of `area`.

    With a `baseline`, the line is coloured by its side of it. A `cursor` is a share of the way.
    """
    low, high = min(values), max(values)
    if low == high and scale_if_level:
        low, high = scale_if_level
    ticks = [low, high] if baseline is None else [baseline, min(low, baseline), max(high, baseline)]
    low, high, plot = *ticks[-2:], plot_within(area, ticks, label)
    if plot.width < 2 or plot.height < 1:
        return plot

    def dot_row(value: float) -> int:
        share = (high - value) / (high - low) if high > low else 0.5
        return round(share * (4 * plot.height - 1))

    _draw_axis(canvas, plot, {dot_row(value) // 4: label(value) for value in ticks})
    level = None if baseline is None else dot_row(baseline)
    if level is not None:
        canvas.text(plot.x, plot.y + level // 4, "┄" * plot.width, Ink.LINE)
    if cursor is not None:
        for y in plot.line_range:
            canvas.text(plot.x + round(cursor * (plot.width - 1)), y, "│", Ink.GOLD)
    reaches = _columns(values, 2 * plot.width)
    lit = [range(dot_row(most), dot_row(least) + 1) for least, most in reaches]
    _draw_dots(canvas, plot, lit, level)
    return plot


def plot_within(area: Region, ticks: Sequence[float], label: Callable[[float], str]) -> Region:
    """What an axis with these ticks leaves of `area`."""
    return area.shrink((0, 0, 0, max(len(label(value)) for value in ticks) + 2))


def thinned(values: Sequence[float], most: int) -> Sequence[float]:
    """About `most` values that draw the same line: the ends, and each stretch's low and high."""
    if len(values) <= most:
        return values
    step = math.ceil(2 * len(values) / most)
    stretches = (values[start : start + step] for start in range(0, len(values), step))
    return [values[0], *(pick(each) for each in stretches for pick in (min, max)), values[-1]]


def _draw_axis(canvas: Canvas, plot: Region, labels: dict[int, str]) -> None:
    for row, y in enumerate(plot.line_range):
        label = labels.get(row, "")
        canvas.text(plot.x - 1, y, "┤" if label else "│", Ink.LINE)
        canvas.text(plot.x - 2 - len(label), y, label, Ink.SOFT)


def _draw_dots(canvas: Canvas, plot: Region, lit: Sequence[range], level: int | None) -> None:
    """`lit` has the rows of dots in each column of them."""
    cells: dict[tuple[int, int], int] = defaultdict(int)
    inks: dict[tuple[int, int], Ink] = {}
    for column, rows in enumerate(lit):
        for row in rows:
            cell = plot.x + column // 2, plot.y + row // 4
            cells[cell] |= _DOTS[column % 2][row % 4]
            inks[cell] = Ink.GOLD if level is None else Ink.GOOD if row <= level else Ink.BAD
    # A terminal of sixteen colours may be a console, whose font has no Braille.
    has_dots = not canvas.look.ascii and canvas.look.depth is not Depth.SIXTEEN
    for cell, dots in cells.items():
        canvas.text(*cell, chr(_NO_DOTS + dots) if has_dots else "•", inks[cell], bold=True)


def _columns(values: Sequence[float], width: int) -> Iterator[Bounds]:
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
    columns: Sequence[tuple[float, Bounds, Bounds]],
    top: float,
    labels: dict[float, str],
) -> None:
    """Each column is a point of the line, an inner band and an outer, on a scale of 0 to `top`.

    The labels stand to the left of `plot`. Where two would share a row, the later one does.
    """
    tints, inks = _has_tints(canvas.look), _band_inks(canvas.look)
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
                upper, lower = inks[layers[2 * row]], inks[layers[2 * row + 1]]
                canvas.text(x, y, " " if upper is lower else "▀", upper, surface=lower)
            else:
                canvas.text(x, y, *_BAND_SHADES[layers[row]])


def round_levels(top: float, most: int) -> list[float]:
    """At most so many round numbers, evenly spaced, from above 0 up to `top`."""
    power = 10.0 ** math.floor(math.log10(top / (most + 1)))
    step = next(power * size for size in (1, 2, 5, 10, 20) if top // (power * size) <= most)
    return [step * at for at in range(1, int(top // step) + 1)]


def draw_band_key(canvas: Canvas, x: int, y: int, names: Sequence[str]) -> None:
    """Names the line, the inner band and the outer, each after a sample of it."""
    for layer, name in zip((3, 2, 1), names, strict=True):
        shade, ink = _BAND_SHADES[layer]
        if _has_tints(canvas.look):
            shade = "━" if ink is Ink.GOLD else "█"
            x = canvas.text(x, y, 2 * shade, _band_inks(canvas.look)[layer])
        else:
            x = canvas.text(x, y, 2 * shade, ink)
        x = canvas.text(x, y, f" {name}  ", Ink.SOFT)


def _band_inks(look: Look) -> tuple[Paint, ...]:
    # Pictures would show through the felt's very colour.
    outer = Color.parse(look.colours[Ink.FELT]).lighten(0.01) if look.has_pictures else Ink.FELT
    return Ink.PANEL, outer, Ink.LINE, Ink.GOLD


def _has_tints(look: Look) -> bool:
    """Whether the surfaces can be told apart well enough to paint with."""
    return look.has_surfaces and look.has_blocks and look.theme is not ThemeName.CONTRAST


def draw_bar(canvas: Canvas, area: Region, share: float, ink: Ink) -> None:
    """Up from the bottom of `area`. Any share above nothing shows."""
    eighths = max(share > 0, round(8 * share * area.height))
    for row, y in enumerate(reversed(area.line_range)):
        canvas.text(area.x, y, EIGHTHS[max(0, min(eighths - 8 * row, 8))] * area.width, ink)

"""The bankroll over time, beside the totals."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from cardtable.money import abridged, dollars, dollars_within
from cardtable.store.totals import Totals
from cardtable.tui.paint.canvas import Canvas, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.plot import draw_plot, index_at
from cardtable.tui.rooms.history.base import net_span
from cardtable.tui.rooms.history.reading import Reading

_TOTALS_WIDTH = 25
_LEAST_BESIDE = 64
_FIGURE_ROOM = 12


def paint_overview(
    canvas: Canvas, area: Region, reading: Reading, choose: Callable[[int], None]
) -> None:
    figures = _figures(reading.totals, _FIGURE_ROOM if area.width >= _LEAST_BESIDE else 8)
    if area.width >= _LEAST_BESIDE:
        chart, panel = area.split_vertical(-_TOTALS_WIDTH)
        _paint_figures(canvas, panel, figures)
        _paint_chart(canvas, chart.shrink((0, 2, 0, 0)), reading, choose)
        return
    half = len(figures) // 2
    chart, panel = area.split_horizontal(-half)
    left, right = panel.split_vertical(area.width // 2)
    _paint_figures(canvas, left, figures[:half])
    _paint_figures(canvas, right, figures[half:])
    _paint_chart(canvas, chart, reading, choose)


def _paint_chart(
    canvas: Canvas, area: Region, reading: Reading, choose: Callable[[int], None]
) -> None:
    bankrolls = reading.bankrolls
    money = dollars if max(bankrolls) < 100_000_00 else abridged
    plot = draw_plot(
        canvas,
        area,
        bankrolls,
        lambda cents: money(int(cents)),
        baseline=bankrolls[0],
        marked=reading.chosen if reading.chosen < reading.totals.rounds else None,
    )
    for column in range(plot.width):
        number = index_at(column, len(bankrolls), plot.width)
        canvas.clickable(Region(plot.x + column, plot.y, 1, plot.height), partial(choose, number))


def _figures(totals: Totals, room: int) -> list[tuple[str, Span]]:
    return [
        ("Rounds", Span(f"{totals.rounds:,}", bold=True)),
        ("Won", Span(f"{totals.won:,}")),
        ("Lost", Span(f"{totals.lost:,}")),
        ("Pushed", Span(f"{totals.pushed:,}")),
        ("Naturals", Span(f"{totals.naturals:,}")),
        ("Best run", Span(f"{totals.best_run} won")),
        ("Worst run", Span(f"{totals.worst_run} lost")),
        ("Bought in", Span(dollars_within(totals.buy_ins, room))),
        ("Wagered", Span(dollars_within(totals.wagered, room))),
        ("Net", net_span(totals.net, room)),
    ]


def _paint_figures(canvas: Canvas, panel: Region, figures: list[tuple[str, Span]]) -> None:
    canvas.fill(panel, Ink.PANEL)
    spacing = 2 if panel.height > 2 * len(figures) else 1
    top = panel.y + (panel.height - spacing * (len(figures) - 1)) // 2
    for index, (label, figure) in enumerate(figures):
        canvas.text(panel.x + 1, top + index * spacing, label, Ink.SOFT)
        canvas.right(panel.right - 1, top + index * spacing, [figure])

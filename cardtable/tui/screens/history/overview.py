"""The bankroll over time, beside the totals."""

from functools import lru_cache, partial

from textual.geometry import Region, Size

from cardtable.common.money import abridged, dollars, dollars_within
from cardtable.game.history import History
from cardtable.store.totals import Totals
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.art.plot import draw_plot, index_at
from cardtable.tui.screens.history.view import net_span

_TOTALS_WIDTH = 25
_LEAST_BESIDE = 64
_LEFT_FIGURES = 5
# A margin at each side of a panel, and a space after the label.
_PADDING = 3


def paint_overview(canvas: Canvas, area: Region, history: History) -> None:
    totals = history.totals
    if area.width >= _LEAST_BESIDE:
        figures = _figures(totals, area.width // 2)
        chart, panel = area.split_vertical(-max(_TOTALS_WIDTH, _width_of(figures)))
        _paint_figures(canvas, panel, figures)
        _paint_chart(canvas, chart.shrink((0, 2, 0, 0)), history)
        return
    counts = _figures(totals, area.width)[:_LEFT_FIGURES]
    rest = _figures(totals, area.width - _width_of(counts))[_LEFT_FIGURES:]
    chart, panel = area.split_horizontal(-_LEFT_FIGURES)
    left, right = panel.split_vertical(min(area.width // 2, area.width - _width_of(rest)))
    _paint_figures(canvas, left, counts)
    _paint_figures(canvas, right, rest)
    _paint_chart(canvas, chart, history)


def _width_of(figures: list[tuple[str, Span]]) -> int:
    return max(len(label) + len(figure.text) for label, figure in figures) + _PADDING


def _paint_chart(canvas: Canvas, area: Region, history: History) -> None:
    rounds = history.totals.rounds
    picture, plot = _drawn_chart(history, rounds, history.chosen, area.size, canvas.look)
    canvas.paste(area.x, area.y, picture)
    plot = plot.translate(area.offset)
    for column in range(plot.width):
        choose = partial(history.choose, index_at(column, rounds + 1, plot.width))
        canvas.clickable(Region(plot.x + column, plot.y, 1, plot.height), choose)


@lru_cache(maxsize=1)
def _drawn_chart(
    history: History, rounds: int, chosen: int, size: Size, look: Look
) -> tuple[Canvas, Region]:
    """Kept between redraws, since drawing it goes through every round ever played."""
    picture, bankrolls = Canvas(*size, look), history.bankrolls
    money = dollars if len(dollars(max(bankrolls), exact=True)) <= size.width // 3 else abridged
    plot = draw_plot(
        picture,
        picture.region,
        bankrolls,
        lambda cents: money(int(cents)),
        baseline=bankrolls[0],
        marked=chosen if chosen < rounds else None,
    )
    return picture, plot


def _figures(totals: Totals, width: int) -> list[tuple[str, Span]]:
    """Money is in full wherever a panel of this width can hold it."""
    room = width - _PADDING
    return [
        ("Rounds", Span(f"{totals.rounds:,}", bold=True)),
        ("Won", Span(f"{totals.won:,}")),
        ("Lost", Span(f"{totals.lost:,}")),
        ("Pushed", Span(f"{totals.pushed:,}")),
        ("Naturals", Span(f"{totals.naturals:,}")),
        ("Best run", Span(f"{totals.best_run} won")),
        ("Worst run", Span(f"{totals.worst_run} lost")),
        ("Bought in", Span(dollars_within(totals.buy_ins, room - len("Bought in")))),
        ("Wagered", Span(dollars_within(totals.wagered, room - len("Wagered")))),
        ("Net", net_span(totals.net, room - len("Net"))),
    ]


def _paint_figures(canvas: Canvas, panel: Region, figures: list[tuple[str, Span]]) -> None:
    canvas.fill(panel, Ink.PANEL)
    spacing = 2 if panel.height > 2 * len(figures) else 1
    top = panel.y + (panel.height - spacing * (len(figures) - 1)) // 2
    for index, (label, figure) in enumerate(figures):
        canvas.text(panel.x + 1, top + index * spacing, label, Ink.SOFT)
        canvas.right(panel.right - 1, top + index * spacing, [figure])

"""The plan's figures, and the plot of where its bankroll may go."""

from textual.geometry import Region

from cardtable.common.money import abridged
from cardtable.counting.figures import ROUNDS_AN_HOUR
from cardtable.counting.outlook import outlooks
from cardtable.counting.plan import Plan
from cardtable.counting.words import risk_words
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.plot import band_swatches, draw_bands, round_levels
from cardtable.tui.art.rows import said
from cardtable.tui.screens.train.plan.words import about, readings

_AXIS_WIDTH = 8
_ROWS_A_LABEL = 2


def paint_figures(canvas: Canvas, area: Region, plan: Plan) -> None:
    """Each figure over its meaning. Where rows are short, the last meanings go first."""
    figures = readings(plan, canvas.look.ascii)[: area.height]
    explained = area.height - len(figures)
    gap = int(area.height >= 3 * len(figures) - 1)
    y = area.y + max(0, area.height - (2 + gap) * len(figures) + gap) // 2
    for index, (name, value, meanings) in enumerate(figures):
        start = canvas.text(area.x, y, name, bold=True) + 1
        value = first_that_fits(area.right - start, value, value[:1])
        end = canvas.right(area.right, y, value) - 1
        canvas.text(start, y, "·" * (end - start), Ink.LINE)
        y += 1
        if index < explained:
            canvas.line(area.x, y, first_that_fits(area.width, *said(*meanings)))
            y += 1 + gap


def paint_outlook(canvas: Canvas, area: Region, plan: Plan, hours: int, onward: Callback) -> None:
    """A title, the plot, the line of ruin under it, and a key."""
    canvas.fill(area, Ink.PANEL)
    canvas.clickable(area, onward)
    inner = area.shrink((0, 1, 0, 1))
    plot = inner.shrink((1, 0, 2, _AXIS_WIDTH - 1))
    rounds = hours * ROUNDS_AN_HOUR
    columns = outlooks(plan.figures, plan.bankroll, rounds, plot.width)
    expected = columns[-1].expected
    top = max(plan.bankroll, *(column.wide[1] for column in columns))
    levels = [*round_levels(top, max(2, plot.height // _ROWS_A_LABEL)), plan.bankroll]
    draw_bands(canvas, plot, columns, top, {level: _amount(level) for level in levels})

    span = Span(f"{hours:,} hours", Ink.GOLD, True)
    ending = Span(f": {_amount(expected)} expected", Ink.SOFT)
    titles = (
        [Span("Your bankroll after ", bold=True), span, ending],
        [Span("After ", bold=True), span, ending],
        [span, ending],
    )
    canvas.line(inner.x, inner.y, first_that_fits(inner.width, *titles))
    _paint_ruin(canvas, plot, plan.figures.trip_ruin(plan.bankroll, rounds), hours)
    canvas.centred(inner.bottom - 1, first_that_fits(inner.width, *_keys(canvas)), inner)


def _paint_ruin(canvas: Canvas, plot: Region, chance: float, hours: int) -> None:
    """It is the axis of time too."""
    y = plot.bottom
    canvas.right(plot.x - 2, y, [Span("$0", Ink.BAD)])
    canvas.text(plot.x - 1, y, "└" + "─" * plot.width, Ink.BAD)
    end = canvas.right(plot.right, y, [Span(f" {about(hours)} h", Ink.SOFT)])
    risk = risk_words(chance)
    wordings = said(f" {risk} are ruined by then ", f" {risk} ruined ", ink=Ink.BAD)
    start = canvas.right(end - 1, y, first_that_fits(end - plot.x - 2, *wordings))
    half = [Span(f" {about(hours / 2)} h ", Ink.SOFT)]
    if (middle := plot.x + (plot.width + width_of(half)) // 2) < start:
        canvas.right(middle, y, half)


def _keys(canvas: Canvas) -> list[Line]:
    swatches = band_swatches(canvas.look)
    return [
        [
            part
            for swatch, words in zip(swatches, wording, strict=True)
            for part in (swatch, Span(f" {words}", Ink.SOFT))
        ]
        for wording in (
            ("expected   ", "half of players   ", "9 players in 10"),
            ("expected  ", "half  ", "9 in 10"),
        )
    ]


def _amount(cents: float) -> str:
    return abridged(100 * round(cents / 100) if cents >= 10_00 else round(cents))

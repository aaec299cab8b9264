"""The ramp as bars, over each true count's bet, edge and frequency."""

from collections.abc import Callable
from functools import cached_property, partial

from textual.geometry import Region

from cardtable.coach.count import signed_count
from cardtable.common.frozen import frozen
from cardtable.common.money import dollars_within
from cardtable.common.text import percent
from cardtable.counting.figures import figures_of_bets
from cardtable.counting.plan import Plan
from cardtable.counting.ramp import COUNTS, MAX_COUNT
from cardtable.counting.results import CountRow
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.art.plot import draw_bar
from cardtable.tui.lists import first_in_sight

_LABELS = ("Bet", "True count", "Your edge", "How often")
_BRIEF_LABELS = ("Bet", "Count", "Edge", "Often")
_LEAST_FOR_LABELS = 60
_WIDEST_CELL, _WIDEST_BET = 5, 7
# The counts in sight are centred on this one, where a ramp climbs, until the cursor leaves them.
_MIDDLE_COUNT = 3


@frozen
class RampTable:
    """A column for each count that fits in `area`, among them the `chosen` one."""

    area: Region
    plan: Plan
    chosen: int

    @cached_property
    def columns(self) -> dict[int, Region]:
        area = self.area.shrink((0, 1, 0, max(map(len, self._labels)) + self._gap))
        least = self._cell_width + self._gap
        room = min(area.width // least, len(COUNTS))
        at = COUNTS.index(self.chosen)
        first = first_in_sight(COUNTS.index(_MIDDLE_COUNT), len(COUNTS), room)
        first = max(at - room + 1, min(first, at))
        across = area.width // room
        left = area.right - across * room + self._gap // 2
        return {
            count: Region(left + index * across, area.y, across - self._gap, area.height)
            for index, count in enumerate(COUNTS[first : first + room])
        }

    @property
    def chosen_bet(self) -> Region:
        """Where the chosen count's bet is written."""
        column = self.columns[self.chosen]
        return Region(column.x, column.bottom - len(_LABELS), column.width + 1, 1)

    def paint(
        self,
        canvas: Canvas,
        choose: Callable[[int], object],
        set_share: Callable[[int, float], object],
    ) -> None:
        top = self.area.bottom - len(_LABELS)
        canvas.fill(Region(self.area.x, top + 1, self.area.width, 1), Ink.PANEL)
        for y, label in enumerate(self._labels, top):
            canvas.text(self.area.x, y, label, Ink.SOFT)
        for row in self.plan.results.rows:
            if column := self.columns.get(row.true_count):
                bars = column.shrink((0, 0, len(_LABELS), 0))
                self._paint_column(canvas, bars, row)
                canvas.clickable(column, partial(choose, row.true_count))
                for y in bars.line_range:
                    share = (bars.bottom - y) / bars.height
                    cell = Region(bars.x, y, bars.width, 1)
                    canvas.clickable(cell, partial(set_share, row.true_count, share))
        first, last = min(self.columns), max(self.columns)
        for count, x, arrow in (
            (first - 1, self.columns[first].x - self._gap, "◂"),
            (last + 1, self.area.right - 1, "▸"),
        ):
            if count in COUNTS:
                canvas.line(x, top + 1, [Span(arrow, Ink.SOFT, on_click=partial(choose, count))])

    def _paint_column(self, canvas: Canvas, bars: Region, row: CountRow) -> None:
        count, is_chosen = row.true_count, row.true_count == self.chosen
        bet, edge = self.plan.ramp.bet_at(count), _edge(row)
        ink = Ink.GOLD if is_chosen else Ink.GOOD if row.mean > 0 else Ink.LINE
        draw_bar(canvas, bars, bet / self.plan.height, ink)
        beyond = {-MAX_COUNT: "≤", MAX_COUNT: "≥"}.get(count, "")
        heading = Span(f"{beyond}{signed_count(count)} ", bold=True)
        if is_chosen:
            canvas.fill(Region(bars.x, bars.bottom + 1, bars.width, 1), Ink.HIGHLIGHT)
        cells = (
            Span(self._bet_words(count), Ink.GOLD if is_chosen else Ink.TEXT, True),
            heading._replace(ink=Ink.DARK) if is_chosen else heading,
            edge,
            Span(percent(row.frequency, 1) if row.rounds else "–", Ink.SOFT),
        )
        for y, cell in enumerate(cells, bars.bottom):
            canvas.right(bars.right - (bars.width - self._cell_width) // 2, y, [cell])

    @cached_property
    def _cell_width(self) -> int:
        return max(_WIDEST_CELL, *(len(self._bet_words(count)) for count in COUNTS))

    @property
    def _gap(self) -> int:
        return 2 if self.area.width >= _LEAST_FOR_LABELS else 1

    @property
    def _labels(self) -> tuple[str, ...]:
        return _LABELS if self.area.width >= _LEAST_FOR_LABELS else _BRIEF_LABELS

    def _bet_words(self, count: int) -> str:
        bet = self.plan.ramp.bet_at(count)
        return dollars_within(bet, _WIDEST_BET) if bet else "watch"


def paint_heading(canvas: Canvas, area: Region, lefts: list[Line], rights: list[Line]) -> None:
    """A rule along the top of `area`, between the longest wordings that fit."""
    left = first_that_fits(area.width - width_of(rights[-1]) - 2, *lefts)
    right = first_that_fits(area.width - width_of(left) - 2, *rights)
    start, end = canvas.line(area.x, area.y, left) + 1, canvas.right(area.right, area.y, right) - 1
    canvas.text(start, area.y, "─" * (end - start), Ink.LINE)


def _edge(row: CountRow) -> Span:
    """It is coloured only once its rounds are enough to tell which side has it."""
    if not row.rounds:
        return Span("–", Ink.SOFT)
    is_clear = figures_of_bets([(row._replace(frequency=1), 1)]).is_clear
    places = 1 if abs(row.mean) < 0.0995 else 0
    return Span(f"{row.mean:+.{places}%}", money_ink(row.mean) if is_clear else Ink.SOFT)

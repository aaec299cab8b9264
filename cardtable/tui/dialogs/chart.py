"""Basic strategy for the table's rules, with the hand in play marked."""

from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES, table_name
from cardtable.coach import ask
from cardtable.coach.chart import LETTERS, Chart, situation_of
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command
from cardtable.tui.paint import chart as charts
from cardtable.tui.paint.canvas import Canvas, Line, Span, pill
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

_COLUMN = charts.section_width(3) + 2


class StrategyChart(Dialog):
    def __init__(self, host: "CardtableApp", view: TableView) -> None:
        super().__init__(host)
        self.title = f"Basic strategy: {table_name(view.rules)} table"
        self._marked = situation_of(view) if legal_plays(view) else None
        self._chart: Chart | None = None
        self._top: int | None = None
        host.quick_sums.ask("chart", ask.chart, view.rules, then=self._keep)

    def size_within(self, room: Size) -> Size:
        columns = max(1, min(3, (room.width - 2) // _COLUMN))
        return Size(columns * _COLUMN + 2, min(room.height, (0, 45, 23, 20)[columns]))

    def commands(self) -> list[Command]:
        scrolls = self._last_top() > 0
        return [
            Command(("down",), partial(self._scroll, 1), "Scroll" if scrolls else "", caption="↑↓"),
            Command(("up",), partial(self._scroll, -1)),
            Command(("escape", *self.host.keymap["chart"]), self.close, "Close"),
        ]

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        if self._chart is None:
            canvas.centred(canvas.height // 2, [Span("Working out the chart…", Ink.SOFT)])
            return
        top = self._current_top()
        for index, column in enumerate(self._columns()):
            for y, line in enumerate(charts.scrolled(column, top, area.height), area.y):
                canvas.line(area.x + index * _COLUMN, y, line)
        if top < self._last_top():
            more = Span("▼", Ink.GOLD, on_click=partial(self._scroll, area.height - 1))
            canvas.right(canvas.width, area.bottom - 1, [more])

    def _inside(self) -> Size:
        return self.size_within(self.host.size - (0, 1)) - (4, 2)

    def _columns(self) -> list[list[Line]]:
        if self._chart is None:
            return [[]]
        cells = charts.play_cells(self._chart, self._marked)
        columns = charts.columns_of_sections(self._chart, self._inside().width, cells, self._marked)
        min(columns, key=len).extend(_legend() if len(columns) == 2 else [[Span("")], *_legend()])
        return columns

    def _last_top(self) -> int:
        return max(0, max(map(len, self._columns())) - self._inside().height)

    def _current_top(self) -> int:
        """Until the player scrolls, whatever brings the marked cell into sight."""
        marked = (
            y
            for column in self._columns()
            for y, line in enumerate(column)
            if any(span.surface is Ink.DARK for span in line)
        )
        top = next(marked, 0) - self._inside().height // 2 if self._top is None else self._top
        return max(0, min(top, self._last_top()))

    def _scroll(self, rows: int) -> None:
        self._top = self._current_top() + rows

    def _keep(self, chart: Chart) -> None:
        self._chart = chart


def _legend() -> list[Line]:
    entries = [
        [pill(charts.cell_text(LETTERS[play], 1), ink), Span(f" {PLAY_NAMES[play]}".ljust(8))]
        for play, ink in charts.PLAY_INKS.items()
    ]
    return [
        [Span(" "), *entries[0], *entries[1], *entries[2]],
        [Span(" "), *entries[3], *entries[4]],
        [Span(" A small letter is the second choice", Ink.SOFT)],
    ]

"""Basic strategy for the table's rules, with the hand in play marked."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES, table_name
from cardtable.coach import ask
from cardtable.coach.chart import LETTERS, Chart, situation_of
from cardtable.tui.art import chart as charts
from cardtable.tui.art.canvas import Canvas, Line, Span, pill
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import remappable
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.scrolling_canvas import ScrollingCanvas
from cardtable.tui.workers import WorkerProcess

_COLUMN = charts.section_width(3) + 2
_HEIGHT_BY_COLUMNS = {1: 43, 2: 21, 3: 18}
_FRAME_AND_KEY_BAR = Size(2, 3)


class ChartColumns(ScrollingCanvas):
    """The chart's sections side by side. Each column keeps its heading as it scrolls."""

    SURFACE = Ink.PANEL

    _columns: list[list[Line]] | None = None

    def show(self, columns: list[list[Line]]) -> None:
        self._columns = columns
        self.virtual_size = Size(0, max(map(len, columns)))
        self._scroll_to_mark()

    def on_resize(self) -> None:
        self._scroll_to_mark()

    def paint(self, canvas: Canvas) -> None:
        if self._columns is None:
            canvas.centred(canvas.height // 2, [Span("Working out the chart…", Ink.SOFT)])
            return
        for index, column in enumerate(self._columns):
            for y, line in enumerate(charts.scrolled(column, self.scroll_offset.y, canvas.height)):
                canvas.line(1 + index * _COLUMN, y, line)

    def _scroll_to_mark(self) -> None:
        for column in self._columns or ():
            for y, line in enumerate(column):
                if any(span.surface is Ink.DARK for span in line):
                    self.scroll_to_row(y - self.size.height // 2)


class StrategyChart(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Close"),
        remappable("chart", "cancel"),
    ]
    AUTO_FOCUS = "ChartColumns"

    def __init__(self, view: TableView, worker: WorkerProcess) -> None:
        super().__init__(f"Basic strategy: {table_name(view.rules)} table")
        self._marked = situation_of(view) if legal_plays(view) else None
        self._chart: Chart | None = None
        self._columns = ChartColumns()
        worker.ask("chart", ask.chart, view.rules, then=self._keep)

    def compose_panel(self) -> ComposeResult:
        yield self._columns

    def key_labels(self) -> dict[str, str]:
        scrolls = self._columns.virtual_size.height > self._inside.height
        return {} if scrolls else {"scroll_rows(1)": ""}

    def on_mount(self) -> None:
        self._lay_out()

    def on_resize(self) -> None:
        self._lay_out()

    @property
    def _inside(self) -> Size:
        width, height = self.app.size - _FRAME_AND_KEY_BAR
        count = max(1, min(3, width // _COLUMN))
        return Size(count * _COLUMN, min(height, _HEIGHT_BY_COLUMNS[count]))

    def _keep(self, chart: Chart) -> None:
        self._chart = chart
        if self.is_attached:
            self._lay_out()

    def _lay_out(self) -> None:
        width, height = self._inside
        self._columns.styles.width, self._columns.styles.height = width, height
        if self._chart:
            cells = charts.play_cells(self._chart, self._marked)
            columns = charts.columns_of_sections(self._chart, width - 2, cells, self._marked)
            gap: list[Line] = [] if len(columns) == 2 else [[Span("")]]
            min(columns, key=len).extend([*gap, *_legend()])
            self._columns.show(columns)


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

"""Basic strategy for the table's rules, with the hand in play marked. A key adds the indices."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES, table_name
from cardtable.coach import ask
from cardtable.coach.chart import LETTERS, Chart, situation_of
from cardtable.coach.indices import index_for, index_plays
from cardtable.coach.verdicts import IndexPlay
from cardtable.tui.art import chart as charts
from cardtable.tui.art.canvas import Canvas, Line, Span, pill
from cardtable.tui.art.indices import index_lists, with_indices
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import remappable
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.scrolling_canvas import ScrollingCanvas
from cardtable.tui.workers import WorkerProcess

_COLUMN = charts.section_width(3) + 2
_HEIGHT_BY_COLUMNS = {1: 43, 2: 21, 3: 18}
_BLANK: Line = [Span("")]
_SECOND_CHOICE = "A small letter is the second choice"
_NUMBERS = "+2: its colour's play, from +2 up"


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
        Binding("i", "toggle_indices", "Indices"),
        remappable("chart", "cancel"),
    ]
    AUTO_FOCUS = "ChartColumns"

    def __init__(self, view: TableView, worker: WorkerProcess, *, indices: bool = False) -> None:
        super().__init__("")
        self._view, self._worker = view, worker
        self._marked = situation_of(view) if legal_plays(view) else None
        self._chart: Chart | None = None
        self._entries: tuple[IndexPlay, ...] | None = None
        self._columns = ChartColumns()
        worker.ask("chart", ask.chart, view.rules, then=self._keep)
        self._want_indices(indices)

    def compose_panel(self) -> ComposeResult:
        yield self._columns

    def key_labels(self) -> dict[str, str]:
        scrolls = self._columns.virtual_size.height > self._room.height
        labels = {"toggle_indices": "Hide indices"} if self._wants_indices else {}
        return labels if scrolls else labels | {"scroll_rows(1)": ""}

    def action_toggle_indices(self) -> None:
        self._want_indices(not self._wants_indices)
        self._lay_out()

    def on_mount(self) -> None:
        self._lay_out()

    def on_resize(self) -> None:
        self._lay_out()

    @property
    def _room(self) -> Size:
        width, height = self.largest_inside
        return Size(max(1, min(3, width // _COLUMN)) * _COLUMN, height)

    def _want_indices(self, wanted: bool) -> None:
        self._wants_indices, rules = wanted, self._view.rules
        name = table_name(rules) if rules in TABLES.values() else "this"
        self.title = f"{'Hi-Lo indices' if wanted else 'Basic strategy'}: {name} table"
        if wanted and self._entries is None:
            self._worker.ask("chart indices", index_plays, rules, then=self._keep_indices)

    def _keep(self, chart: Chart) -> None:
        self._chart = chart
        if self.is_attached:
            self._lay_out()

    def _keep_indices(self, entries: tuple[IndexPlay, ...]) -> None:
        self._entries = entries
        if self.is_attached:
            self._lay_out()

    def _lay_out(self) -> None:
        width, height = self._room
        rows = _HEIGHT_BY_COLUMNS[width // _COLUMN]
        if self._chart:
            columns = self._columns_of(self._chart, width)
            rows = max(rows, *map(len, columns))
            self._columns.show(columns)
        self._columns.styles.width, self._columns.styles.height = width, min(height, rows)

    def _columns_of(self, chart: Chart, width: int) -> list[list[Line]]:
        rules, entries = self._view.rules, self._entries if self._wants_indices else None
        cells = charts.play_cells(chart, self._marked)
        note = "Working out the indices…" if self._wants_indices else _SECOND_CHOICE
        if entries:
            cells, note = with_indices(cells, rules, entries, self._marked), _NUMBERS
        columns = charts.columns_of_sections(chart, width - 2, cells, self._marked)
        gap = [] if len(columns) == 2 else [_BLANK]
        min(columns, key=len).extend([*gap, *_legend(note)])
        if entries:
            here = index_for(self._view, entries) if self._marked else None
            top = max(map(len, columns)) + 1
            lists = index_lists(rules, entries, len(columns), here)
            for column, listed in zip(columns, lists, strict=True):
                column.extend([*[_BLANK] * (top - len(column)), *listed])
        return columns


def _legend(note: str) -> list[Line]:
    entries = [
        [pill(charts.cell_text(LETTERS[play], 1), ink), Span(f" {PLAY_NAMES[play]}".ljust(8))]
        for play, ink in charts.PLAY_INKS.items()
    ]
    return [
        [Span(" "), *entries[0], *entries[1], *entries[2]],
        [Span(" "), *entries[3], *entries[4]],
        [Span(f" {note}", Ink.SOFT)],
    ]

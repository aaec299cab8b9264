"""The strategy chart as a grid of coloured cells: a section of it, or all three on one sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from cardtable.blackjack.actions import Play
from cardtable.coach.chart import COLUMNS, Chart, cell_label, plays_in
from cardtable.coach.verdicts import Situation
from cardtable.training.drills import ALL_CELLS, ROWS
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.widgets.painted import Painted
from cardtable.tui.widgets.words import Words

PLAY_INKS = {
    Play.HIT: Ink.WHITE_CHIP,
    Play.STAND: Ink.RED_CHIP,
    Play.DOUBLE: Ink.BLUE_CHIP,
    Play.SPLIT: Ink.GREEN_CHIP,
    Play.SURRENDER: Ink.PURPLE_CHIP,
}

_LEAST_MARGIN = 4


class Cell(NamedTuple):
    """How one cell looks. The cursor takes the place of its `lead`."""

    label: str
    fill: Ink
    lead: str = " "
    ink: Ink = Ink.DARK
    is_bold: bool = False


Cells = Mapping[Situation, Cell]


def play_cells(chart: Chart) -> dict[Situation, Cell]:
    """Each cell's play and its second choice, in the play's colour."""
    entries = {situation: chart.cell(situation) for situation in ALL_CELLS}
    return {
        situation: Cell(cell_label(entry)[:2], PLAY_INKS[plays_in(entry)[0]])
        for situation, entry in entries.items()
    }


class ChartGrid(Painted):
    """Rows of one section, under the dealer's cards if its box has a row to spare for them.

    With no section, it is that heading alone.
    """

    @dataclass
    class Clicked(Message):
        situation: Situation

    def __init__(self, section: str = "") -> None:
        super().__init__(classes=section)
        self._section = section
        self._rows: Sequence[str] = ROWS.get(section, ())
        self._cells: Cells = {}
        self._cursor: Situation | None = None

    def show(self, cells: Cells, cursor: Situation | None) -> None:
        cursor = cursor if cursor and cursor.section == self._section else None
        if (cells, cursor) != (self._cells, self._cursor):
            self._cells, self._cursor = cells, cursor
            self.refresh()

    def show_row(self, cells: Cells, cursor: Situation) -> None:
        """The cursor's row alone."""
        self._section, self._rows = cursor.section, [cursor.row]
        self.show(cells, cursor)

    def line_of(self, row: str) -> int:
        return self._top + self._rows.index(row)

    def on_click(self, event: events.Click) -> None:
        column, row = (event.x - self._margin) // self._cell_width, event.y - self._top
        if 0 <= column < len(COLUMNS) and 0 <= row < len(self._rows):
            self.post_message(
                self.Clicked(Situation(self._section, self._rows[row], COLUMNS[column]))
            )

    def paint(self, canvas: Canvas) -> None:
        if not self._cells:
            return
        cursor, margin, width = self._cursor, self._margin, self._cell_width

        def label(x: int, y: int, text: str, is_chosen: bool) -> None:
            canvas.text(x, y, text, Ink.GOLD if is_chosen else Ink.SOFT, is_chosen)

        if self._top:
            label(0, 0, self._section[:4].title().rjust(margin - 1), True)
            for column, up in enumerate(COLUMNS):
                heading = up.replace("T", "10").rjust(2)
                label(margin + column * width, 0, heading, bool(cursor and cursor.up == up))
        for y, row in enumerate(self._rows, self._top):
            label(0, y, self._name_of(row).rjust(margin - 1), bool(cursor and cursor.row == row))
            for column, up in enumerate(COLUMNS):
                cell = self._cells[situation := Situation(self._section, row, up)]
                if situation == cursor:
                    cell = Cell(cell.label, Ink.LIT_CELL, "▸", is_bold=True)
                text = (cell.lead + cell.label).ljust(width)[:width]
                canvas.text(margin + column * width, y, text, cell.ink, cell.is_bold, cell.fill)

    def _name_of(self, row: str) -> str:
        if self._section != "pairs":
            return row
        return "10,10" if row == "T" and self._margin > len("10,10") else f"{row},{row}"

    @property
    def _cell_width(self) -> int:
        return max(1, (self.size.width - _LEAST_MARGIN) // len(COLUMNS))

    @property
    def _margin(self) -> int:
        return self.size.width - len(COLUMNS) * self._cell_width

    @property
    def _top(self) -> int:
        return int(self.size.height > len(self._rows))


class ChartSheet(VerticalScroll):
    """The whole chart, with a `note` under the hard totals. It keeps the cursor in sight."""

    def __init__(self, *below: Widget, can_focus: bool) -> None:
        super().__init__(can_focus=can_focus)
        self.note = Words(classes="note")
        self._grids = {section: ChartGrid(section) for section in ROWS}
        self._headings = ChartGrid(), ChartGrid()
        self._below = below
        self._cursor: Situation | None = None

    def compose(self) -> ComposeResult:
        hard, soft, pairs = self._grids.values()
        yield HorizontalGroup(
            VerticalGroup(hard, self.note), VerticalGroup(soft, pairs), classes="columns"
        )
        yield from self._below
        yield HorizontalGroup(*self._headings, classes="columns headings")

    def show(self, cells: Cells, cursor: Situation | None) -> None:
        cursor = cursor if cursor in cells else None
        for grid in (*self._grids.values(), *self._headings):
            grid.show(cells, cursor)
        if cursor != self._cursor:
            self._cursor = cursor
            self.call_after_refresh(self._scroll_to_cursor)

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_cursor)

    def _scroll_to_cursor(self) -> None:
        if self._cursor:
            grid = self._grids[self._cursor.section]
            place = grid.query_ancestor(VerticalGroup).virtual_region.y + grid.virtual_region.y
            y = place + grid.line_of(self._cursor.row)
            with_neighbours = Region(0, y - 1, 1, 3)
            self.scroll_to_region(with_neighbours, animate=False, immediate=True)

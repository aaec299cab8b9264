"""The mastery map: the strategy chart, with each cell coloured by how well it is known."""

from dataclasses import replace
from functools import partial

from textual.geometry import Region

from cardtable.coach.chart import COLUMNS, Chart
from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.training.cells import ALL_CELLS, ROWS
from cardtable.training.schedule import Mastery
from cardtable.tui.keys import Command
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.paint import chart as charts
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.table.coach_panel import cost_words
from cardtable.tui.rooms.train.view import TrainView
from cardtable.tui.rooms.train.words import DOT

_MARKS = {
    Mastery.MASTERED: ("✓", Ink.GREEN_CHIP, "mastered"),
    Mastery.LEARNING: ("○", Ink.HIGHLIGHT, "learning"),
    Mastery.MISSED: ("✗", Ink.RED_CHIP, "missed"),
    Mastery.NEW: (" ", Ink.PANEL, "new"),
}
_GAP = 3
# The sections in each column, and the width of a cell, from the roomiest plan to the tightest.
_PLANS = (
    ((("hard",), ("soft",), ("pairs",)), 4),
    ((("hard",), ("soft", "pairs")), 4),
    ((("hard",), ("soft", "pairs")), 3),
    ((("hard", "soft", "pairs"),), 3),
)


class MasteryView(TrainView):
    TITLE = "Mastery"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._cursor = Situation("hard", "12", "2")

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), self._drill_row, "Drill this row"),
            Command(("right",), partial(self._move, 1), "Move", spare=1, caption="←↑↓→"),
            Command(("left",), partial(self._move, -1)),
            Command(("down",), partial(self._move, len(COLUMNS))),
            Command(("up",), partial(self._move, -len(COLUMNS))),
        ]

    def paint(self, canvas: Canvas, area: Region) -> None:
        chart = self.room.chart
        if chart is None:
            canvas.centred(area.y + area.height // 2, [Span("Working out the chart…", Ink.SOFT)])
            return
        plan, cell_width = next(
            (plan, width)
            for plan, width in _PLANS
            if len(plan) * (charts.section_width(width) + _GAP) - _GAP <= area.width - 2
        )
        columns = [self._column(chart, sections, cell_width) for sections in plan]
        columns[-1 if len(plan) > 2 else 0] += [[Span("")], *self._legend()]
        rows = min(max(map(len, columns)), area.height - 1)
        gap = int(area.height - rows > 2)
        top = area.y + (area.height - rows - 1 - gap) // 2
        step = charts.section_width(cell_width) + _GAP
        left = (area.width - len(plan) * step + _GAP) // 2
        for index, column in enumerate(columns):
            for y, line in enumerate(_in_sight(column, rows), top):
                canvas.line(left + index * step, y, line)
        canvas.centred(top + rows + gap, first_that_fits(area.width - 2, *self._story()))

    def _column(self, chart: Chart, sections: tuple[str, ...], width: int) -> list[Line]:
        cells, lines = partial(self._cell, chart), []
        for section in sections:
            lines.append(charts.heading_line(chart, section, width, self._cursor))
            lines += (
                charts.row_line(chart, section, row, width, cells, self._cursor)
                for row in ROWS[section]
            )
        return lines

    def _cell(self, chart: Chart, cell: Situation, width: int) -> Span:
        mastery = self.trainer.mastery(cell)
        mark, fill, _ = _MARKS[mastery]
        letters = charts.cell_text(chart.cell(cell), width - 2).ljust(width - 1)
        if cell == self._cursor:
            return Span(f"▸{letters}", Ink.GOLD, True, Ink.WELL, self._drill_row)
        ink = Ink.SOFT if mastery is Mastery.NEW else Ink.DARK
        return Span(mark + letters, ink, False, fill, partial(self._choose, cell))

    def _legend(self) -> list[Line]:
        tally = self.trainer.tally(ALL_CELLS)
        entries = [
            [Span(f" {mark} ", Ink.DARK, False, fill), Span(f"{tally[mastery]:>4} {name:<10}")]
            for mastery, (mark, fill, name) in _MARKS.items()
        ]
        return [[Span("  "), *entries[0], *entries[1]], [Span("  "), *entries[2], *entries[3]]]

    def _story(self) -> list[Line]:
        cell = self._cursor
        name = Span(situation_words(cell).capitalize(), Ink.GOLD, True)
        state = Span(_MARKS[self.trainer.mastery(cell)][2])
        facts = []
        if (memory := self.trainer.memories.get(cell)) and memory.asked:
            facts += [DOT, Span(f"{memory.right} of {memory.asked} right")]
        if slip := self.trainer.slips.get(cell):
            facts += [DOT, Span(f"cost {cost_words(slip.cost)} at the table", Ink.BAD)]
        return [[name, DOT, state, *facts], [name, DOT, state], [state]]

    def _choose(self, cell: Situation) -> None:
        self._cursor = cell

    def _move(self, cells: int) -> None:
        """Sideways within the row; up and down through the sections in turn."""
        if abs(cells) == 1:
            up = beside(COLUMNS, self._cursor.up, cells)
            self._cursor = replace(self._cursor, up=up)
        else:
            self._cursor = beside(ALL_CELLS, self._cursor, cells)

    def _drill_row(self) -> None:
        section, row = self._cursor.section, self._cursor.row
        title = f"Pairs: {row},{row}" if section == "pairs" else f"{section.title()} {row}"
        cells = [replace(self._cursor, up=up) for up in COLUMNS]
        self.room.drill_row(title.replace("T", "10"), cells)


def _in_sight(column: list[Line], rows: int) -> list[Line]:
    cursors = (y for y, line in enumerate(column) if any(s.surface is Ink.WELL for s in line))
    return charts.scrolled(column, first_in_sight(next(cursors, 0), len(column), rows), rows)

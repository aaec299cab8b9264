"""The mastery map: the strategy chart, with each cell coloured by how well it is known."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from cardtable.coach.chart import COLUMNS, Chart
from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.common.money import cost_words
from cardtable.training.cells import ALL_CELLS, ROWS
from cardtable.training.schedule import Mastery
from cardtable.tui.art import chart as charts
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT
from cardtable.tui.bindings import OFTEN
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.screens.train import MASTERY
from cardtable.tui.screens.train.view import TrainView

_MARKS = {
    Mastery.MASTERED: ("✓", Ink.GREEN_CHIP, "mastered"),
    Mastery.LEARNING: ("○", Ink.HIGHLIGHT, "learning"),
    Mastery.MISSED: ("✗", Ink.RED_CHIP, "missed"),
    Mastery.NEW: (" ", Ink.PANEL, "new"),
}
_GAP = 3
# The sections in each column, and the width of a cell, from the roomiest to the tightest.
_GROUPINGS = (
    ((("hard",), ("soft",), ("pairs",)), 4),
    ((("hard",), ("soft", "pairs")), 4),
    ((("hard",), ("soft", "pairs")), 3),
    ((("hard", "soft", "pairs"),), 3),
)


class MasteryView(TrainView):
    TITLE = MASTERY
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "drill_row", "Drill this row"),
        Binding("right", "move_across(1)", "Move", key_display="←↑↓→", group=OFTEN),
        Binding("left", "move_across(-1)"),
        Binding("down", "move_down(1)"),
        Binding("up", "move_down(-1)"),
    ]

    @dataclass
    class RowChosen(Message):
        heading: str
        cells: list[Situation]

    chart: Chart | None = None
    _cursor = Situation("hard", "12", "2")

    def action_move_across(self, step: int) -> None:
        self._cursor = replace(self._cursor, up=beside(COLUMNS, self._cursor.up, step))

    def action_move_down(self, step: int) -> None:
        """Through the sections in turn."""
        self._cursor = beside(ALL_CELLS, self._cursor, step * len(COLUMNS))

    def action_drill_row(self) -> None:
        section, row = self._cursor.section, self._cursor.row
        heading = f"Pairs: {row},{row}" if section == "pairs" else f"{section.title()} {row}"
        cells = [replace(self._cursor, up=up) for up in COLUMNS]
        self.post_message(self.RowChosen(heading.replace("T", "10"), cells))

    def paint(self, canvas: Canvas) -> None:
        chart, area = self.chart, canvas.region
        if chart is None:
            canvas.centred(area.y + area.height // 2, [Span("Working out the chart…", Ink.SOFT)])
            return
        grouping, cell_width = _grouping_for(area.width - 2)
        columns = [self._column(chart, sections, cell_width) for sections in grouping]
        columns[-1 if len(grouping) > 2 else 0] += [[Span("")], *self._legend()]
        rows = min(max(map(len, columns)), area.height - 1)
        gap = int(area.height - rows > 2)
        top = area.y + (area.height - rows - 1 - gap) // 2
        step = charts.section_width(cell_width) + _GAP
        left = (area.width - len(grouping) * step + _GAP) // 2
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
            return Span(f"▸{letters}", Ink.GOLD, True, Ink.WELL, self.action_drill_row)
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


def _grouping_for(room: int) -> tuple[tuple[tuple[str, ...], ...], int]:
    for grouping, width in _GROUPINGS:
        if len(grouping) * (charts.section_width(width) + _GAP) - _GAP <= room:
            return grouping, width
    return _GROUPINGS[-1]


def _in_sight(column: list[Line], rows: int) -> list[Line]:
    cursors = (y for y, line in enumerate(column) if any(s.surface is Ink.WELL for s in line))
    return charts.scrolled(column, first_in_sight(next(cursors, 0), len(column), rows), rows)

"""The mastery map: the strategy chart, with each cell coloured by how well it is known."""

from dataclasses import dataclass, replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from cardtable.coach.chart import COLUMNS, situations_in
from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.common.money import cost_words
from cardtable.store.grades import cost_of
from cardtable.training.drills import ALL_CELLS
from cardtable.training.schedule import Mastery
from cardtable.training.trainer import Trainer
from cardtable.tui.art.colours import Ink
from cardtable.tui.lists import next_after
from cardtable.tui.text import BAD, GOLD, SOFT, Wordings, dotted, pill, stacked, styled
from cardtable.tui.train import MASTERY
from cardtable.tui.train.menu import TrainView
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.chart_grid import Cell, Cells, ChartGrid, ChartSheet

_LOOKS = {
    Mastery.MASTERED: Cell("mastered", Ink.GREEN_CHIP, "✓"),
    Mastery.LEARNING: Cell("learning", Ink.BLUE_CHIP, "~"),
    Mastery.MISTAKEN: Cell("wrong", Ink.RED_CHIP, "✗"),
    Mastery.NEW: Cell("new", Ink.PANEL, ink=Ink.SOFT),
}


class MasteryView(TrainView):
    """Its screen hands it the table's `plays`, once the chart is worked out."""

    TITLE = MASTERY
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "drill_row", "Drill this row"),
        Binding("right", "move_across(1)", "Move", key_display="←↑↓→"),
        Binding("left", "move_across(-1)"),
        Binding("down", "move_down(1)"),
        Binding("up", "move_down(-1)"),
    ]

    @dataclass
    class RowChosen(Message):
        heading: str
        cells: list[Situation]

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        self.plays: Cells = {}
        self._cursor = Situation("hard", "12", "2")
        self._sheet = ChartSheet(can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._sheet

    def action_move_across(self, step: int) -> None:
        self._cursor = replace(self._cursor, up=next_after(COLUMNS, self._cursor.up, step))

    def action_move_down(self, step: int) -> None:
        """Through the sections in turn."""
        self._cursor = next_after(ALL_CELLS, self._cursor, step * len(COLUMNS))

    def action_drill_row(self) -> None:
        section, row = self._cursor.section, self._cursor.row
        heading = f"Pairs: {row},{row}" if section == "pairs" else f"{section.title()} {row}"
        self.post_message(self.RowChosen(heading.replace("T", "10"), situations_in(section, row)))

    def on_chart_grid_clicked(self, clicked: ChartGrid.Clicked) -> None:
        def choose() -> None:
            if clicked.situation == self._cursor:
                self.action_drill_row()
            self._cursor = clicked.situation

        attempt(self, choose)

    def update_scene(self) -> None:
        cells = {
            situation: _LOOKS[self.trainer.mastery(situation)]._replace(label=play.label[0])
            for situation, play in self.plays.items()
        }
        self._sheet.show(cells, self._cursor)
        self._sheet.note.say(*(self._story() if cells else styled(SOFT, "Working out the chart…")))

    def status(self) -> Wordings:
        """The map's legend, with how many cells are of each kind."""
        tally = self.trainer.tally(ALL_CELLS)
        keys = {
            kind: pill(look.lead, look.fill.variable)
            for kind, look in _LOOKS.items()
            if kind is not Mastery.NEW
        }
        counted = (key + f" {tally[kind]} {_LOOKS[kind].label}" for kind, key in keys.items())
        named = [key + f" {_LOOKS[kind].label}" for kind, key in keys.items()]
        return [Content(" ").join(counted), Content(" ").join(named), Content()]

    def _story(self) -> Wordings:
        cell = self._cursor
        name = Content.styled(situation_words(cell).capitalize(), GOLD)
        facts = [Content(_LOOKS[self.trainer.mastery(cell)].label.capitalize())]
        if (memory := self.trainer.memories.get(cell)) and memory.asked:
            facts.append(Content(f"{memory.right} of {memory.asked} right"))
        if made := self.trainer.mistakes.get(cell):
            cost = Content.styled(f"Cost {cost_words(cost_of(made))} at the table", BAD)
            return [stacked([name, dotted(facts), cost]), stacked([name, cost])]
        return [stacked([name, dotted(facts)])]

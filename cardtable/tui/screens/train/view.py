"""What the Train screen's views share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from cardtable.blackjack.words import table_name
from cardtable.game.trainer import Trainer
from cardtable.training.drills import Drill
from cardtable.tui.art.canvas import Line
from cardtable.tui.art.rows import said
from cardtable.tui.bindings import OFTEN
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.canvas_widget import CanvasWidget


class TrainView(View, CanvasWidget):
    """Its screen hands it a new `trainer` when the table changes."""

    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self.trainer = trainer

    def status(self) -> Sequence[Line]:
        name = table_name(self.trainer.rules)
        return said(f"For the {name} table", name)


class DrillList(TrainView):
    """A view with a row for each drill, of which one is `chosen`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start"),
        Binding("down", "move(1)", "Choose", key_display="↑↓", group=OFTEN),
        Binding("up", "move(-1)"),
    ]

    @dataclass
    class Started(Message):
        drill: Drill

    chosen = Drill.BASIC

    def drills_in_sight(self, rows: int) -> list[Drill]:
        drills = list(Drill)
        return drills[first_in_sight(drills.index(self.chosen), len(drills), rows) :][:rows]

    def choose(self, drill: Drill) -> None:
        self.chosen = drill

    def action_move(self, step: int) -> None:
        self.choose(beside(Drill, self.chosen, step))

    def action_start(self) -> None:
        self.post_message(self.Started(self.chosen))

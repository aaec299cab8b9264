"""What the Train screen's views share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardtable.blackjack.words import table_name
from cardtable.game.trainer import Trainer
from cardtable.tui.paint.canvas import Line
from cardtable.tui.rooms.train.drill import said
from cardtable.tui.rooms.views import View

if TYPE_CHECKING:
    from cardtable.tui.rooms.train.room import TrainRoom


class TrainView(View):
    room: "TrainRoom"

    @property
    def trainer(self) -> Trainer:
        return self.room.trainer

    def status(self) -> Sequence[Line]:
        name = table_name(self.trainer.rules)
        return said(f"For the {name} table", name)

"""The basic strategy drill, narrowed to one cell of the chart and its neighbours."""

from collections.abc import Sequence

from cardtable.coach.chart import INSURANCE
from cardtable.coach.verdicts import Situation
from cardtable.common.errors import IllegalActionError
from cardtable.game.trainer import Trainer
from cardtable.training.cells import cells_around
from cardtable.training.drills import Drill, why_not_drill
from cardtable.tui.screens.train import cell_place
from cardtable.tui.screens.train.strategy import StrategyDrill
from cardtable.tui.services import Services


class CellDrill(StrategyDrill):
    """The cell itself is the first question, whatever the schedule would choose."""

    def __init__(self, services: Services, trainer: Trainer, cell: Situation) -> None:
        if cell == INSURANCE and not trainer.rules.offers_insurance:
            raise IllegalActionError("This table has no insurance.")
        drill = Drill.BASIC if cell == INSURANCE else Drill(cell.section)
        if reason := why_not_drill(drill, trainer.rules):
            raise IllegalActionError(reason)
        super().__init__(services, trainer, drill, cells_around(cell))
        self._cell, self.heading = cell, cell_place(cell)

    def lessons(self) -> Sequence[Situation]:
        return self.cells if self.question else [self._cell]

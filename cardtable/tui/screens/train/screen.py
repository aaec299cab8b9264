"""The Train screen: the list of drills, the mastery map and progress."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart
from cardtable.coach.verdicts import Situation
from cardtable.common.errors import IllegalActionError
from cardtable.game.skills import skills_of
from cardtable.game.trainer import Trainer
from cardtable.store.settings import CountMode
from cardtable.training.cells import ALL_CELLS, cells_of
from cardtable.training.drills import Drill, why_not_drill
from cardtable.tui.messages import ChangeSettings, GoTo
from cardtable.tui.screens.train import DRILL_PLACES, cell_place
from cardtable.tui.screens.train.mastery import MasteryView
from cardtable.tui.screens.train.menu import MenuView
from cardtable.tui.screens.train.mistakes import find_indices, find_mistakes, stop_finding
from cardtable.tui.screens.train.plan.view import PlanView
from cardtable.tui.screens.train.progress import ProgressView
from cardtable.tui.screens.train.view import DrillList
from cardtable.tui.screens.views import ViewsScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import attempt

if TYPE_CHECKING:
    from cardtable.tui.screens.train.drill import DrillScreen

_TABLE_CHANGED = "The table's rules changed, so the drill has ended."
_CELL_PLACES = {cell_place(cell): cell for cell in (*ALL_CELLS, INSURANCE)}


class TrainScreen(ViewsScreen):
    """The drills are imported as they are started, to keep the list quick."""

    TAB = Tab.TRAIN
    MANUAL_PAGE = "training"

    def __init__(self, services: Services) -> None:
        self.trainer = trainer = Trainer(services.game.record, services.game.view.rules)
        self._map = MasteryView(trainer)
        progress = ProgressView(
            trainer, lambda: skills_of(services.game.record, services.settings.standard)
        )
        self._train_views = (MenuView(trainer), self._map, progress)
        super().__init__(services, *self._train_views, PlanView(services))

    def arrive(self) -> None:
        self._catch_up()
        if self._map.chart is None:
            # This also starts the coach, so that it is ready for the first answer.
            worker = self.services.quick_worker
            worker.ask("train chart", ask.chart, self.trainer.rules, then=self._keep_chart)
        find_mistakes(self.services, self.trainer, self._find_indices, self._catch_up)

    def depart(self) -> None:
        super().depart()
        stop_finding(self.services)

    def settings_changed(self) -> None:
        self.arrive()

    def go_to(self, place: str) -> None:
        if place in DRILL_PLACES:
            self._start(DRILL_PLACES[place])
        elif place in _CELL_PLACES:
            from cardtable.tui.screens.train.cell import CellDrill

            self._catch_up()
            self._open(CellDrill(self.services, self.trainer, _CELL_PLACES[place]), Tab.HISTORY)
        else:
            super().go_to(place)

    def on_drill_list_started(self, started: DrillList.Started) -> None:
        attempt(self, partial(self._start, started.drill))

    def on_mastery_view_row_chosen(self, row: MasteryView.RowChosen) -> None:
        attempt(self, partial(self._drill_row, row.heading, row.cells))

    def _start(self, drill: Drill) -> None:
        from cardtable.tui.screens.train.countdown import CountdownDrill
        from cardtable.tui.screens.train.indices import IndexDrill
        from cardtable.tui.screens.train.strategy import StrategyDrill
        from cardtable.tui.screens.train.true_count import TrueCountDrill

        self._catch_up()
        services, trainer = self.services, self.trainer
        if reason := why_not_drill(drill, trainer.rules):
            raise IllegalActionError(reason)
        match drill:
            case Drill.COUNTDOWN:
                self._open(CountdownDrill(services, trainer))
            case Drill.TRUE_COUNT:
                self._open(TrueCountDrill(services, trainer))
            case Drill.INDICES:
                self._open(IndexDrill(services, trainer))
            case Drill.TABLE_COUNT:
                self.post_message(GoTo(Tab.BLACKJACK))
                self.post_message(ChangeSettings({"count": CountMode.QUIZ}))
            case _:
                self._open(StrategyDrill(services, trainer, drill, cells_of(drill, trainer.rules)))

    def _drill_row(self, heading: str, cells: Sequence[Situation]) -> None:
        from cardtable.tui.screens.train.strategy import StrategyDrill

        drill = StrategyDrill(self.services, self.trainer, Drill(cells[0].section), cells)
        drill.heading = heading
        self._open(drill)

    def _open(self, drill: "DrillScreen", came_from: Tab | None = None) -> None:
        def ended(_: None) -> None:
            if drill.has_table_changed:
                self.notice = _TABLE_CHANGED
                self.redraw()
            elif came_from:
                self.post_message(GoTo(came_from))

        self.app.push_screen(drill, ended)

    def _follow_table(self) -> None:
        game = self.services.game
        if self.trainer.rules != game.view.rules:
            self.trainer, self._map.chart = Trainer(game.record, game.view.rules), None
            for view in self._train_views:
                view.trainer = self.trainer

    def _catch_up(self) -> None:
        self._follow_table()
        self.trainer.catch_up(self.services.settings.standard)
        self.view.arrive()

    def _find_indices(self) -> None:
        self._catch_up()
        if why_not_drill(Drill.INDICES, self.trainer.rules) is None:
            find_indices(self.services, self.trainer, self.redraw)

    def _keep_chart(self, chart: Chart) -> None:
        self._map.chart = chart

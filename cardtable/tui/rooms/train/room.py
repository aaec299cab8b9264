"""The Train screen: the list of drills, the mastery map and progress."""

from collections.abc import Sequence
from functools import partial

from cardtable.coach import ask
from cardtable.coach.chart import Chart
from cardtable.coach.verdicts import Situation
from cardtable.errors import IllegalActionError
from cardtable.game.trainer import Trainer
from cardtable.store.settings import CountMode
from cardtable.training.cells import cells_of
from cardtable.training.drills import Drill, why_not_drill
from cardtable.tui.grader import stop_grading
from cardtable.tui.paint.canvas import Callback
from cardtable.tui.rooms.tabs import Tab
from cardtable.tui.rooms.train.countdown import CountdownDrill
from cardtable.tui.rooms.train.indices import IndexDrill
from cardtable.tui.rooms.train.mastery import MasteryView
from cardtable.tui.rooms.train.menu import MenuView
from cardtable.tui.rooms.train.mistakes import find_mistakes
from cardtable.tui.rooms.train.progress import ProgressView
from cardtable.tui.rooms.train.strategy import StrategyDrill
from cardtable.tui.rooms.train.true_count import TrueCountDrill
from cardtable.tui.rooms.train.words import NAMES
from cardtable.tui.rooms.views import RoomOfViews


class TrainRoom(RoomOfViews):
    MANUAL_PAGE = "training"

    def __init__(self) -> None:
        super().__init__()
        self.views = (MenuView(self), MasteryView(self), ProgressView(self))
        self.chart: Chart | None = None
        self._trainer: Trainer | None = None

    @property
    def trainer(self) -> Trainer:
        game = self.host.game
        if self._trainer is None or self._trainer.rules != game.view.rules:
            self._trainer, self.chart = Trainer(game.record, game.view.rules), None
        return self._trainer

    def arrive(self) -> None:
        self._catch_up()
        if self.chart is None:
            # This also starts the coach, so that it is ready for the first answer.
            self.host.quick_sums.ask("train chart", ask.chart, self.trainer.rules, then=self._keep)
        find_mistakes(self.host, self._catch_up)

    def depart(self) -> None:
        stop_grading(self.host)

    def settings_changed(self) -> None:
        self.arrive()

    def destinations(self) -> dict[str, Callback]:
        drills = {f"{NAMES[drill]} drill": partial(self.start, drill) for drill in Drill}
        return super().destinations() | drills

    def start(self, drill: Drill) -> None:
        host, trainer = self.host, self.trainer
        if reason := why_not_drill(drill, trainer.rules):
            raise IllegalActionError(reason)
        match drill:
            case Drill.COUNTDOWN:
                host.enter(CountdownDrill(trainer))
            case Drill.TRUE_COUNT:
                host.enter(TrueCountDrill(trainer))
            case Drill.INDICES:
                host.enter(IndexDrill(trainer))
            case Drill.TABLE_COUNT:
                host.show_tab(Tab.BLACKJACK)
                host.change_settings(count=CountMode.QUIZ)
            case _:
                host.enter(StrategyDrill(drill, trainer, cells_of(drill, trainer.rules)))

    def drill_row(self, title: str, cells: Sequence[Situation]) -> None:
        room = StrategyDrill(Drill(cells[0].section), self.trainer, cells)
        room.title = title
        self.host.enter(room)

    def _catch_up(self) -> None:
        self.trainer.catch_up(self.host.settings.standard)
        self.view.arrive()

    def _keep(self, chart: Chart) -> None:
        self.chart = chart

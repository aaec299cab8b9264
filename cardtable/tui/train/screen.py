"""The Train screen: its four views, and the way into each drill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart
from cardtable.coach.verdicts import Situation
from cardtable.common.errors import IllegalActionError
from cardtable.common.jobs import Job
from cardtable.settings import CountMode
from cardtable.training.casino import PACES, Terms, company_at, plain_ramp
from cardtable.training.drills import ALL_CELLS, Drill, cells_around, cells_of, why_not_drill
from cardtable.training.trainer import Trainer
from cardtable.tui.messages import ChangeSettings, GoTo
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.train import DRILL_PLACES, FINDING, TABLE_CHANGED, cell_place
from cardtable.tui.train.casino import CasinoScreen
from cardtable.tui.train.casino_pages import CasinoTerms
from cardtable.tui.train.counting import CountdownDrill, TrueCountDrill
from cardtable.tui.train.drill import STYLE_SHEETS
from cardtable.tui.train.indices import IndexDrill
from cardtable.tui.train.mastery import MasteryView
from cardtable.tui.train.menu import DrillChooser, MenuView
from cardtable.tui.train.plan.view import PlanView
from cardtable.tui.train.progress import ProgressView
from cardtable.tui.train.strategy import StrategyDrill
from cardtable.tui.views import ViewsScreen
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.chart_grid import play_cells

_CELL_PLACES = {cell_place(cell): cell for cell in (*ALL_CELLS, INSURANCE)}
_USUAL_COMPANY = 2


class TrainScreen(ViewsScreen):
    TAB = Tab.TRAIN
    MANUAL_PAGE = "training"
    CSS_PATH = [*STYLE_SHEETS, "plan/plan.tcss"]  # noqa: RUF012

    def __init__(self, services: Services) -> None:
        self.trainer = trainer = Trainer(services.game.save, services.game.view.rules)
        self._map = MasteryView(trainer)
        self._train_views = (MenuView(trainer), self._map, ProgressView(trainer, services))
        super().__init__(services, *self._train_views, PlanView(services))

    def arrive(self) -> None:
        self._catch_up()
        if not self._map.plays:
            # This also starts the coach, so that it is ready for the first answer.
            worker = self.services.quick_worker
            worker.ask("train chart", ask.chart, self.trainer.rules, then=self._keep_chart)
        self.services.slow_worker.work_through(FINDING, self._searching())

    def depart(self) -> None:
        super().depart()
        self.services.slow_worker.forget(FINDING)

    def settings_changed(self) -> None:
        self.arrive()

    def go_to(self, place: str) -> None:
        if place == TABLE_CHANGED:
            raise IllegalActionError(place)
        if place in DRILL_PLACES:
            self._start(DRILL_PLACES[place])
        elif place in _CELL_PLACES:
            self._drill_around(_CELL_PLACES[place])
        else:
            super().go_to(place)

    def on_drill_chooser_started(self, started: DrillChooser.Started) -> None:
        attempt(self, partial(self._start, started.drill))

    def on_mastery_view_row_chosen(self, row: MasteryView.RowChosen) -> None:
        attempt(self, partial(self._drill_row, row.heading, row.cells))

    def _start(self, drill: Drill) -> None:
        self._catch_up()
        services, trainer = self.services, self.trainer
        if reason := why_not_drill(drill, trainer.rules):
            raise IllegalActionError(reason)
        match drill:
            case Drill.COUNTDOWN:
                self.open_over(CountdownDrill(services, trainer))
            case Drill.TRUE_COUNT:
                self.open_over(TrueCountDrill(services, trainer))
            case Drill.INDICES:
                self.open_over(IndexDrill(services, trainer))
            case Drill.TABLE_COUNT:
                self.post_message(GoTo(Tab.PLAY))
                self.post_message(ChangeSettings({"count": CountMode.QUIZ}))
            case Drill.CASINO:
                self._brief()
            case _:
                self.open_over(
                    StrategyDrill(services, trainer, drill, cells_of(drill, trainer.rules))
                )

    def _brief(self) -> None:
        """It offers the last test's pace, and the company of the player's own table."""
        game, last = self.services.game, self.trainer.answers(Drill.CASINO, 1)
        rules = game.view.rules
        adopted = game.save.ramps.adopted(rules)
        others = min(game.view.other_players or _USUAL_COMPANY, company_at(rules)[-1])
        terms = Terms(rules, adopted or plain_ramp(rules), others=others)
        if last and last[0].pace in PACES:
            terms = replace(terms, pace=last[0].pace)
        self.ask(
            CasinoTerms(terms, is_adopted=adopted is not None),
            lambda agreed: self.open_over(CasinoScreen(self.services, agreed)),
        )

    def _drill_row(self, heading: str, cells: Sequence[Situation]) -> None:
        drill = StrategyDrill(self.services, self.trainer, Drill(cells[0].section), cells)
        drill.heading = heading
        self.open_over(drill)

    def _drill_around(self, cell: Situation) -> None:
        """For a mistake in History, to which the drill leads back."""
        self._catch_up()
        rules = self.trainer.rules
        if cell == INSURANCE and not rules.offers_insurance:
            raise IllegalActionError("This table has no insurance.")
        kind = Drill.BASIC if cell == INSURANCE else Drill(cell.section)
        if reason := why_not_drill(kind, rules):
            raise IllegalActionError(reason)
        drill = StrategyDrill(self.services, self.trainer, kind, cells_around(cell), first=cell)
        drill.heading = cell_place(cell)
        drill.came_from = Tab.HISTORY
        self.open_over(drill)

    def _catch_up(self) -> None:
        game = self.services.game
        if self.trainer.rules != game.view.rules:
            self.trainer, self._map.plays = Trainer(game.save, game.view.rules), {}
            for view in self._train_views:
                view.trainer = self.trainer
        self.trainer.catch_up(self.services.settings.standard)
        self.view.arrive()

    def _searching(self) -> Iterator[Job]:
        trainer, standard = self.trainer, self.services.settings.standard
        yield from trainer.finding_mistakes(standard)
        self.view.arrive()
        if why_not_drill(Drill.INDICES, trainer.rules) is None:
            yield from trainer.finding_indices(standard)
            self.view.arrive()

    def _keep_chart(self, chart: Chart) -> None:
        self._map.plays = play_cells(chart)

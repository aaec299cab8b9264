"""The basic strategy drill. The coach grades each answer, as it would at the table."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import play_names
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart, plays_in, situation_of
from cardtable.coach.grading import habit_words, judge_by_chart, worths
from cardtable.coach.verdicts import Situation
from cardtable.common.money import cost_words, dollars, signed
from cardtable.common.text import plural
from cardtable.store.grades import cost_of
from cardtable.training.drills import Drill, telling_rules
from cardtable.training.hands import USUAL_SIZES, GradedPlay, grade_by_advice, grade_by_chart
from cardtable.training.schedule import Mastery, asks_insurance, surrender_turn
from cardtable.training.trainer import Trainer
from cardtable.tui.lists import ever_fewer
from cardtable.tui.services import Services
from cardtable.tui.text import (
    GOLD,
    SOFT,
    TEXT,
    Wordings,
    stacked,
    styled,
    tick_or_cross,
)
from cardtable.tui.train import FINDING
from cardtable.tui.train.drill import verdict
from cardtable.tui.train.hand_drill import (
    Explanation,
    HandDrill,
    figure_row,
    reason_wordings,
)
from cardtable.tui.widgets.chart_grid import ChartGrid, play_cells


class StrategyDrill(HandDrill):
    """The first hand waits for charts and ungraded rounds, since mistakes come first.

    A cell that is given as `first` is asked before those, whatever the schedule would choose.
    """

    def __init__(
        self,
        services: Services,
        trainer: Trainer,
        drill: Drill,
        cells: Sequence[Situation],
        first: Situation | None = None,
    ) -> None:
        self._row = ChartGrid()
        super().__init__(services, trainer, drill, cells, self._row)
        self._first = first
        self._chart: Chart | None = None

    def resume(self) -> None:
        jobs = self.trainer.finding_mistakes(self.services.settings.standard)
        self.services.slow_worker.work_through(FINDING, jobs, self.action_begin)
        if self._chart is None:
            worker = self.services.quick_worker
            worker.ask("drill chart", ask.chart, self.trainer.rules, then=self._keep_chart)

    def next_cell(self) -> Situation:
        trainer, drill = self.trainer, self.drill
        cells: Sequence[Situation] = self.cells
        if self._first:
            cells = cells if self.asked else [self._first]
        elif drill is Drill.SURRENDER and self._chart and not trainer.mistakes_in(drill):
            cells = surrender_turn(cells, self._chart, self.stream)
        elif asks_insurance(drill, trainer.rules, trainer.mastery(INSURANCE)):
            cells = [*cells, INSURANCE]
        return trainer.next_cell(cells, self.asked, self.stream)

    def pose(self, cell: Situation) -> TableView:
        # Only two cards may surrender.
        sizes = (2,) if self.drill is Drill.SURRENDER else USUAL_SIZES
        return self.trainer.hand_for(cell, self.stream, sizes)

    def grade(self, view: TableView, play: Play) -> GradedPlay | None:
        if self.advice:
            return grade_by_advice(view, play, self.advice)
        return grade_by_chart(view, play, self._chart)

    def mastery(self, cell: Situation) -> Mastery:
        return self.trainer.mastery(cell)

    def tally(self) -> Counter[Mastery]:
        return self.trainer.tally(self.cells)

    def update_scene(self) -> None:
        if self.question and self.graded:
            cell = situation_of(self.question)
            if self._chart and cell != INSURANCE:
                self._row.show_row(play_cells(self._chart), cell)
            else:
                self._row.show({}, None)
        super().update_scene()

    def waiting(self) -> Wordings:
        if self.trainer.charts_wanted:
            return styled(SOFT, "Comparing the charts of your tables…", "Comparing charts…")
        rounds = plural(self.trainer.ungraded, "round")
        return styled(SOFT, f"Looking for mistakes in {rounds} at the table…", f"Grading {rounds}…")

    def printed(self, view: TableView) -> Wordings:
        return styled(SOFT, *map(" · ".join, ever_fewer(telling_rules(view.rules))))

    def story(self, view: TableView) -> Sequence[str]:
        if not (made := self.trainer.mistakes.get(situation_of(view))):
            return []
        times = "" if len(made) == 1 else f" {len(made)} times"
        told = f"You misplayed this at the table{times}"
        cost = cost_words(cost_of(made))
        return [f"{told}, costing an expected {cost}.", f"{told}.", "Misplayed at the table."]

    def explanation(self, view: TableView, graded: GradedPlay) -> Explanation:
        assert self.advice
        cell, even_money = situation_of(view), is_even_money(view)
        names = play_names(even_money)
        taught, played = names[graded.taught], names[graded.played].lower()
        mistake = judge_by_chart(view, graded.played, self.advice)
        barred = self._barred_play(view)
        if mistake is None:
            fine, says = f"{played} is no worse", f"says {taught.lower()}."
            return Explanation(
                verdict(True, f"With these very cards, {fine}", f"Here, {fine}"),
                styled(TEXT, f"The chart goes by the total, and {says}", f"The chart {says}"),
                styled(SOFT, f"Only two cards may {barred}, so {graded.taught}.") if barred else [],
            )
        leads = [f"{taught}, not {played}"]
        if barred:
            leads = [f"{lead}: only two cards may {barred}" for lead in (*leads, taught)]
        if cell == INSURANCE:
            never = "take even money" if even_money else "insure"
            leads = [f"{leads[0]}: without a count, never {never}", *leads]
        cost = f"costs {cost_words(mistake.cost)} on a {dollars(view.opening_bet)} bet."
        doing = habit_words(cell, graded.played, even_money).capitalize()
        return Explanation(
            verdict(False, *leads),
            styled(TEXT, f"{doing} {cost}", f"That {cost}"),
            reason_wordings(mistake.reason),
        )

    def figures(self, view: TableView, graded: GradedPlay) -> Content:
        assert self.advice
        signs = {
            graded.played: tick_or_cross(graded.right),
            graded.taught: ("▸", GOLD),
        }
        names = play_names(is_even_money(view))
        rows = [figure_row("Worth", f"per {dollars(view.opening_bet)}", SOFT)]
        for play, cents in worths(view, self.advice).items():
            sign, style = signs.get(play, (" ", TEXT))
            rows.append(figure_row(f"{sign} {names[play]}", signed(cents, exact=True), style))
        return stacked(rows)

    def _barred_play(self, view: TableView) -> Play | None:
        """The chart's first choice, if the hand has too many cards for it."""
        cell = situation_of(view)
        if self._chart is None or cell == INSURANCE:
            return None
        first = plays_in(self._chart.cell(cell))[0]
        return None if first is self._chart.play_for(view) else first

    def _keep_chart(self, chart: Chart) -> None:
        self._chart = chart

"""The basic strategy drill. The coach marks each answer, as it would at the table."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart, plays_in, situation_of
from cardtable.coach.grading import habit_words, judge
from cardtable.coach.verdicts import Advice, Situation, Standard
from cardtable.common.money import cost_words, dollars, signed
from cardtable.common.text import plural
from cardtable.game.trainer import Trainer
from cardtable.training.drills import Drill
from cardtable.training.hands import USUAL_SIZES
from cardtable.training.lessons import asks_insurance, surrender_turn
from cardtable.training.marking import Marking, mark_by_advice, mark_by_chart
from cardtable.training.words import telling_rules
from cardtable.tui.art import chart as charts
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import Rows, said
from cardtable.tui.bindings import SOMETIMES, remappable
from cardtable.tui.screens.train.hand_layout import HandLayout, paint_panel
from cardtable.tui.screens.train.mistakes import find_mistakes, rounds_to_search
from cardtable.tui.screens.train.plays import PlayDrill
from cardtable.tui.screens.train.words import question_of, verdict
from cardtable.tui.services import Services
from cardtable.tui.widgets.felt.coach_panel import reason_lines


class StrategyDrill(PlayDrill):
    """The first hand waits for charts and ungraded rounds, since mistakes come first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        # Listed again, so that the plays come first in the key bar.
        *PlayDrill.BINDINGS,
        remappable("chart", "chart", "Chart", SOMETIMES),
    ]

    def __init__(
        self, services: Services, trainer: Trainer, drill: Drill, cells: Sequence[Situation]
    ) -> None:
        super().__init__(services, trainer, drill, cells)
        self._chart: Chart | None = None
        self._advice: Advice | None = None
        # Its own topic, so that an answer is still marked after the player has left.
        self._topic = f"drill advice {id(self)}"

    def resume(self) -> None:
        find_mistakes(self.services, self.trainer, self.action_begin)
        if self._chart is None:
            self.services.quick_worker.ask(
                "drill chart", ask.chart, self.trainer.rules, then=self._keep
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "chart":
            return self.marking is not None
        return super().check_action(action, parameters)

    def action_chart(self) -> None:
        from cardtable.tui.dialogs.chart import StrategyChart

        assert self.question
        self.app.push_screen(StrategyChart(self.question, self.services.quick_worker))

    def lessons(self) -> Sequence[Situation]:
        if self.drill is Drill.SURRENDER and self._chart and not self.trainer.slips_in(self.drill):
            return surrender_turn(self.cells, self._chart, self.stream)
        wanted = asks_insurance(self.drill, self.trainer.rules, self.trainer.mastery(INSURANCE))
        return [*self.cells, INSURANCE] if wanted else self.cells

    def pose(self, cell: Situation) -> TableView:
        # Only two cards may surrender.
        sizes = (2,) if self.drill is Drill.SURRENDER else USUAL_SIZES
        view = self.trainer.hand_for(cell, self.stream, sizes)
        self._advice = None
        self._consult(view)
        return view

    def mark(self, view: TableView, play: Play) -> Marking | None:
        if self._advice:
            return mark_by_advice(view, play, self._advice)
        marking = mark_by_chart(view, play, self._chart)
        if marking is None and not self.services.quick_worker.busy:
            # The worker failed, and the player has been told.
            self._consult(view)
        return marking

    def printed(self, view: TableView) -> list[Line]:
        rules = telling_rules(view.rules)
        return said(*(" · ".join(rules[:kept]) for kept in range(len(rules), 0, -1)))

    def prompt(self, view: TableView) -> list[Line]:
        asking = question_of(view)
        slip = self.trainer.slips.get(situation_of(view))
        if slip is None:
            return [[asking]]
        cost, times = cost_words(slip.cost), "" if slip.times == 1 else f" {slip.times} times"
        stories = (
            f"You misplayed this at the table{times}, costing an expected {cost}. ",
            f"Missed at the table{times}. ",
            "From the table. ",
        )
        return [[Span(story, Ink.GOLD), asking] for story in stories]

    def explanation(self, view: TableView, marking: Marking, width: int) -> Rows:
        assert self._advice
        cell, taught = situation_of(view), PLAY_NAMES[marking.taught]
        played = PLAY_NAMES[marking.played].lower()
        mistake = judge(view, marking.played, self._advice, Standard.BASIC)
        barred = self._barred_play(view)
        if mistake is None:
            lead = verdict(True, f"With these very cards, {played} is no worse")
            rule = f"The chart goes by the total, and says {taught.lower()}."
            heading: list[Line] = [[lead], [verdict(True, f"Here, {played} is no worse")]]
            return [
                heading,
                said(rule, f"The chart says {taught.lower()}."),
                *self._row(view, width),
                said(f"Only two cards may {barred}, so {marking.taught}.") if barred else [],
            ]
        leads = [f"{taught}, not {played}"]
        if barred:
            leads = [f"{lead}: only two cards may {barred}" for lead in (*leads, taught)]
        cost = f"costs {cost_words(mistake.cost)} on a {dollars(view.opening_bet)} bet."
        doing = habit_words(cell, marking.played).capitalize()
        return [
            [[verdict(False, lead)] for lead in leads],
            said(f"{doing} {cost}", f"That {cost}", ink=Ink.TEXT),
            reason_lines(mistake.reason),
            *self._row(view, width),
        ]

    def waiting(self) -> list[Line]:
        if self.trainer.charts_wanted:
            return said("Comparing the charts of your tables…", "Comparing charts…")
        rounds = plural(rounds_to_search(self.services), "round")
        return said(f"Looking for mistakes in {rounds} at the table…", f"Grading {rounds}…")

    def paint_question(self, canvas: Canvas, layout: HandLayout, view: TableView) -> None:
        super().paint_question(canvas, layout, view)
        if self.marking and self._advice and layout.right:
            paint_panel(canvas, layout.right, _worth_rows(view, self._advice, self.marking))

    def _row(self, view: TableView, width: int) -> Rows:
        cell = situation_of(view)
        if cell == INSURANCE:
            return [said("Without a count, never insure.")]
        if self._chart is None:
            return []
        across = 4 if charts.section_width(4) < width - 2 else 3
        cells = charts.play_cells(self._chart, cell, charts.lit_cell)
        return [
            [charts.heading_line(self._chart, cell.section, across, cell)],
            [charts.row_line(self._chart, cell.section, cell.row, across, cells, cell)],
        ]

    def _barred_play(self, view: TableView) -> Play | None:
        """The chart's first choice, if the hand has too many cards for it."""
        cell = situation_of(view)
        if self._chart is None or cell == INSURANCE:
            return None
        first = plays_in(self._chart.cell(cell))[0]
        return None if first is self._chart.play_for(view) else first

    def _consult(self, view: TableView) -> None:
        self.services.quick_worker.ask(self._topic, ask.advise, view, then=self._hear)

    def _hear(self, advice: Advice) -> None:
        self._advice = advice
        self.take_keys()

    def _keep(self, chart: Chart) -> None:
        self._chart = chart


def _worth_rows(view: TableView, advice: Advice, marking: Marking) -> list[tuple[Line, Line]]:
    per_bet = Span(f"per {dollars(view.opening_bet)}", Ink.SOFT)
    rows: list[tuple[Line, Line]] = [([Span("Worth", Ink.SOFT)], [per_bet])]
    marks = {
        marking.played: ("✓", Ink.GOOD) if marking.right else ("✗", Ink.BAD),
        marking.taught: ("▸", Ink.GOLD),
    }
    for play in sorted(advice.values, key=lambda play: -advice.values[play]):
        mark, ink = marks.get(play, (" ", Ink.TEXT))
        worth = signed(round(advice.values[play] * view.opening_bet), exact=True)
        rows.append(([Span(f"{mark} {PLAY_NAMES[play]}", ink, play in marks)], [Span(worth, ink)]))
    return rows

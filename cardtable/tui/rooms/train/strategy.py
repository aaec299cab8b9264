"""The basic strategy drill. The coach marks each answer, as it would at the table."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import PLAY_NAMES, rules_words
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, Chart, plays_in, situation_of
from cardtable.coach.grading import habit_words, judge
from cardtable.coach.verdicts import Advice, Situation, Standard
from cardtable.game.trainer import Trainer
from cardtable.money import dollars, signed
from cardtable.text import plural
from cardtable.training.drills import Drill
from cardtable.training.schedule import Mastery
from cardtable.tui.dialogs import openers
from cardtable.tui.grader import stop_grading
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint import chart as charts
from cardtable.tui.paint.canvas import Canvas, Line, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.table.coach_panel import cost_words
from cardtable.tui.rooms.train.drill import Rows, paint_rows, said
from cardtable.tui.rooms.train.layout import Layout, layout_for, paint_panel
from cardtable.tui.rooms.train.mistakes import find_mistakes, rounds_to_search
from cardtable.tui.rooms.train.plays import Marking, PlayDrill
from cardtable.tui.rooms.train.words import verdict


class StrategyDrill(PlayDrill):
    """The first hand waits for ungraded rounds, since their mistakes come first."""

    def __init__(self, drill: Drill, trainer: Trainer, cells: Sequence[Situation]) -> None:
        super().__init__(drill, trainer, cells)
        self._chart: Chart | None = None
        self._advice: Advice | None = None
        # Its own topic, so that an answer is still marked after the player has left.
        self._topic = f"drill advice {id(self)}"

    def resume(self) -> None:
        find_mistakes(self.host, self._begin)
        if self._chart is None:
            self.host.quick_sums.ask("drill chart", ask.chart, self.trainer.rules, then=self._keep)

    def depart(self) -> None:
        stop_grading(self.host)

    def drill_commands(self) -> list[Command]:
        if self.question is None:
            return [Command(("enter",), self._begin, "Start now")]
        if self.marking is None:
            return super().drill_commands()
        chart = partial(openers.chart, self.host, self.question)
        return [*super().drill_commands(), Command(self.host.keymap["chart"], chart, "Chart", 2)]

    def take_key(self, key: Key) -> None:
        if self.question is None:
            self.notice = "No hand is dealt yet. Enter starts now."

    def lessons(self) -> Sequence[Situation]:
        """Insurance is not on the chart, so it is asked only of those who have taken it."""
        taken = self.trainer.mastery(INSURANCE) in (Mastery.MISSED, Mastery.LEARNING)
        wanted = taken and self.drill is Drill.BASIC and self.trainer.rules.peeks
        return [*self.cells, INSURANCE] if wanted else self.cells

    def pose(self, cell: Situation) -> TableView:
        view = self.trainer.hand_for(cell, self.stream)
        self._advice = None
        self._consult(view)
        return view

    def mark(self, view: TableView, play: Play) -> Marking | None:
        if self._advice:
            mistake = judge(view, play, self._advice, Standard.BASIC)
            return Marking(play, self._advice.plays[Standard.BASIC], mistake is None)
        if self._chart and self._chart.play_for(view) is play:
            return Marking(play, play, True)
        if not self.host.quick_sums.busy:
            # The worker failed, and the player has been told.
            self._consult(view)
        return None

    def printed(self, view: TableView) -> list[Line]:
        decks, _, *others = rules_words(view.rules)
        rules = [
            decks,
            *(rule for rule in others if not rule.startswith(("split to", "double any"))),
        ]
        return said(*(" · ".join(rules[:kept]) for kept in range(len(rules), 0, -1)))

    def prompt(self, view: TableView) -> list[Line]:
        asking = Span("Insurance?" if view.phase is Phase.INSURANCE else "Your play?", bold=True)
        slip = self.trainer.slips.get(situation_of(view))
        if slip is None:
            return [[asking]]
        cost, times = cost_words(slip.cost), "" if slip.times == 1 else f" {slip.times} times"
        stories = (
            f"You misplayed this at the table{times}, which cost {cost}. ",
            f"Missed at the table: {cost}. ",
            "From the table. ",
        )
        return [[Span(story, Ink.GOLD), asking] for story in stories]

    def explanation(self, view: TableView, marking: Marking, width: int) -> Rows:
        assert self._advice
        cell, taught = situation_of(view), PLAY_NAMES[marking.taught]
        played = PLAY_NAMES[marking.played].lower()
        mistake = judge(view, marking.played, self._advice, Standard.BASIC)
        if mistake is None:
            lead = verdict(True, f"With these very cards, {played} is no worse")
            rule = f"The chart goes by the total, and says {taught.lower()}."
            heading: list[Line] = [[lead], [verdict(True, f"Here, {played} is no worse")]]
            return [
                heading,
                said(rule, f"The chart says {taught.lower()}."),
                *self._row(view, width),
            ]
        lead = verdict(False, f"{taught}, not {played}")
        cost = f"costs {cost_words(mistake.cost)} on a {dollars(view.opening_bet)} bet."
        doing = habit_words(cell, marking.played).capitalize()
        return [
            [[lead]],
            said(f"{doing} {cost}", f"That {cost}", ink=Ink.TEXT),
            *self._row(view, width),
        ]

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        super().paint_felt(canvas, area)
        if self.question is None:
            rounds = plural(rounds_to_search(self.host), "round")
            waiting = said(f"Looking for mistakes in {rounds} at the table…", f"Grading {rounds}…")
            paint_rows(canvas, layout_for(area).words, [waiting])

    def paint_question(self, canvas: Canvas, layout: Layout, view: TableView) -> None:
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
        cells = charts.play_cells(self._chart, cell)
        rows = [
            [charts.heading_line(self._chart, cell.section, across, cell)],
            [charts.row_line(self._chart, cell.section, cell.row, across, cells, cell)],
        ]
        first, taught = plays_in(self._chart.cell(cell))[0], self._chart.play_for(view)
        if first is not taught:
            rows.append(said(f"Only two cards may {first}, so {taught}."))
        return rows

    def _begin(self) -> None:
        self.trainer.catch_up(self.host.settings.standard)
        if self.question is None:
            self.deal()

    def _consult(self, view: TableView) -> None:
        self.host.quick_sums.ask(self._topic, ask.advise, view, then=self._hear)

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

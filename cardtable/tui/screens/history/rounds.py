"""The list of rounds, newest first and grouped by sitting, and the chart on its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from cardtable.coach.grading import habit_words
from cardtable.common.money import dollars
from cardtable.common.text import plural
from cardtable.store.record import RoundSummary
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import said
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.screens.history import BANKROLL_CHART, ROUNDS
from cardtable.tui.screens.history.columns import Columns
from cardtable.tui.screens.history.heading import sitting_heading
from cardtable.tui.screens.history.overview import paint_overview
from cardtable.tui.screens.history.view import HistoryView
from cardtable.tui.widgets.inputs import TextInput

_PAGE = 10
_OVERVIEW_HEIGHT = 10
_MOST_ROWS = 40


class ChoosingView(HistoryView):
    """A view in which one round is chosen, and can be replayed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", "Replay"),
        Binding("down,left", "move(-1)", "Choose", key_display="↑↓", group=OFTEN),
        Binding("up,right", "move(1)"),
        Binding("pagedown", f"move({-_PAGE})"),
        Binding("pageup", f"move({_PAGE})"),
        Binding("home", "newest"),
        Binding("end", "oldest"),
        Binding("e", "ask_round", "Go to round", group=SELDOM),
    ]

    @dataclass
    class Opened(Message):
        number: int

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.history.listed)

    def action_replay(self) -> None:
        self.post_message(self.Opened(self.history.chosen))

    def action_move(self, rounds: int) -> None:
        self.history.move(rounds)

    def action_newest(self) -> None:
        self.history.choose(self.history.totals.rounds)

    def action_oldest(self) -> None:
        self.history.choose(1)

    def action_ask_round(self) -> None:
        from cardtable.tui.dialogs.prompt import Prompt

        question = f"From 1 to {self.history.totals.rounds:,}."
        prompt = Prompt("Go to round", question, self.history.parse_round, TextInput())
        self.ask(prompt, self.history.go_to)


class BankrollView(ChoosingView):
    TITLE = BANKROLL_CHART

    def arrive(self) -> None:
        """The chart is of every round, so its keys step through every round."""
        self.history.list_all()

    def status(self) -> Sequence[Line]:
        if not self.history.chosen:
            return []
        number = f"{self.history.chosen:,}"
        held = Span(dollars(self.history.bankrolls[self.history.chosen]), Ink.GOLD)
        return [[Span(f"After round {number}: ", Ink.SOFT), held], [held]]

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        paint_overview(canvas, area.shrink((0, 0, area.height > 12, 0)), self.history)


class RoundsView(ChoosingView):
    TITLE = ROUNDS
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "toggle_mistakes", "Mistakes", group=OFTEN),
        Binding("escape", "back", "Back"),
    ]

    class HabitLeft(Message):
        """The player is done with one habit's rounds."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "toggle_mistakes":
            return self.history.totals.rounds > 0
        if action == "back":
            return self.history.is_narrowed
        return super().check_action(action, parameters)

    def key_labels(self) -> dict[str, str]:
        if not self.history.is_narrowed:
            return {}
        return {"toggle_mistakes": "All rounds"} | ({} if self.history.habit else {"back": ""})

    def status(self) -> Sequence[Line]:
        history = self.history
        if history.ungraded or not history.is_narrowed:
            return super().status()
        rounds = plural(len(history.listed), "round")
        wordings = [f"{rounds} with mistakes", "Mistakes only"]
        if habit := history.habit:
            doing = habit_words(habit.situation, habit.played).capitalize()
            wordings = [f"{doing}: {rounds}", doing, "One habit"]
        return said(*wordings, ink=Ink.GOLD)

    def action_toggle_mistakes(self) -> None:
        if self.history.is_narrowed:
            self.history.list_all()
        else:
            self.history.list_mistakes()

    def action_back(self) -> None:
        if self.history.habit:
            self.post_message(self.HabitLeft())
        self.history.list_all()

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        history = self.history
        if area.height >= _OVERVIEW_HEIGHT + 8:
            overview, area = area.split_horizontal(max(_OVERVIEW_HEIGHT, area.height * 2 // 5))
            paint_overview(canvas, overview, history)
            area = area.shrink((1, 0, 0, 0))
        if not history.listed:
            words = "No mistakes found yet" if history.ungraded else "No round has a mistake in it"
            canvas.centred(area.y + area.height // 2 - 1, [Span(words, Ink.SOFT)])
            return
        page = history.page(max(2, min(area.height - 1, _MOST_ROWS)))
        summaries = [entry for entry in page if isinstance(entry, RoundSummary)]
        columns = Columns(area, history.totals.rounds, summaries)
        columns.paint_heading(canvas)
        for y, entry in enumerate(page, area.y + 1):
            row = Region(area.x, y, area.width, 1)
            if isinstance(entry, RoundSummary):
                self._paint_round(canvas, row, columns, entry)
            else:
                canvas.line(
                    row.x, y, sitting_heading(entry, history.mistake_counts.get(entry), row.width)
                )

    def _paint_round(
        self, canvas: Canvas, row: Region, columns: Columns, summary: RoundSummary
    ) -> None:
        chosen = summary.number == self.history.chosen
        if chosen:
            canvas.fill(row, Ink.PANEL)
            canvas.text(row.x, row.y, "▸", Ink.GOLD, True)
        columns.paint_round(canvas, row.y, summary, chosen, summary.number in self.history.mistaken)
        choose = partial(self.history.choose, summary.number)
        canvas.clickable(row, self.action_replay if chosen else choose)

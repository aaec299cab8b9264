"""The list of rounds, newest first, and the chart on its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from cardtable.common.money import dollars
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.screens.history import BANKROLL_CHART, ROUNDS
from cardtable.tui.screens.history.columns import Columns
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
        return self.history.totals.rounds > 0

    def action_replay(self) -> None:
        self.post_message(self.Opened(self.history.chosen))

    def action_move(self, rounds: int) -> None:
        self.history.choose(self.history.chosen + rounds)

    def action_newest(self) -> None:
        self.history.choose(self.history.totals.rounds)

    def action_oldest(self) -> None:
        self.history.choose(1)

    def action_ask_round(self) -> None:
        from cardtable.tui.dialogs.prompt import Prompt

        question = f"From 1 to {self.history.totals.rounds:,}."
        prompt = Prompt("Go to round", question, self.history.parse_round, TextInput())
        self.ask(prompt, self.history.choose)


class BankrollView(ChoosingView):
    TITLE = BANKROLL_CHART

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

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        if area.height >= _OVERVIEW_HEIGHT + 8:
            overview, area = area.split_horizontal(max(_OVERVIEW_HEIGHT, area.height * 2 // 5))
            paint_overview(canvas, overview, self.history)
            area = area.shrink((1, 0, 0, 0))
        rows = min(area.height - 1, _MOST_ROWS)
        newest = min(self.history.totals.rounds, max(rows, self.history.chosen + rows // 2))
        listed = {n: self.history.rounds.get(n) for n in range(newest, max(0, newest - rows), -1)}
        columns = Columns(area, self.history.totals.rounds, list(filter(None, listed.values())))
        columns.paint_heading(canvas)
        for y, (number, summary) in enumerate(listed.items(), area.y + 1):
            chosen = number == self.history.chosen
            row = Region(area.x, y, area.width, 1)
            if chosen:
                canvas.fill(row, Ink.PANEL)
                canvas.text(area.x, y, "▸", Ink.GOLD, True)
            if summary:
                columns.paint_round(canvas, y, summary, chosen, number in self.history.mistaken)
            choose = partial(self.history.choose, number)
            canvas.clickable(row, self.action_replay if chosen else choose)

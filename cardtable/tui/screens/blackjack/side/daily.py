"""The daily shoe's table. Until the end it shows how far you are, and nothing of how well."""

from dataclasses import replace
from datetime import date
from typing import ClassVar

from textual.binding import BindingType

from cardtable.blackjack.actions import Action
from cardtable.blackjack.view import Phase
from cardtable.common.dates import brief_date
from cardtable.game.side.daily import DailyShoe
from cardtable.training.daily_deals import ROUNDS
from cardtable.training.daily_score import MARKS_IN_A_ROW, score_decisions
from cardtable.tui.art.canvas import Callback, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.dialogs.daily.days import PAST_DAYS, PastDays
from cardtable.tui.dialogs.daily.result import DailyResult
from cardtable.tui.screens.blackjack import words
from cardtable.tui.screens.blackjack.side.screen import SideScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.felt.scene import Scene

_INVITATIONS = (
    "Twenty rounds, the same for everyone, scored on skill. Enter deals.",
    "Twenty rounds, scored on skill. Enter deals.",
    "Twenty rounds. Enter deals.",
)


class DailyScreen(SideScreen[DailyShoe]):
    MANUAL_PAGE = "daily"
    BINDINGS: ClassVar[list[BindingType]] = [*SideScreen.BINDINGS, PAST_DAYS]

    def __init__(self, services: Services, side_game: DailyShoe) -> None:
        super().__init__(services, side_game)
        self._opens_on_result = side_game.is_over

    def scene(self) -> Scene:
        return replace(super().scene(), corner=self._progress())

    def standing(self) -> list[Line]:
        number = max(1, self.shown.round_number)
        name, count = Span("Daily ", Ink.SOFT), Span(f"{number}/{ROUNDS}")
        return [[name, count], [count]]

    def messages(self) -> list[Line]:
        if self.shown.round_number == 0 and not self.news:
            return words.after_round(self.shown, *_INVITATIONS)
        return super().messages()

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | ({} if self.shown.phase is Phase.BET else {"past_days": ""})

    def shortcuts(self) -> dict[str, Callback]:
        return super().shortcuts() | {"Daily shoe: past days": self.action_past_days}

    def arrive(self) -> None:
        super().arrive()
        if self._opens_on_result:
            self._opens_on_result = False
            self.action_finish()

    def act(self, *actions: Action) -> None:
        super().act(*actions)
        if self.side_game.is_over:
            self._ask_score()

    def action_finish(self) -> None:
        self._ask_score()
        self.ask(DailyResult(self.side_game), self._open_day)

    def action_past_days(self) -> None:
        self.ask(PastDays(self.side_game.record(), self.side_game.day), self._open_day)

    def _ask_score(self) -> None:
        shoe = self.side_game
        if shoe.kept_score is None:
            self.services.slow_worker.ask(
                f"daily score {shoe.day}", score_decisions, shoe.decisions(), then=shoe.keep_score
            )

    def _open_day(self, day: date) -> None:
        if day != self.side_game.day:
            self.switch_to(self.side_game.other_day(day))
        elif self.side_game.is_over:
            self.action_finish()

    def _progress(self) -> list[Line]:
        view, score = self.shown, self.side_game.kept_score
        if score and self.is_finished:
            marks = [Span("✓ ", Ink.GOOD) if ok else Span("✗ ", Ink.BAD) for ok in score.marks]
            heading = score.right_words
        else:
            played = view.rounds_finished
            marks = [
                *[Span("● ")] * played,
                *[Span("▸ ", Ink.GOLD, True)] * (view.round_number - played),
                *[Span("○ ", Ink.SOFT)] * (ROUNDS - view.round_number),
            ]
            heading = f"Round {max(1, view.round_number)} of {ROUNDS}"
        return [
            [Span("Daily shoe", Ink.SOFT)],
            [Span(brief_date(self.side_game.day), Ink.SOFT)],
            [],
            *([Span(" "), *marks[at:][:MARKS_IN_A_ROW]] for at in range(0, ROUNDS, MARKS_IN_A_ROW)),
            [],
            [Span(heading, Ink.GOLD, True)],
        ]

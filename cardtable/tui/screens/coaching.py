"""Asks the coach in the background. An answer is kept with the view it was asked about."""

from functools import partial

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach import ask
from cardtable.coach.grading import judge
from cardtable.coach.verdicts import Advice, Mistake
from cardtable.tui.services import Services

# With few cores, working out the advice would slow the frame that shows the hand.
_FRAME_FIRST_SECONDS = 0.015


class Coaching:
    def __init__(self, services: Services, topic: str) -> None:
        self._services = services
        self.mistake: Mistake | None = None
        self._topic = topic
        self._advice: tuple[TableView, Advice] | None = None
        self._edge: tuple[TableView, float] | None = None

    def advice_for(self, view: TableView) -> Advice | None:
        return self._advice[1] if self._advice and self._advice[0] == view else None

    def edge_for(self, view: TableView) -> float | None:
        """Between rounds, the edge of the next one; within a round, the edge it was dealt with."""
        if self._edge is None:
            return None
        asked, edge = self._edge
        if view.phase is Phase.BET:
            return edge if (asked.rules, asked.seen) == (view.rules, view.seen) else None
        is_its_round = (asked.rules, asked.round_number + 1) == (view.rules, view.round_number)
        return edge if is_its_round else None

    def ask_advice(self, view: TableView) -> None:
        if view.phase in (Phase.PLAY, Phase.INSURANCE) and not self.advice_for(view):
            keep = partial(self._keep_advice, view)
            self._services.quick_worker.ask(
                f"{self._topic} advice", ask.advise, view, then=keep, delay=_FRAME_FIRST_SECONDS
            )

    def ask_edge(self, view: TableView) -> None:
        if view.phase is Phase.BET and self.edge_for(view) is None:
            keep = partial(self._keep_edge, view)
            self._services.slow_worker.ask(
                "next edge", ask.next_round_edge, view.rules, view.unseen, then=keep
            )

    def ask_grade(self, view: TableView, play: Play) -> None:
        """At once, if the advice came while the player was thinking."""
        topic, standard = f"{self._topic} grade", self._services.settings.standard
        if advice := self.advice_for(view):
            self.mistake = judge(view, play, advice, standard)
        else:
            self._services.quick_worker.ask(
                topic, ask.grade, view, play, standard, then=self._keep_mistake
            )

    def move_on(self) -> None:
        """The last mistake is old news, even if word of it has not arrived yet."""
        self.mistake = None
        self._services.quick_worker.forget(f"{self._topic} grade")

    def forget_questions(self) -> None:
        """They were about a view that has been taken back."""
        self.move_on()
        self._services.quick_worker.forget(f"{self._topic} advice")
        self._services.slow_worker.forget("next edge")

    def _keep_advice(self, view: TableView, advice: Advice) -> None:
        self._advice = view, advice

    def _keep_edge(self, view: TableView, edge: float) -> None:
        self._edge = view, edge

    def _keep_mistake(self, mistake: Mistake | None) -> None:
        self.mistake = mistake

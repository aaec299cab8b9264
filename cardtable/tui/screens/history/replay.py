"""A saved round on the felt, forward and back, and played differently from any decision."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach import ask
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Mistake
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import signed
from cardtable.game.history import History
from cardtable.game.moments import Moments
from cardtable.game.whatif import WhatIf
from cardtable.store.record import SavedRound
from cardtable.store.settings import CoachMode
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.bindings import PLAYS, SELDOM, SOMETIMES
from cardtable.tui.screens.coaching import Coaching
from cardtable.tui.screens.felt_screen import FeltScreen
from cardtable.tui.screens.history.replay_rail import ReplayRail
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.words import WIDE_DOT, round_lines
from cardtable.tui.widgets.key_bar import KeyHint

_ON_THE_SAVED_ROUND = ("play_on", "step", "to_start", "to_end", "turn_round")


class ReplayScreen(FeltScreen):
    """Turning to another round chooses it in `history` too, so the list is found there."""

    TAB = Tab.HISTORY
    MANUAL_PAGE = "history"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_on", "Go on"),
        *PLAYS,
        Binding("right,space", "step(1)", "Card", key_display="←→", group=SOMETIMES),
        Binding("left", "step(-1)"),
        Binding("home", "to_start"),
        Binding("end", "to_end"),
        Binding("down", "turn_round(-1)", "Round", key_display="↑↓", group=SELDOM),
        Binding("up", "turn_round(1)"),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, services: Services, saved: SavedRound, history: History) -> None:
        self._rail = ReplayRail()
        super().__init__(services, saved.opening, self._rail)
        self._history = history
        self._coaching = Coaching(services, "replay")
        self._moments = Moments(saved)
        self._position = 0
        self._mistakes: dict[int, Mistake | None] = {}
        self._what_if: WhatIf | None = None

    def scene(self) -> Scene:
        view, still = self.playback.view, not self.playback.running
        settings = self.services.settings
        advice = None if settings.coach is CoachMode.OFF else self._coaching.advice_for(view)
        last_decision = max((at for at in self._moments.plays if at <= self._position), default=0)
        mistake = self._mistakes.get(last_decision) if still and not self._what_if else None
        explains = still and not mistake
        return Scene(
            view=view,
            messages=self._messages() if still else (),
            coach_open=advice is not None,
            advice=advice,
            mistake=mistake,
            reason=reason_for(view, advice, settings.standard) if advice and explains else None,
            standard=settings.standard,
        )

    def update_widgets(self) -> None:
        super().update_widgets()
        rail = self._rail
        rail.moments, rail.position, rail.what_if = self._moments, self._position, self._what_if
        rail.mistaken = {at for at, mistake in self._mistakes.items() if mistake}
        rail.is_dealing = self.playback.running

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self._what_if and action in _ON_THE_SAVED_ROUND)

    def key_labels(self) -> dict[str, str]:
        is_over = self._position == self._moments.end
        return super().key_labels() | ({"play_on": "Again"} if is_over else {})

    def key_hints(self) -> tuple[KeyHint, ...]:
        hints = super().key_hints()
        if self._what_if or self._position not in self._moments.plays:
            return hints
        # At a decision the plays come first, and may need the whole of a narrow bar.
        return tuple(
            hint._replace(rank=hint.rank + 1) if hint.key in ("enter", "escape") else hint
            for hint in hints
        )

    def arrive(self) -> None:
        if self._position == 0:
            self._start()

    def settings_changed(self) -> None:
        self._grade()
        self.consult_coach()

    def consult_coach(self) -> None:
        if self.services.settings.coach is not CoachMode.OFF:
            self._coaching.ask_advice(self.playback.view)

    def play(self, play: Play) -> None:
        view = self.playback.view
        if view.phase not in (Phase.PLAY, Phase.INSURANCE):
            raise IllegalActionError("Step to a decision to try it differently.")
        if reason := why_not(view, play):
            raise IllegalActionError(reason)
        if self._what_if is None:
            index = self._moments.decision_index(self._position)
            self._what_if = self.services.game.what_if(self._moments.saved.number, index)
        self.playback.play(self._what_if.act(play), self.services.settings.speed)

    def action_play_on(self) -> None:
        if self._position == self._moments.end:
            self.action_to_start()
        start, self._position = self._position, self._moments.next_decision(self._position)
        events = self._moments.saved.events[start : self._position]
        self.playback.play(events, self.services.settings.speed)

    def action_step(self, direction: int) -> None:
        neighbour = self._moments.after if direction > 0 else self._moments.before
        self._jump(neighbour(self._position))

    def action_to_start(self) -> None:
        self._jump(self._moments.stops[0])

    def action_to_end(self) -> None:
        self._jump(self._moments.end)

    def action_turn_round(self, step: int) -> None:
        record = self.services.game.record
        number = self._history.beside(self._moments.saved.number, step)
        if 1 <= number <= record.totals().rounds:
            self._moments = Moments(record.round(number))
            self._start()
            self._history.choose(number)

    def action_back(self) -> None:
        if self._what_if:
            self._jump(self._position)
        else:
            self.dismiss()

    def on_replay_rail_jumped(self, jumped: ReplayRail.Jumped) -> None:
        self._jump(jumped.position)
        self.redraw()

    def on_replay_rail_closed(self) -> None:
        self.dismiss()

    def _messages(self) -> Sequence[Line]:
        view, really = self.playback.view, self._moments.saved.final.net or 0
        if self._what_if and view.net is not None:
            tried = Span(f"This way {signed(view.net)}", money_ink(view.net), True)
            return [
                [tried, WIDE_DOT, Span(f"As played {signed(really)}", money_ink(really))],
                [tried],
            ]
        if self._what_if:
            return [[Span("Trying it differently: your play", Ink.GOLD)]]
        if play := self._moments.plays.get(self._position):
            chose = Span(f"You chose: {PLAY_NAMES[play].lower()}", bold=True)
            invite = Span("Press a play's key to try it differently", Ink.SOFT)
            return [[chose, WIDE_DOT, invite], [chose, Span(". Try another?", Ink.SOFT)]]
        return round_lines(view)

    def _start(self) -> None:
        self._grade()
        if (mistaken := self._history.found.get(self._moments.saved.number)) is None:
            self.action_to_start()
            self.action_play_on()
        else:
            self._jump(list(self._moments.plays)[mistaken])

    def _jump(self, position: int) -> None:
        self._position, self._what_if = position, None
        self.playback.view = self._moments.view_at(position)
        self.consult_coach()

    def _grade(self) -> None:
        """Asked afresh, so that a round still in the backlog has its marks too."""
        self._mistakes = {}
        for index, (at, play) in enumerate(self._moments.plays.items()):
            self.services.quick_worker.ask(
                f"replay grade {index}",
                ask.grade,
                *(self._moments.view_at(at), play, self.services.settings.standard),
                then=partial(self._mistakes.__setitem__, at),
            )

"""A saved round on the felt, forward and back, and played differently from any decision."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach import ask
from cardtable.coach.verdicts import Mistake
from cardtable.errors import IllegalActionError
from cardtable.game.whatif import WhatIf
from cardtable.money import signed
from cardtable.store.record import SavedRound
from cardtable.store.settings import CoachMode
from cardtable.tui.keys import Command, play_commands
from cardtable.tui.lists import first_in_sight
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.paint.ink import Ink, money_ink
from cardtable.tui.rooms.history.reel import Reel
from cardtable.tui.rooms.table.coaching import Coaching
from cardtable.tui.rooms.table.felt import DOT, FeltRoom, round_lines
from cardtable.tui.rooms.table.scene import Scene


class ReplayRoom(FeltRoom):
    MANUAL_PAGE = "history"

    def __init__(self, saved: SavedRound, on_round: Callable[[int], None]) -> None:
        super().__init__(saved.opening)
        self._on_round = on_round
        self._coaching = Coaching("replay")
        self._reel = Reel(saved)
        self._position = 0
        self._mistakes: dict[int, Mistake | None] = {}
        self._what_if: WhatIf | None = None

    def commands(self) -> list[Command]:
        plays = play_commands(self.host.keymap, self.playback.view, self._try)
        if self._what_if:
            return [*plays, Command(("escape",), partial(self._jump, self._position), "Back")]
        reel, position, number = self._reel, self._position, self._reel.saved.number
        onward = "Again" if position == reel.end else "Go on"
        # At a decision the plays come first, and may need the whole of a narrow bar.
        spare = int(position in reel.plays)
        return [
            Command(("enter",), self._play_on, onward, spare),
            *plays,
            Command(("right", "space"), partial(self._jump, reel.after(position)), "Card", 2, "←→"),
            Command(("left",), partial(self._jump, reel.before(position))),
            Command(("home",), partial(self._jump, reel.stops[0])),
            Command(("end",), partial(self._jump, reel.end)),
            Command(("down",), partial(self._show_round, number - 1), "Round", 4, "↑↓"),
            Command(("up",), partial(self._show_round, number + 1)),
            Command(("escape",), self.host.go_back, "Back", spare=spare),
        ]

    def arrive(self) -> None:
        if self._position == 0:
            self._start()

    def settings_changed(self) -> None:
        self._grade()
        self.consult()

    def current_scene(self) -> Scene:
        view, still = self.playback.view, not self.playback.running
        advice = (
            self._coaching.advice_for(view)
            if self.host.settings.coach is not CoachMode.OFF
            else None
        )
        last_decision = max((at for at in self._reel.plays if at <= self._position), default=0)
        return Scene(
            view=view,
            turning=self.playback.turning,
            messages=self._messages() if still else (),
            coach_open=advice is not None,
            advice=advice,
            mistake=self._mistakes.get(last_decision) if still and not self._what_if else None,
        )

    def paint_rail(self, canvas: Canvas, rail: Region) -> None:
        saved = self._reel.saved
        name = Span(f"◂ Round {saved.number:,}", Ink.GOLD, True, on_click=self.host.go_back)
        right = self._source() if self._what_if else self._timeline(rail.width - len(name.text) - 1)
        right = first_that_fits(rail.width - len(name.text) - 1, right)
        canvas.right(rail.right, rail.y, right)
        when = Span(f"  {saved.time.astimezone():%d %b %Y %H:%M}", Ink.SOFT)
        room = max(len(name.text), rail.width - width_of(right) - 2)
        canvas.line(rail.x, rail.y, first_that_fits(room, [name, when], [name]))

    def _source(self) -> Line:
        if self._what_if and self._what_if.improvised:
            wide = self.plan.rail.width >= 70
            return [
                Span(
                    "Random cards: the real ones are still unseen" if wide else "Random cards",
                    Ink.GOLD,
                )
            ]
        return [Span("The real cards", Ink.SOFT)]

    def _timeline(self, room: int) -> Line:
        """A mark for each stop: a dot for a card, a ring for a decision, a cross for a mistake."""
        gap = " " if 2 * len(self._reel.stops) <= room else ""
        here = bisect_left(self._reel.stops, self._position)
        first = first_in_sight(here, len(self._reel.stops), room)
        line = []
        for at in self._reel.stops[first : first + room]:
            mark = Span("○", Ink.TEXT) if at in self._reel.plays else Span("·", Ink.SOFT)
            if self._mistakes.get(at):
                mark = Span("✗", Ink.BAD, True)
            if at == self._position and not self.playback.running:
                mark = Span(mark.text, Ink.DARK, True, Ink.HIGHLIGHT)
            line += [Span(gap), mark._replace(on_click=partial(self._jump, at))]
        return line

    def _messages(self) -> Sequence[Line]:
        view, really = self.playback.view, self._reel.saved.final.net or 0
        if self._what_if and view.net is not None:
            tried = Span(f"This way {signed(view.net)}", money_ink(view.net), True)
            return [[tried, DOT, Span(f"As played {signed(really)}", money_ink(really))], [tried]]
        if self._what_if:
            return [[Span("Trying it differently: your play", Ink.GOLD)]]
        if play := self._reel.plays.get(self._position):
            chose = Span(f"You chose: {PLAY_NAMES[play].lower()}", bold=True)
            invite = Span("Press a play's key to try it differently", Ink.SOFT)
            return [[chose, DOT, invite], [chose, Span(". Try another?", Ink.SOFT)]]
        return round_lines(view)

    def _start(self) -> None:
        self._grade()
        self._jump(self._reel.stops[0])
        self._play_on()

    def _show_round(self, number: int) -> None:
        if 1 <= number <= self.host.game.record.totals().rounds:
            self._reel = Reel(self.host.game.record.round(number))
            self._on_round(number)
            self._start()

    def _jump(self, position: int) -> None:
        self._position, self._what_if = position, None
        self.playback.view = self._reel.view_at(position)
        self.consult()

    def _play_on(self) -> None:
        if self._position == self._reel.end:
            self._jump(self._reel.stops[0])
        start, self._position = self._position, self._reel.next_decision(self._position)
        self.playback.play(self._reel.saved.events[start : self._position])

    def _try(self, play: Play) -> None:
        view = self.playback.view
        if view.phase not in (Phase.PLAY, Phase.INSURANCE):
            raise IllegalActionError("Step to a decision to try it differently.")
        if reason := why_not(view, play):
            raise IllegalActionError(reason)
        if self._what_if is None:
            index = self._reel.decision_index(self._position)
            self._what_if = self.host.game.what_if(self._reel.saved.number, index)
        self.playback.play(self._what_if.act(play))

    def consult(self) -> None:
        if self.host.settings.coach is not CoachMode.OFF:
            self._coaching.ask_advice(self.host, self.playback.view)

    def _grade(self) -> None:
        """Asked afresh, so that a round still in the backlog has its marks too."""
        self._mistakes = {}
        for index, (at, play) in enumerate(self._reel.plays.items()):
            self.host.quick_sums.ask(
                f"replay grade {index}",
                ask.grade,
                *(self._reel.view_at(at), play, self.host.settings.standard),
                then=partial(self._mistakes.__setitem__, at),
            )

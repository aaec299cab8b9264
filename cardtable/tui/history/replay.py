"""A saved round on the felt, forward and back, and played differently from any decision."""

from bisect import bisect_left, bisect_right
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import fold
from cardtable.blackjack.legality import is_even_money, why_not
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import play_names, table_name
from cardtable.coach import ask
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Mistake
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents, signed
from cardtable.common.text import plural
from cardtable.play.whatif import WhatIf
from cardtable.settings import CoachMode
from cardtable.store.rounds import SavedRound
from cardtable.tui.history.listing import History
from cardtable.tui.keys import PLAYS, PLAYS_UNLABELLED, play_labels
from cardtable.tui.lists import first_in_sight
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.table.coaching import Coaching, difference_words, mistake_words
from cardtable.tui.table.felt_screen import FeltScreen
from cardtable.tui.table.playback import Playback
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.words import WIDE_DOT, offer_in
from cardtable.tui.text import (
    BAD,
    GOLD,
    LIT,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    clickable,
    money_style,
    stacked,
    styled,
)
from cardtable.tui.widgets.words import Words

_ON_THE_SAVED_ROUND = ("play_on", "step", "to_start", "to_end", "turn_round")
_MOVES = (ev.PlayerDealt, ev.DealerDealt, ev.HoleDealt, ev.HoleShown, ev.Decided)


class Moments:
    """The points at which a replay can pause.

    A position is a number of events. `stops` are those just before something moves.
    """

    def __init__(self, saved: SavedRound) -> None:
        self.saved = saved
        # The round is over once it is settled; a shuffle after that belongs to the next.
        self.end = 1 + next(n for n, e in enumerate(saved.events) if isinstance(e, ev.RoundSettled))
        events = saved.events[: self.end]
        self.plays = {at: e.play for at, e in enumerate(events) if isinstance(e, ev.Decided)}
        unmoved = {at + 1 for at, play in self.plays.items() if play is not Play.SPLIT}
        moves = (at for at, event in enumerate(events) if _moves(event))
        self.stops = [*(at for at in moves if at not in unmoved), self.end]

    def view_at(self, position: int) -> TableView:
        return fold(self.saved.opening, self.saved.events[:position])

    def after(self, position: int) -> int:
        return self.stops[min(bisect_right(self.stops, position), len(self.stops) - 1)]

    def before(self, position: int) -> int:
        return self.stops[max(bisect_left(self.stops, position) - 1, 0)]

    def next_decision(self, position: int) -> int:
        """Or the end, if there is none."""
        return next((at for at in self.plays if at > position), self.end)


class ReplayScreen(FeltScreen):
    """Turning to another round chooses it in `history` too, so the list is found there."""

    TAB = Tab.HISTORY
    MANUAL_PAGE = "history"

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play_on", "Go on"),
        Binding("escape", "back", "Back"),
        Binding("right,space", "step(1)", "Card", key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("down", "turn_round(-1)", "Round", key_display="↑↓"),
        Binding("up", "turn_round(1)"),
        Binding("home", "to_start"),
        Binding("end", "to_end"),
        *PLAYS,
    ]

    def __init__(self, services: Services, saved: SavedRound, history: History) -> None:
        super().__init__(services, Playback(saved.opening, self._consult_coach))
        self._history = history
        self._coaching = Coaching(services, "replay")
        self._moments = Moments(saved)
        self._position = 0
        self._mistakes: dict[int, Mistake | None] = {}
        self._what_if: WhatIf | None = None
        self._round, self._timeline = Words(id="round"), Words(id="timeline")

    def compose_body(self) -> ComposeResult:
        yield from (
            *super().compose_body(),
            Horizontal(self._round, self._timeline, id="replay-rail"),
        )

    def scene(self) -> Scene:
        view, settings = self.playback.view, self.services.settings
        is_open = settings.coach is not CoachMode.OFF
        advice = self._coaching.advice_for(view) if is_open else None
        last_decision = max((at for at in self._moments.plays if at <= self._position), default=0)
        is_still = not self.playback.motion
        coaching: Wordings = ()
        if is_still and not self._what_if and (mistake := self._mistakes.get(last_decision)):
            coaching = mistake_words(mistake)
        elif advice:
            reason = reason_for(view, advice, settings.standard)
            coaching = difference_words(view, advice, settings.standard) or styled(
                SOFT, reason.words, reason.short
            )
        prompt, question = self._what_next() if is_still else [], offer_in(view)
        if question and prompt:
            # A question has one row under it, which is the coach's.
            asked = (each + WIDE_DOT + prompt[-1] for each in question.words)
            prompt, question = [], question._replace(words=[*asked, prompt[-1]])
        return Scene(
            view=view,
            keymap=settings.keymap,
            motion=self.playback.motion,
            notice=self.notice,
            question=question,
            prompt=prompt,
            coaching=coaching,
            advice=advice,
            corner=self._placard(),
        )

    def update_scene(self) -> None:
        super().update_scene()
        saved = self._moments.saved
        name = clickable(Content.styled(f"◂ Round {saved.number:,}", GOLD), "screen.home")
        when = Content.styled(f"  {saved.time.astimezone():%d %b %Y %H:%M}", SOFT)
        self._round.say(name + when, name)
        self._timeline.say(*(_source(self._what_if) if self._what_if else self._marks()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (self._what_if and action in _ON_THE_SAVED_ROUND)

    def key_labels(self) -> dict[str, str]:
        is_at_end = self._position == self._moments.end
        return PLAYS_UNLABELLED | ({"play_on": "Again"} if is_at_end else {})

    def palette_labels(self) -> dict[str, str]:
        return self.key_labels() | play_labels(self.playback.view)

    def arrive(self) -> None:
        if self._position == 0:
            self._begin()

    def settings_changed(self) -> None:
        self._grade()
        self._consult_coach()

    def action_play(self, name: str) -> None:
        view, play = self.playback.view, Play(name)
        if view.phase not in (Phase.PLAY, Phase.INSURANCE):
            raise IllegalActionError("Step to a decision to try it differently.")
        if reason := why_not(view, play):
            raise IllegalActionError(reason)
        if self._what_if is None:
            index = list(self._moments.plays).index(self._position)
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
        self.action_jump(neighbour(self._position))

    def action_to_start(self) -> None:
        self.action_jump(self._moments.stops[0])

    def action_to_end(self) -> None:
        self.action_jump(self._moments.end)

    def action_jump(self, position: int) -> None:
        self._position, self._what_if = position, None
        self.playback.view = self._moments.view_at(position)
        self._consult_coach()

    def action_turn_round(self, step: int) -> None:
        rounds = self.services.game.rounds
        number = self._history.neighbour(self._moments.saved.number, step)
        if number in rounds.numbers():
            self._moments = Moments(rounds.get(number))
            self._begin()
            self._history.choose(number)

    def action_back(self) -> None:
        if self._what_if:
            self.action_jump(self._position)
        else:
            self.action_home()

    def _begin(self) -> None:
        self._grade()
        if (mistaken := self._history.found.get(self._moments.saved.number)) is None:
            self.action_to_start()
            self.action_play_on()
        else:
            self.action_jump(list(self._moments.plays)[mistaken])

    def _consult_coach(self) -> None:
        if self.services.settings.coach is not CoachMode.OFF:
            self._coaching.ask_advice(self.playback.view)

    def _grade(self) -> None:
        """Asked afresh, so that a round which has not been graded yet has its marks too."""
        self._mistakes = {}
        for index, (at, play) in enumerate(self._moments.plays.items()):
            self.services.quick_worker.ask(
                f"replay grade {index}",
                ask.grade,
                *(self._moments.view_at(at), play, self.services.settings.standard),
                then=partial(self._mistakes.__setitem__, at),
            )

    def _what_next(self) -> Wordings:
        view, really = self.playback.view, self._moments.saved.final.net or 0
        if self._what_if and view.net is not None:
            played = _net("As played", really)
            return [_net("This way", view.net) + WIDE_DOT + played, played]
        if self._what_if:
            return styled(GOLD, "Trying it differently: your play")
        if (play := self._moments.plays.get(self._position)) is None:
            return []
        name = play_names(is_even_money(view))[play]
        chose = Content.styled(f"You chose: {name.lower()}", STRONG)
        if self._mistakes.get(self._position):
            chose += Content.styled(" ✗", BAD)
        return [chose + WIDE_DOT + Content.styled("Try another play", SOFT), chose]

    def _placard(self) -> Wordings:
        """So that it is never taken for the live table."""
        rules = self.playback.view.rules
        name = Content.styled("WHAT IF" if self._what_if else "REPLAY", GOLD)
        table = styled(SOFT, table_name(rules).capitalize(), plural(rules.decks, "deck"))
        return [stacked([name, *table]), name]

    def _marks(self) -> Wordings:
        """A dot for a card, a ring for a decision and a cross for a mistake."""
        stops, marks = self._moments.stops, []
        for at in stops:
            mark, style = ("○", TEXT) if at in self._moments.plays else ("·", SOFT)
            if self._mistakes.get(at):
                mark, style = "✗", BAD
            is_here = at == self._position and not self.playback.motion
            marks.append(
                clickable(Content.styled(mark, LIT if is_here else style), f"screen.jump({at})")
            )
        here = bisect_left(stops, self._position)
        windows = (marks[first_in_sight(here, len(stops), room) :][:room] for room in (40, 20))
        return [Content(" ").join(marks), *map(Content().join, (marks, *windows))]


def _moves(event: ev.Event) -> bool:
    """Of another player's choices, only a split moves a card by itself."""
    if isinstance(event, ev.OtherPlayed):
        return event.play is Play.SPLIT
    return isinstance(event, _MOVES)


def _net(label: str, cents: Cents) -> Content:
    return Content.assemble((f"{label} ", SOFT), (signed(cents), money_style(cents)))


def _source(what_if: WhatIf) -> Wordings:
    """While the round is tried differently, the marks give way to where the cards come from."""
    if not what_if.improvised:
        return styled(SOFT, "The real cards")
    return styled(GOLD, "Random cards: the real ones are still unseen", "Random cards")

"""The casino test: the live table with no figures, a dealer who sets the pace, and a clock."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.timer import Timer

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Action, Play
from cardtable.blackjack.hand import DEAD, Hand
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach import ask
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError
from cardtable.play.casino.game import CasinoGame
from cardtable.play.casino.marking import keep, mark
from cardtable.settings import CountMode, Speed
from cardtable.training.casino import PACES, Clock, Pace, Paper, Terms
from cardtable.tui.dialogs.confirm import ConfirmLeaving
from cardtable.tui.messages import GoTo
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.table import words
from cardtable.tui.table.playback import OVERRUN, Motion, Playback
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.screen import TableScreen
from cardtable.tui.table.side_game import SideTable
from cardtable.tui.table.table import Host
from cardtable.tui.text import (
    BAD,
    GOLD,
    SOFT,
    Wordings,
    bar,
    dotted,
    stacked,
    styled,
)
from cardtable.tui.train.casino_pages import CasinoResult, steps_of
from cardtable.tui.widgets.attempts import attempt

_SLIDE_SECONDS = 0.3
_SHUFFLE_SECONDS = 1.5
# In the dealer's time for a card: how long a dead hand, and a finished round, can be looked at.
_DEAD_HAND, _FINISHED_ROUND = 2, 4
_CLOCK_WIDTH, _HURRY_SECONDS = 12, 2
_LATE_BEFORE_PAUSE = 3
_TOO_NARROW = "Widen the window to 68 columns, so that everyone's cards show."


class DealersPace(Playback):
    """It keeps the dealer's pace, whatever the speed in the options."""

    def __init__(self, view: TableView, on_done: Callable[[], object], pace: Pace) -> None:
        super().__init__(view, on_done)
        self._pace = pace

    def seconds_for(self, event: ev.Event, after: TableView) -> float:
        card = self._pace.card
        match event:
            case ev.HandSettled() if _clears_cards(event):
                return _DEAD_HAND * card
            case ev.HandSettled(spot=spot):
                return card * after.spots[spot].is_yours
            case ev.RoundSettled() | ev.RoundWatched():
                return _FINISHED_ROUND * card
            case ev.Shuffled() | ev.DiscardsShuffled():
                return _SHUFFLE_SECONDS
            case ev.PlayerDealt() | ev.DealerDealt() | ev.HoleDealt() | ev.HoleShown():
                return card
            case ev.Peeked() | ev.OtherPlayed() | ev.Decided(Play.SPLIT):
                return card
            case _:
                return 0


class CasinoTable(SideTable):
    """`clock` runs while something is the player's to decide. `paper` comes after the end."""

    TAB = Tab.TRAIN
    MANUAL_PAGE = "training"

    game: CasinoGame

    def __init__(self, services: Services, terms: Terms) -> None:
        super().__init__(services, CasinoGame(terms, fresh_seed()))
        self.pace, self.now = PACES[terms.pace], time.monotonic
        self.playback = DealersPace(self.game.view, self._start_clock, self.pace)
        self.quiz = self.game.quiz
        self.clock: Clock | None = None
        self.paper: Paper | None = None
        self.is_paused = False
        self._late_in_a_row = 0

    @property
    def interlude(self) -> str:
        return "Go on" if self.is_paused else super().interlude

    @property
    def is_between_rounds(self) -> bool:
        """A pause is too, for the felt is as empty."""
        return self.is_paused or super().is_between_rounds

    @property
    def asks_count(self) -> bool:
        return self.game.asks_count and not self.is_paused and not self.playback.motion

    @property
    def is_running(self) -> bool:
        return not self.is_paused and not (self.game.is_over and not self.playback.motion)

    def welcome(self, host: Host) -> None:
        rules = self.game.terms.rules
        teach = partial(self.game.others_chart.teach, rules)
        self.services.quick_worker.ask("casino chart", ask.chart, rules, then=teach)
        self._start_clock()

    def take_seat(self) -> None:
        """The player's own game stays the one to sum up and come back to."""

    def settings_changed(self) -> None:
        """None of the coach's options applies here."""

    def standing(self) -> Wordings:
        """Always with its name, or its money would pass for the player's own bankroll."""
        return styled(SOFT, "Casino test", "Test")

    def prompt(self) -> Wordings:
        if self.is_paused:
            return styled(GOLD, "Paused. Enter goes on, and Esc leaves.", "Paused")
        if not self.is_running:
            return styled(GOLD, "That was the last shoe. Enter shows how you did.", "Test over")
        if self.playback.motion and isinstance(self.playback.motion.event, ev.DiscardsShuffled):
            return styled(GOLD, words.RAN_DRY)
        if self.clock is None:
            return styled(BAD, "Out of time") if self._late_in_a_row else []
        left = math.ceil(self.clock.left(self.now()))
        style = BAD if left <= _HURRY_SECONDS else SOFT
        figure = Content.styled(f" {left:2} s", style)
        clock = Content("  ") + bar(left / self.clock.seconds, _CLOCK_WIDTH, style) + figure
        asked = self._asked()
        return [*(each + clock for each in asked), asked[-1] + figure]

    def scene(self) -> Scene:
        scene, motion = super().scene(), self.playback.motion
        view = _swept(scene.view)
        if self.is_paused:
            view, motion = replace(view.cleared(), phase=Phase.BET, turn=None), None
        elif motion and not _ends_round(motion.event):
            motion = motion._replace(after=_swept(motion.after))
        elif motion:
            motion = motion._replace(after=_without_dead_hands(motion.after))
        name = Content.styled("CASINO TEST", GOLD)
        pace = Content.styled(f"{self.pace.name.title()} pace", SOFT)
        return replace(
            scene,
            view=view,
            motion=motion,
            prompt=self.prompt(),
            coaching=[dotted(steps_of(self.game.terms.ramp))] if self.is_paused else (),
            corner=[stacked([name, pace]), name],
            count=CountMode.QUIZ,
            is_bare=True,
        )

    def is_rash(self, play: Play) -> bool:
        """To ask would give the total away."""
        return False

    def act(self, *actions: Action) -> None:
        happened = self.game.act(*actions)
        self._late_in_a_row = 0
        self._move_on(happened)

    def answer_count(self, given: int) -> None:
        self.game.answer_count(given)
        self._late_in_a_row = 0
        self._move_on(())

    def watch_clock(self) -> None:
        if self.clock and not self.clock.left(self.now()):
            self._late_in_a_row += 1
            self._move_on(self.game.run_out())
            if self._late_in_a_row >= _LATE_BEFORE_PAUSE:
                # Nobody is there.
                self.pause()

    def pause(self) -> None:
        if self.is_running:
            self.is_paused, self.doubt = True, None
            if self.clock:
                self.clock.hold(self.now())

    def resume(self) -> None:
        self.is_paused, self._late_in_a_row = False, 0
        if self.clock:
            self.clock.release(self.now())

    def _asked(self) -> Wordings:
        if self.asks_count:
            return words.quiz_prompt(self.quiz)
        if self.shown.phase is not Phase.BET:
            return styled(SOFT, "Your play")
        if self.shown.shuffled:
            return styled(GOLD, "New shoe. Place your bet")
        return styled(SOFT, "Place your bet")

    def _move_on(self, happened: tuple[ev.Event, ...]) -> None:
        self.clock = self.doubt = None
        self.follow(happened)
        if self.game.is_over:
            self.services.quick_worker.ask(
                f"casino marks {id(self)}", mark, self.game.sheet, time.time(), then=self._keep
            )

    def _start_clock(self) -> None:
        if not self.game.is_over:
            is_between = self.game.view.phase is Phase.BET
            self.clock = Clock(self.pace.between if is_between else self.pace.play, self.now())

    def _keep(self, paper: Paper) -> None:
        self.paper = paper
        keep(self.services.game.save, paper)


class CasinoScreen(TableScreen):
    """The table screen, where no key hurries the dealer and time is kept."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "step_away", "Pause", priority=True)]

    table: CasinoTable

    def __init__(self, services: Services, terms: Terms) -> None:
        super().__init__(CasinoTable(services, terms))
        self._tick: Timer | None = None

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _: self._pause(), immediate=True)

    def on_screen_suspend(self) -> None:
        self._pause()

    def on_resize(self) -> None:
        self.call_after_refresh(self.update_scene)

    def depart(self) -> None:
        self._pause()

    def _pause(self) -> None:
        self.table.pause()
        attempt(self, self._stop_ticking)

    def update_scene(self) -> None:
        if self.has_class("-narrow") and not self.table.game.is_over:
            self.table.pause()
            self.notice = _TOO_NARROW
        elif self.notice == _TOO_NARROW:
            self.notice = ""
        super().update_scene()
        self._stop_ticking()
        if (clock := self.table.clock) and self.table.is_running:
            to_next_second = clock.left(self.table.now()) % 1
            watch = partial(attempt, self, self.watch_clock)
            self._tick = self.set_timer(to_next_second + 0.01, watch)

    def watch_clock(self) -> None:
        clock = self.table.clock
        self.table.watch_clock()
        if self.table.clock is not clock:
            # Any refusal was of the decision that has just lapsed.
            self.notice = ""

    def _stop_ticking(self) -> None:
        if self._tick:
            self._tick.stop()
            self._tick = None

    @property
    def is_held(self) -> bool:
        return self.table.is_paused

    def hurry(self) -> None:
        """Nothing does."""

    def start(self, motion: Motion) -> None:
        """A card moves as briskly at any pace, and then lies there."""
        if self.services.settings.speed is Speed.INSTANT:
            return
        is_shuffle = isinstance(motion.event, ev.Shuffled | ev.DiscardsShuffled)
        seconds = motion.seconds if is_shuffle else min(motion.seconds, _SLIDE_SECONDS)
        super().start(motion._replace(seconds=seconds))
        if _clears_cards(motion.event) and motion.seconds > seconds:
            self.set_timer(motion.seconds - seconds, partial(self._sweep, motion, seconds))

    def _sweep(self, motion: Motion, seconds: float) -> None:
        if motion is self.playback.motion and not self.is_held:
            self.felt.sweep(motion, seconds * OVERRUN)

    def key_labels(self) -> dict[str, str]:
        away = "Pause" if self.table.is_running else "Leave"
        return super().key_labels() | {"step_away": away}

    def palette_labels(self) -> dict[str, str]:
        """To list the legal plays would describe the hidden hand."""
        return self.key_labels()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self.table
        if action in ("leave", "lobby"):
            return False
        if action in ("play", "deal") and (table.is_paused or table.playback.motion):
            return False
        return super().check_action(action, parameters)

    def action_step_away(self) -> None:
        if self.table.is_running:
            self.table.pause()
        elif self.table.game.is_over:
            self.action_home()
        else:
            self.ask(ConfirmLeaving("The test ends here, unmarked."), lambda _: self.action_home())

    def action_go_on(self) -> None:
        table = self.table
        if table.is_paused:
            table.resume()
        elif table.paper is None:
            raise IllegalActionError("The test is still being marked.")
        else:
            self.ask(CasinoResult(table.paper), self._lead_on)

    def _lead_on(self, place: str) -> None:
        self.app.post_message(GoTo(Tab.TRAIN, place))


def _ends_round(event: ev.Event) -> bool:
    return isinstance(event, ev.RoundSettled | ev.RoundWatched)


def _clears_cards(event: ev.Event) -> bool:
    return _ends_round(event) or (isinstance(event, ev.HandSettled) and event.outcome in DEAD)


def _swept(view: TableView) -> TableView:
    """As a dealer leaves it: a dead hand goes to the tray at once, and the rest after the round."""
    return view.cleared() if view.phase is Phase.BET else _without_dead_hands(view)


def _without_dead_hands(view: TableView) -> TableView:
    def left_of(hand: Hand) -> Hand:
        return replace(hand, cards=()) if hand.outcome in DEAD else hand

    spots = (replace(spot, hands=tuple(map(left_of, spot.hands))) for spot in view.spots)
    return replace(view, spots=tuple(spots))

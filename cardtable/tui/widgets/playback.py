"""Shows events one by one. The game has already moved on; this only paces what is seen."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from textual.timer import Timer
from textual.widget import Widget

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.highlights import highlight_of
from cardtable.blackjack.view import TableView
from cardtable.common.money import Cents
from cardtable.store.settings import Speed
from cardtable.tui.widgets.attempts import attempt

BEAT_SECONDS = {Speed.INSTANT: 0.0, Speed.FAST: 0.06, Speed.NORMAL: 0.13, Speed.SLOW: 0.3}
_FRAME_SECONDS = 1 / 60


class Motion(NamedTuple):
    """An event on its way to being shown. `after` is the view once `progress` reaches 1."""

    event: ev.Event
    after: TableView
    progress: float = 0.0


class Playback:
    """The view as far as it has been shown, and the motion towards the next one."""

    def __init__(self, owner: Widget, view: TableView, on_done: Callable[[], object]) -> None:
        self.view = view
        self.motion: Motion | None = None
        self._owner, self._on_done = owner, on_done
        self._queue: deque[ev.Event] = deque()
        self._frames: Timer | None = None
        self._beat = self._began = self._seconds = 0.0

    @property
    def running(self) -> bool:
        return self.motion is not None

    @property
    def bankroll(self) -> Cents:
        """Counting towards its new value, a dollar at a time, while chips move."""
        if self.motion is None:
            return self.view.bankroll
        change = self.motion.after.bankroll - self.view.bankroll
        return self.view.bankroll + int(change * self.motion.progress / 100) * 100

    def play(self, events: Iterable[ev.Event], speed: Speed) -> None:
        self.finish()
        self._queue.extend(events)
        self._beat, self._began = BEAT_SECONDS[speed], time.monotonic()
        self._move_on()
        if self.running:
            show_frame = partial(attempt, self._owner, self._show_frame)
            self._frames = self._owner.set_interval(_FRAME_SECONDS, show_frame)

    def finish(self) -> None:
        if self.running:
            self._beat = 0
            self._move_on()

    def _show_frame(self) -> None:
        # A frame can already be on its way when a key ends the motion.
        while self.motion and (spent := time.monotonic() - self._began) >= self._seconds:
            self._began += self._seconds
            self._move_on()
        if self.motion:
            self.motion = self.motion._replace(progress=spent / self._seconds)

    def _move_on(self) -> None:
        """Land the event in motion, and start the next one that takes any time."""
        if self.motion:
            self.view, self.motion = self.motion.after, None
        while self._queue:
            event = self._queue.popleft()
            after = advance(self.view, event)
            self._seconds = self._beat and self._beat * _beats(event, self.view, after)
            if self._seconds:
                self.motion = Motion(event, after)
                return
            self.view = after
        if self._frames:
            self._frames.stop()
            self._frames = None
        self._on_done()


def _beats(event: ev.Event, before: TableView, after: TableView) -> float:
    match event:
        case ev.RoundOpened():
            return 1.2 if before.spots else 0
        case ev.DealerDealt() if before.dealer:
            return 2.4
        case ev.PlayerDealt() | ev.DealerDealt() | ev.HoleDealt():
            return 1.5 if len(after.spots) == 1 or before.turn else 1.0
        case ev.HoleShown() | ev.Decided(Play.SPLIT):
            return 2
        case ev.Peeked():
            return 3
        case ev.OtherPlayed():
            return 4
        case ev.HandSettled(spot=spot):
            return 3 if after.spots[spot].is_yours else 0
        case ev.RoundSettled():
            return 4 if highlight_of(after) else 0
        case ev.Shuffled() | ev.DiscardsShuffled():
            return 8 if after.rules.cut_position and after.round_number else 0
        case _:
            return 0

"""Shows events one by one. The game has already moved on; this only paces what is seen."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.view import TableView
from cardtable.settings import Speed
from cardtable.tui.table.words import triumph_of
from cardtable.tui.widgets.motion import paced

_BEAT_SECONDS = 0.13
OVERRUN = 1.3
"""What is replaced when its beat ends moves this much longer, so that it never snaps back."""


class Motion(NamedTuple):
    """An event on its way to being shown, and the view once it has landed."""

    event: ev.Event
    after: TableView
    seconds: float


class Playback:
    """The view as far as it has landed, and the motion towards the next. It has no clock."""

    def __init__(self, view: TableView, on_done: Callable[[], object]) -> None:
        self.view = view
        self.motion: Motion | None = None
        self._on_done = on_done
        self._queue: deque[ev.Event] = deque()
        self._speed = Speed.INSTANT

    def play(self, events: Iterable[ev.Event], speed: Speed) -> None:
        self.finish()
        self._queue.extend(events)
        self._speed = speed
        self.step()

    def finish(self) -> None:
        while self.motion:
            self._speed = Speed.INSTANT
            self.step()

    def step(self) -> None:
        """Land the event in motion, and start the next one that takes any time."""
        if self.motion:
            self.view, self.motion = self.motion.after, None
        while self._queue:
            event = self._queue.popleft()
            after = advance(self.view, event)
            if seconds := self.seconds_for(event, after):
                self.motion = Motion(event, after, seconds)
                return
            self.view = after
        self._on_done()

    def seconds_for(self, event: ev.Event, after: TableView) -> float:
        return paced(_BEAT_SECONDS * _beats(event, self.view, after), self._speed)


def _beats(event: ev.Event, before: TableView, after: TableView) -> float:  # noqa: C901 - a case each
    match event:
        case ev.RoundOpened():
            return 1.2 if before.spots else 0
        case ev.DealerDealt() if before.dealer:
            return 2.6
        case ev.PlayerDealt() | ev.DealerDealt() | ev.HoleDealt():
            return 1.8 if len(after.spots) == 1 or before.turn else 1.1
        case ev.HoleShown() | ev.Decided(Play.SPLIT):
            return 2
        case ev.SideBetSettled(returned=returned):
            return 8 if returned else 1.5
        case ev.Peeked():
            return 3
        case ev.OtherPlayed():
            return 4
        case ev.HandSettled(spot=spot):
            return 2 if after.spots[spot].is_yours else 0
        case ev.RoundSettled():
            return 6 if triumph_of(after) else 2
        case ev.Shuffled() | ev.DiscardsShuffled():
            return 8 if after.rules.cut_position and (after.round_number or after.dealer) else 0
        case _:
            return 0

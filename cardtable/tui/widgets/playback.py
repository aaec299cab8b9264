"""Shows events one by one. The game has already moved on; this only paces what is seen."""

from collections import deque
from collections.abc import Callable, Iterable

from textual.widget import Widget

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.view import TableView
from cardtable.store.settings import Speed
from cardtable.tui.widgets.alarm import Alarm

BEAT_SECONDS = {Speed.INSTANT: 0.0, Speed.FAST: 0.06, Speed.NORMAL: 0.13, Speed.SLOW: 0.3}

# How long the eye is given after each kind of event, before the next thing moves.
_BEATS_AFTER = {
    ev.PlayerDealt: 1.0,
    ev.HoleDealt: 1.0,
    ev.DealerDealt: 1.0,
    ev.HoleShown: 1.5,
    ev.DiscardsShuffled: 3.0,
    ev.OtherPlayed: 4.0,
}
_TURNING_BEATS = 0.6
_SILENT = (ev.TurnGiven, ev.InsuranceOffered, ev.Peeked)


class Playback:
    """The view as far as it has been shown. `turning` is true while the hole card is on edge."""

    def __init__(self, owner: Widget, view: TableView, on_done: Callable[[], object]) -> None:
        self.view = view
        self.turning = False
        self.other_play: Play | None = None
        self._on_done = on_done
        self._queue: deque[ev.Event] = deque()
        self._alarm = Alarm(owner)

    @property
    def running(self) -> bool:
        return bool(self._queue)

    def play(self, events: Iterable[ev.Event], speed: Speed) -> None:
        self._queue.extend(events)
        self._run(BEAT_SECONDS[speed])

    def finish(self) -> None:
        if self._queue:
            self._run(0)

    def _run(self, beat: float) -> None:
        self._alarm.cancel()
        pause = 0.0
        self.other_play = None
        while self._queue and (not pause or self._is_silent(self._queue[0])):
            if beat and isinstance(self._queue[0], ev.HoleShown) and not self.turning:
                self.turning, pause = True, beat * _TURNING_BEATS
                break
            event = self._queue.popleft()
            self.view, self.turning = advance(self.view, event), False
            self.other_play = event.play if beat and isinstance(event, ev.OtherPlayed) else None
            pause = pause or beat * _BEATS_AFTER.get(type(event), 0)
        if self._queue:
            self._alarm.set(pause, lambda: self._run(beat))
        else:
            self._on_done()

    def _is_silent(self, event: ev.Event) -> bool:
        """Whether it can share the last event's pause. Another player's play keeps its turn."""
        return isinstance(event, _SILENT) and self.other_play is None

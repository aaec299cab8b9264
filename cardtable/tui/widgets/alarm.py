"""The wait between two steps of an animation."""

from textual.timer import Timer
from textual.widget import Widget

from cardtable.tui.art.canvas import Callback
from cardtable.tui.widgets.attempts import attempt


class Alarm:
    def __init__(self, owner: Widget) -> None:
        self._owner = owner
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float, then: Callback) -> None:
        def ring() -> None:
            # A timer's call can already be on its way when a key cancels it.
            if self._timer is timer:
                self._timer = None
                attempt(self._owner, then)

        self.cancel()
        timer = self._timer = self._owner.set_timer(seconds, ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

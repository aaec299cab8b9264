"""The clock of a screen's views. What moves has already happened; this only paces what is seen."""

from textual.widget import Widget

from cardtable.store.settings import Speed
from cardtable.tui.widgets.canvas_widget import CanvasWidget, canvases_in

# How many times as long as at normal speed.
_STRETCH = {Speed.INSTANT: 0.0, Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 2.0}


class MotionClock:
    """Textual's animator moves `time` on, in seconds at normal speed, and the view is repainted."""

    def __init__(self, view: Widget) -> None:
        self.speed = Speed.INSTANT
        self._view = view
        self._time = self._length = 0.0

    @property
    def running(self) -> bool:
        return self._time < self._length

    @property
    def time(self) -> float:
        return self._time

    @time.setter
    def time(self, time: float) -> None:
        self._time = time
        view = self._view
        for widget in [view] if isinstance(view, CanvasWidget) else canvases_in(view):
            widget.redraw()

    def play(self, seconds: float) -> None:
        self.finish()
        if duration := seconds * _STRETCH[self.speed]:
            self._time, self._length = 0.0, seconds
            animator = self._view.app.animator
            animator.animate(self, "time", seconds, duration=duration, easing="linear")

    def finish(self) -> None:
        if self.running:
            self._view.app.animator.force_stop_animation(self, "time")

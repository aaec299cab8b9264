"""The base of the key bar and the rail's buttons: one row, where a click presses a key."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.canvas_widget import CanvasWidget


class DrawnKeys(NamedTuple):
    """A row, and the place of each key on it. It refers to no widget, so it can be cached."""

    row: Canvas
    places: Sequence[tuple[str, Region]]


class KeyRow(CanvasWidget):
    def drawn(self, width: int, look: Look) -> DrawnKeys:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        row, places = self.drawn(canvas.width, canvas.look)
        canvas.paste(0, 0, row)
        for key, place in places:
            canvas.clickable(place, partial(self.app.simulate_key, key))

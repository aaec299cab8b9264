"""The row under the tab bar: where the player is, and a few words of status."""

from collections.abc import Sequence

from cardtable.tui.art.canvas import Canvas, Line, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.canvas_widget import CanvasWidget


class TitleBar(CanvasWidget):
    """Shows the first of `titles` that fits, and at its right the first of `statuses`."""

    SURFACE = Ink.RAIL

    titles: Sequence[Line] = ((),)
    statuses: Sequence[Line] = ()

    def paint(self, canvas: Canvas) -> None:
        canvas.line(1, 0, first_that_fits(canvas.width - 2, *self.titles))
        end = len("".join(canvas.chars[0]).rstrip())
        fitting = (line for line in self.statuses if width_of(line) <= canvas.width - end - 2)
        canvas.right(canvas.width - 1, 0, next(fitting, []))

"""The base of every widget that paints its own cells, through the Line API."""

from collections.abc import Iterator
from itertools import groupby
from typing import ClassVar

from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from cardtable.common.errors import SaveError
from cardtable.tui.art.canvas import Canvas, wrapped
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.art.theme import look_of
from cardtable.tui.widgets.attempts import attempt


class CanvasWidget(Widget):
    """Paints a canvas from its attributes. Only the cells that change are sent again.

    The canvas covers all of the widget, so give it margins rather than padding or a border.
    """

    SURFACE: ClassVar[Ink] = Ink.FELT

    _canvas: Canvas | None = None
    _origin = Offset()
    _strips: dict[int, Strip]

    @property
    def look(self) -> Look:
        return look_of(self.app.current_theme)

    def paint(self, canvas: Canvas) -> None:
        """Draw the widget, and change nothing."""

    def redraw(self) -> None:
        """Paint this again, and any canvases that lie on it."""
        if changes := self.repaint():
            self.refresh(*(region.translate(-self._origin) for region in changes))

    def repaint(self) -> list[Region]:
        """Returns the parts of the screen that changed. One message for them all is quicker."""
        within = [region for child in canvases_in(self) for region in child.repaint()]
        old = self._canvas
        if old is None:
            return within
        new = self._canvas = self.picture(old.region.size)
        changes = list(_changes(old, new)) if new.look is old.look else [new.region]
        for region in changes:
            for y in region.line_range:
                self._strips.pop(y, None)
        return within + [region.translate(self._origin) for region in changes]

    def forget_picture(self) -> None:
        """It is out of sight, and will be painted afresh when it is next shown."""
        self._canvas = None

    def render_lines(self, crop: Region) -> list[Strip]:
        place, canvas = self.region, self._canvas
        self._origin, size = place.offset, place.size
        if canvas is None or (canvas.width, canvas.height) != size:
            canvas = self._canvas = self.picture(size)
            self._strips = {}
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = canvas.strip(y) if y < size.height else Strip.blank(size.width)
        strips = [self._strips[y] for y in crop.line_range]
        return strips if crop.width == size.width else [s.crop(crop.x, crop.right) for s in strips]

    def takes_click(self, x: int, y: int, button: int) -> bool:
        """Whether that button does anything at this place on the screen."""
        at = Offset(x, y) - self._origin
        return bool(self._canvas and self._canvas.click_at(*at, button))

    def on_click(self, event: events.Click) -> None:
        canvas = self._canvas if event.widget is self else None
        if canvas and (clicked := canvas.click_at(event.x, event.y, event.button)):
            event.stop()
            attempt(self, clicked)

    def picture(self, size: Size) -> Canvas:
        """Nothing draws on this later, so a widget may give one that it has kept."""
        canvas = Canvas(*size, self.look, self.SURFACE)
        try:
            if size.area:
                self.paint(canvas)
        except SaveError as fault:
            # A save can turn out to be damaged at any read, and the other screens still work.
            canvas = Canvas(*size, self.look, self.SURFACE)
            for y, text in enumerate(wrapped(str(fault), size.width - 2), size.height // 3):
                canvas.text(1, y, text, Ink.BAD)
        return canvas


def canvases_in(parent: Widget) -> Iterator[CanvasWidget]:
    """The outermost ones that are displayed."""
    for child in parent.displayed_children:
        if isinstance(child, CanvasWidget):
            yield child
        else:
            yield from canvases_in(child)


def _changes(old: Canvas, new: Canvas) -> Iterator[Region]:
    """Neighbouring rows make one region, since Textual pays by the region."""
    rows = ((y, new.changed_columns(old, y)) for y in range(new.height))
    for has_changed, band in groupby(rows, lambda row: bool(row[1])):
        if has_changed:
            yield Region.from_union([Region(xs.start, y, len(xs), 1) for y, xs in band])

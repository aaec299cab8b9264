"""The base of every widget: it paints a canvas, and only the rows that changed are sent."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.strip import Strip
from textual.widget import Widget

from cardtable.errors import SaveError
from cardtable.tui.paint.canvas import Canvas, wrapped
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.look import Look

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

Places = Mapping[Widget, Region]


class Placed(Layout):
    """Puts children where a function of the size says, later ones on top. The rest are hidden."""

    name = "placed"

    def __init__(self, places: Callable[[Size], Places]) -> None:
        self._places = places

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget, order)
            for order, (widget, region) in enumerate(self._places(size).items())
            if widget in children and region.area
        ]


class Painted(Widget):
    ALLOW_SELECT = False
    SURFACE: ClassVar[Ink] = Ink.FELT
    IS_SHADED_BY_DIALOG: ClassVar[bool] = True

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._place = Region()
        self._strips: dict[int, Strip] = {}

    @property
    def host(self) -> "CardtableApp":
        return cast("CardtableApp", self.app)

    @property
    def look(self) -> Look:
        return self.host.room_look if self.IS_SHADED_BY_DIALOG else self.host.look

    def paint(self, canvas: Canvas) -> None:
        """Draw the widget from its state, and change nothing."""

    def redraw(self) -> None:
        old = self._canvas
        if old is None:
            return
        new = self._canvas = self._painted(old.width, old.height)
        changed = [y for y in range(new.height) if new.look != old.look or not new.same_row(old, y)]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            # Told to the screen directly: by way of each widget's own queue is slower.
            self.host.stage.refresh(*_bands(changed, self._place))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._place = self.region
        width, height = self._place.size
        canvas = self._canvas
        if canvas is None or (canvas.width, canvas.height) != (width, height):
            canvas = self._canvas = self._painted(width, height)
            self._strips.clear()
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = canvas.strip(y) if 0 <= y < height else Strip.blank(width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def on_click(self, event: events.Click) -> None:
        event.stop()
        if self._canvas and (on_click := self._canvas.click_at(event.x, event.y)):
            self.host.click(self, on_click)

    def _painted(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.look, self.SURFACE)
        try:
            if width and height:
                self.paint(canvas)
        except SaveError as fault:
            # A save can turn out to be damaged at any read, and the other screens still work.
            canvas = Canvas(width, height, self.look, self.SURFACE)
            for y, text in enumerate(wrapped(str(fault), width - 2), height // 3):
                canvas.text(1, y, text, Ink.BAD)
        return canvas


def _bands(rows: list[int], place: Region) -> Iterator[Region]:
    """Neighbouring rows as one region, since Textual pays by the region."""
    for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        band = [y for _, y in run]
        yield Region(place.x, place.y + band[0], place.width, len(band))

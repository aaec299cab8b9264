"""The rail of a replay: which round it is, and a mark for each of its moments."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass

from textual.message import Message

from cardtable.game.moments import Moments
from cardtable.game.whatif import WhatIf
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.lists import first_in_sight
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_WIDE = 70


class ReplayRail(CanvasWidget):
    """While the round is tried differently, the marks give way to where the cards come from."""

    SURFACE = Ink.RAIL

    @dataclass
    class Jumped(Message):
        position: int

    class Closed(Message):
        """The round's name was clicked, which leads back to the list."""

    moments: Moments
    position = 0
    is_dealing = False
    mistaken: Collection[int] = ()
    what_if: WhatIf | None = None

    def paint(self, canvas: Canvas) -> None:
        saved = self.moments.saved
        name = Span(f"◂ Round {saved.number:,}", Ink.GOLD, True, on_click=self._leave)
        room = canvas.width - len(name.text) - 1
        right = _source(self.what_if, canvas.width) if self.what_if else self._timeline(room)
        right = first_that_fits(room, right)
        canvas.right(canvas.width, 0, right)
        when = Span(f"  {saved.time.astimezone():%d %b %Y %H:%M}", Ink.SOFT)
        room = max(len(name.text), canvas.width - width_of(right) - 2)
        canvas.line(0, 0, first_that_fits(room, [name, when], [name]))

    def _timeline(self, room: int) -> Line:
        stops = self.moments.stops
        gap = Span(" " if 2 * len(stops) <= room else "")
        first = first_in_sight(bisect_left(stops, self.position), len(stops), room)
        return [span for at in stops[first : first + room] for span in (gap, self._mark(at))]

    def _mark(self, at: int) -> Span:
        """A dot for a card, a ring for a decision, a cross for a mistake."""
        mark = Span("○", Ink.TEXT) if at in self.moments.plays else Span("·", Ink.SOFT)
        if at in self.mistaken:
            mark = Span("✗", Ink.BAD, True)
        if at == self.position and not self.is_dealing:
            mark = Span(mark.text, Ink.DARK, True, Ink.HIGHLIGHT)
        return mark._replace(on_click=lambda: self.post_message(self.Jumped(at)))

    def _leave(self) -> None:
        self.post_message(self.Closed())


def _source(what_if: WhatIf, width: int) -> Line:
    if not what_if.improvised:
        return [Span("The real cards", Ink.SOFT)]
    reason = ": the real ones are still unseen" if width >= _WIDE else ""
    return [Span(f"Random cards{reason}", Ink.GOLD)]

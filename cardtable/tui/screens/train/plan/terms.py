"""The Plan view's first row: the bankroll, the spread and the table."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from cardtable.common.frozen import frozen
from cardtable.common.money import dollars
from cardtable.counting.ramp import Spread
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.ink import Ink

_LEAST_IN_FULL = 72
_ARROWS = (("◂ ", -1), (" ▸", 1))


@frozen
class TermsRow:
    """Two wells for inputs to lie in, each after its name. A narrow row has initials instead."""

    row: Region

    @property
    def is_brief(self) -> bool:
        return self.row.width < _LEAST_IN_FULL

    @property
    def boxes(self) -> tuple[Region, Region]:
        """The bankroll's and the spread's."""
        x, y, width, _ = self.row
        if self.is_brief:
            return Region(x + 2, y, 9, 1), Region(x + 14, y, 10, 1)
        more = 4 * (width >= 100)
        return Region(x + 10, y, 11 + more, 1), Region(x + 31 + more, y, 16 + more, 1)

    def spread_text(self, spread: Spread) -> str:
        return str(spread) if self.is_brief else f"{dollars(spread.low)} to {dollars(spread.high)}"

    def paint(
        self, canvas: Canvas, name: Span, is_own: bool, turn: Callable[[int], object]
    ) -> None:
        margin = int(not self.is_brief)
        for label, box in zip(("Bankroll", "Spread"), self.boxes, strict=True):
            canvas.fill(box.grow((0, 0, 0, margin)), Ink.WELL)
            canvas.right(box.x - margin, box.y, self._label(label))
        start = canvas.line(self.boxes[1].right + 1 + margin, self.row.y, self._label("Table"))
        back, on = (Span(arrow, Ink.SOFT, on_click=partial(turn, step)) for arrow, step in _ARROWS)
        own = Span(" (yours)" * is_own, Ink.SOFT)
        wordings = [back, name, own, on], [back, name, on], [name]
        canvas.line(start, self.row.y, first_that_fits(self.row.right - start, *wordings))

    def _label(self, name: str) -> Line:
        """Its initial is its key."""
        rest = "" if self.is_brief else name[1:]
        return [Span(name[0], Ink.GOLD, True), Span(f"{rest} ", Ink.SOFT)]

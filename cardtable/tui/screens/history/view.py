"""What the History screen's views share."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.common.money import Cents, signed, signed_abridged
from cardtable.game.history import History
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.art.rows import said
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_WIDEST = 150


class HistoryView(View, CanvasWidget):
    """Paints the record within margins, or says that there is none yet."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self.history = history

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        if self.history.totals.rounds:
            self.paint_record(canvas, within_margins(canvas.region))
        else:
            middle = canvas.height // 2 - 1
            canvas.centred(middle, [Span("No rounds yet", Ink.GOLD, True)])
            canvas.centred(middle + 1, [Span("Each round you play is kept here.", Ink.SOFT)])

    def status(self) -> Sequence[Line]:
        if not self.history.ungraded:
            return []
        rounds = self.history.totals.rounds
        done = rounds - self.history.ungraded
        wordings = (f"Grading {done:,} of {rounds:,}", f"{100 * done // rounds}%")
        return said(*wordings)


def within_margins(area: Region) -> Region:
    side = max(1 + (area.width >= 78), (area.width - _WIDEST) // 2)
    return area.shrink((int(area.height >= 18), side, int(area.height >= 28), side))


def net_span(cents: Cents, room: int, exact: bool = False) -> Span:
    text = signed(cents, exact=exact)
    if len(text) > room:
        text = signed_abridged(cents)
    return Span(text, money_ink(cents), True)

"""What the History screen's views share."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.money import Cents, signed, signed_abridged
from cardtable.tui.paint.canvas import Canvas, Line, Span
from cardtable.tui.paint.ink import Ink, money_ink
from cardtable.tui.rooms.history.reading import Reading
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.views import View

_WIDEST = 150


class HistoryView(View):
    def __init__(self, room: Room, reading: Reading) -> None:
        super().__init__(room)
        self.reading = reading

    def paint_record(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def paint(self, canvas: Canvas, area: Region) -> None:
        if self.reading.totals.rounds:
            side = max(1 + (area.width >= 78), (area.width - _WIDEST) // 2)
            top = int(area.height >= 18)
            self.paint_record(canvas, area.shrink((top, side, int(area.height >= 28), side)))
        else:
            middle = area.y + area.height // 2 - 1
            canvas.centred(middle, [Span("No rounds yet", Ink.GOLD, True)])
            canvas.centred(middle + 1, [Span("Each round you play is kept here.", Ink.SOFT)])

    def status(self) -> Sequence[Line]:
        if not self.reading.ungraded:
            return []
        rounds = self.reading.totals.rounds
        done = rounds - self.reading.ungraded
        wordings = (f"Grading {done:,} of {rounds:,}", f"{100 * done // rounds}%")
        return [[Span(words, Ink.SOFT)] for words in wordings]

    def choose(self, number: int) -> None:
        self.reading.choose(self.host.game.record, self.host.settings.standard, number)


def net_span(cents: Cents, room: int, exact: bool = False) -> Span:
    text = signed(cents, exact=exact)
    if len(text) > room:
        text = signed_abridged(cents)
    return Span(text, money_ink(cents), True)

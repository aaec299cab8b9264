"""A page from the guide, in place of the table."""

from functools import partial

from textual.geometry import Region

from cardtable.training.learn.briefings import Briefing
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.guide.text import NextKey, lines_of

_WIDEST = 72
_MARGIN = 4
# The frame and the button, with a blank row between each and the next.
_ROWS_AROUND = 6


class BriefingPanel(CanvasWidget):
    briefing: Briefing
    next_key: NextKey

    def paint(self, canvas: Canvas) -> None:
        width = min(_WIDEST, canvas.width)
        lines = self._in_full(width - 2 * _MARGIN)
        height = len(lines) + _ROWS_AROUND
        if height > canvas.height:
            canvas.fill(canvas.region, Ink.PANEL)
            self._write(canvas, canvas.region, self._in_short(canvas.width - 2), 1, 1)
            return
        page = Region((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        canvas.fill(page, Ink.PANEL)
        canvas.frame(page, Ink.GOLD)
        self._write(canvas, page._replace(height=height - 2), lines, _MARGIN, 2)

    def _write(self, canvas: Canvas, page: Region, lines: list[Line], left: int, top: int) -> None:
        """The title takes the first row, and the button the last."""
        canvas.centred(page.y, [Span(f" {self.briefing.title} ", Ink.GOLD, True)])
        for y, line in enumerate(lines, page.y + top):
            canvas.line(page.x + left, y, line)
        press = partial(self.app.simulate_key, self.next_key.key)
        canvas.centred(page.bottom - 1, self.next_key.buttons(Ink.DARK, Ink.HIGHLIGHT, press)[:1])

    def _in_full(self, width: int) -> list[Line]:
        paragraphs = (_lines(each.words, width) for each in self.briefing.paragraphs)
        return [line for paragraph in paragraphs for line in ((), *paragraph)][1:]

    def _in_short(self, width: int) -> list[Line]:
        return [line for each in self.briefing.paragraphs for line in _lines(each.short, width)]


def _lines(text: str, width: int) -> list[Line]:
    return lines_of(text, width, Ink.GOLD, Ink.TEXT)

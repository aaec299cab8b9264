"""The guide's words on a hand, where the player's eye already is: next to the cards."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtable.training.learn.speech import Speech
from cardtable.tui.art.canvas import Canvas, Line, Span, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Depth
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.felt.layout import FeltLayout
from cardtable.tui.widgets.guide.text import NextKey, lines_of

_WIDEST, _TALLEST = 92, 6
_LEAST_FOR_MARGINS = 5


class Fitted(NamedTuple):
    lines: list[Line]
    button: Span


class GuidePanel(CanvasWidget):
    speech: Speech
    next_key: NextKey

    def paint(self, canvas: Canvas) -> None:
        # With no colour, a filled panel would run into the cards, so its button is filled instead.
        is_filled = canvas.look.depth is not Depth.NONE
        canvas.fill(canvas.region, Ink.HIGHLIGHT if is_filled else Ink.PANEL)
        is_roomy = canvas.height >= _LEAST_FOR_MARGINS
        inside = canvas.region.shrink((int(is_roomy), 1 + 2 * is_roomy) * 2)
        press = partial(self.app.simulate_key, self.next_key.key)
        buttons = self.next_key.buttons(Ink.GOLD, Ink.PANEL if is_filled else Ink.HIGHLIGHT, press)
        lines, button = fitted(self.speech, buttons, inside.size)
        for y, line in enumerate(lines[: inside.height], inside.y):
            canvas.line(inside.x, y, line)
        canvas.right(inside.right, inside.bottom - 1, [button])


def fitted(speech: Speech, buttons: list[Span], room: Size) -> Fitted:
    """The fullest wording that leaves the end of the last row to a button."""
    choices = [
        Fitted(lines_of(text, room.width, Ink.DARK, Ink.DARK), button)
        for text in speech.wordings()
        for button in buttons
    ]
    return next((choice for choice in choices if _fits(choice, room)), choices[-1])


def _fits(choice: Fitted, room: Size) -> bool:
    lines, button = choice
    if len(lines) != room.height:
        return len(lines) < room.height
    return width_of([*lines[-1], button]) < room.width


def guide_area(layout: FeltLayout, felt: Size) -> Region:
    """Between the hands. With no room there it goes under them, over the bet, which is fixed."""
    if band := layout.band:
        width, height = min(felt.width, _WIDEST), min(band.height, _TALLEST)
        top = band.y + (band.height - height) // 2
        return Region((felt.width - width) // 2, top, width, height)
    bottom = layout.rail_top if layout.buttons else felt.height
    top = max(layout.players.bottom, bottom - _LEAST_FOR_MARGINS + 1)
    return Region(0, top, felt.width, bottom - top)

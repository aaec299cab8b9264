"""The buttons on the rail. Each keeps its place, and is dimmed while it cannot be used."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.key_row import DrawnKeys, KeyRow


class Button(NamedTuple):
    """A click presses `key`. Its width depends on `room` alone, whatever the label comes to be."""

    key: str
    caption: str
    label: str
    room: int
    is_enabled: bool
    fill: Ink = Ink.WHITE_CHIP


class Buttons(KeyRow):
    SURFACE = Ink.RAIL

    buttons: Sequence[Button] = ()

    def drawn(self, width: int, look: Look) -> DrawnKeys:
        return _drawn(tuple(self.buttons), width, look)


@lru_cache(maxsize=32)
def _drawn(buttons: Sequence[Button], room: int, look: Look) -> DrawnKeys:
    widths = [len(button.caption) + button.room + 3 for button in buttons]
    # Where room is short, the keys' names go, from the first button on.
    for index, button in enumerate(buttons):
        if sum(widths) + len(widths) - 1 > room:
            widths[index] = button.room + 2
    spare = room - sum(widths)
    gap = max(1, min(3, spare // max(1, len(widths))))
    row, places = Canvas(room, 1, look, Buttons.SURFACE), []
    x = max(0, (spare - gap * (len(widths) - 1)) // 2)
    for button, width in zip(buttons, widths, strict=True):
        place = Region(x, 0, width, 1)
        row.fill(place, button.fill if button.is_enabled else Ink.PANEL)
        line = _wording(button, width - 2)
        row.line(x + (width - width_of(line)) // 2, 0, line)
        if button.is_enabled:
            places.append((button.key, place))
        x += width + gap
    return DrawnKeys(row, places)


def _wording(button: Button, room: int) -> Line:
    ink = Ink.DARK if button.is_enabled else Ink.LINE
    label = Span(button.label, ink, button.is_enabled)
    return first_that_fits(room, [Span(f"{button.caption} ", ink), label], [label])

"""The guide's words as lines, with some of them standing out, and the key that it asks for."""

from itertools import cycle
from typing import NamedTuple

from cardtable.training.learn.speech import EMPHASIS
from cardtable.tui.art.canvas import Callback, Line, Span, wrapped
from cardtable.tui.art.ink import Ink


class NextKey(NamedTuple):
    """The key to press, the name on it, and what it will do."""

    key: str
    caption: str
    purpose: str

    def buttons(self, ink: Ink, fill: Ink, press: Callback) -> list[Span]:
        """Longest first."""
        wordings = (f"Press {self.caption} to {self.purpose}", f"Press {self.caption}")
        return [Span(f" {words} ", ink, True, fill, press) for words in wordings]


def lines_of(text: str, width: int, strong: Ink, ink: Ink) -> list[Line]:
    plain = text.replace(EMPHASIS, "")
    parts = zip(text.split(EMPHASIS), cycle((False, True)))
    is_strong = [emphasised for part, emphasised in parts for _ in part]
    lines: list[Line] = []
    start = 0
    for row in wrapped(plain, width):
        start = plain.index(row, start)
        cells = zip(row, is_strong[start:], strict=False)
        lines.append([Span(char, strong if bold else ink, bold) for char, bold in cells])
        start += len(row)
    return lines

"""Gives Textual's own widgets the plain characters that a canvas draws in ASCII mode."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from cardtable.tui.art.look import Look

_plain = Look(ascii=True).glyphs


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(_plain(text), style, control) for text, style, control in segments]

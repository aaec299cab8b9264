"""Textual's `OptionList`, for a dialog whose own keys move through it."""

from rich.segment import Segment
from textual.strip import Strip
from textual.widgets import OptionList

from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import look_of


class ChoiceList(OptionList, can_focus=False):
    """Its entries are never markup, and the chosen one looks like any other chosen thing."""

    def __init__(self, *labels: str) -> None:
        super().__init__(*labels, classes="choices", markup=False)

    def move(self, step: int) -> None:
        if step > 0:
            self.action_cursor_down()
        else:
            self.action_cursor_up()

    def render_line(self, y: int) -> Strip:
        """The mark outranks an entry's own colours, and keeps the `reverse` that Textual drops."""
        strip = super().render_line(y)
        style = next((segment.style for segment in strip), None)
        if style and style.meta.get("option", -1) == self.highlighted:
            look = look_of(self.app.current_theme)
            chosen = look.style((Ink.DARK, Ink.HIGHLIGHT, True))
            return Strip(Segment.apply_style(strip, post_style=chosen), strip.cell_length)
        return strip

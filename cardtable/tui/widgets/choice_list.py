"""Textual's `OptionList`, for a dialog whose own keys move through it."""

from textual.strip import Strip
from textual.widgets import OptionList

from cardtable.tui.art.ink import Ink
from cardtable.tui.art.theme import look_of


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
        """Textual drops `reverse` from an option's style, the only mark when there is no colour."""
        strip = super().render_line(y)
        style = next((segment.style for segment in strip), None)
        if style and style.meta.get("option", -1) == self.highlighted:
            look = look_of(self.app.current_theme)
            return strip.apply_style(look.style((Ink.DARK, Ink.HIGHLIGHT, True)))
        return strip

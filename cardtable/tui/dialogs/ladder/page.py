"""What the Ladder's dialogs share."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from cardtable.blackjack.ladder.rungs import Rung
from cardtable.common.money import Cents
from cardtable.tui.bindings import SCROLL_KEYS
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.rungs import RungsPanel

_WHOLE = Size(76, 24)
"""The least terminal that shows every page without scrolling."""


class LadderPage(Dialog[bool]):
    """Words beside the rungs, and more below them. It scrolls where the terminal is small."""

    BINDINGS: ClassVar[list[BindingType]] = [*SCROLL_KEYS]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (64, "-wide")]  # noqa: RUF012

    def __init__(self, title: str, rung: Rung, money: Cents) -> None:
        super().__init__(title)
        self._scroller = VerticalScroll(can_focus=False)
        self._rungs = RungsPanel(rung, money)
        self._beside, self._below = Static(id="beside"), Static(id="below")

    def write(self, beside: Sequence[Content | str], below: Sequence[Content | str]) -> None:
        self._beside.update(Content("\n").join(beside))
        self._below.update(Content("\n").join(below))
        self._below.display = bool(below)

    def compose_panel(self) -> ComposeResult:
        with self._scroller:
            yield Horizontal(self._beside, self._rungs)
            yield self._below

    def key_labels(self) -> dict[str, str]:
        width, height = self.app.size
        return {"scroll_rows(1)": ""} if width >= _WHOLE.width and height >= _WHOLE.height else {}

    def action_scroll_rows(self, rows: int) -> None:
        self._scroller.scroll_relative(y=rows, animate=False, immediate=True)

    def action_accept(self) -> None:
        self.dismiss(True)


def heading(text: str) -> Content:
    return Content.styled(text, "bold $ink-gold")

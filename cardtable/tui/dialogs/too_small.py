"""Covers a window that is too small to play in, and keeps keys from what lies under it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from cardtable.tui.bindings import QUIT
from cardtable.tui.widgets.key_bar import caption_of

SMALLEST = Size(40, 12)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TooSmall(ModalScreen[None], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [QUIT]

    def __init__(self, quit_key: str) -> None:
        super().__init__()
        self._quit_key = quit_key

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        width, height = self.app.size
        self.query_one(Static).update(
            f"Needs {SMALLEST.width}x{SMALLEST.height}; this is {width}x{height}.\n"
            f"Enlarge the window, or {caption_of(self._quit_key)} to quit."
        )

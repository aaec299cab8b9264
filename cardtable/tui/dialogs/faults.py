"""What stands in the way of play: a fault in a file, or a window that is too small."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import QUIT

SMALLEST = Size(40, 12)


class FileFault(Dialog[None]):
    """Says what is wrong with a file, which takes more than a notice's one line."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape", "cancel", "OK")]

    def __init__(self, message: str) -> None:
        super().__init__("A problem with a file")
        self.message = message

    def compose_panel(self) -> ComposeResult:
        yield Static(self.message, markup=False)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class TooSmall(ModalScreen[None], inherit_bindings=False):
    """Covers the window, and keeps keys from what lies under it."""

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
            f"Enlarge the window, or {self._quit_key} to quit."
        )

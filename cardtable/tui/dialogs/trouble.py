"""Says what is wrong with a file, which takes more than one line."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtable.tui.dialogs.dialog import Dialog


class Trouble(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape", "cancel", "OK")]

    def __init__(self, message: str) -> None:
        super().__init__("A problem with a file")
        self.message = message

    def compose_panel(self) -> ComposeResult:
        yield Static(self.message, markup=False)

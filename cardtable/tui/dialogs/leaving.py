"""Asks whether an empty bet means goodbye."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtable.tui.bindings import remappable
from cardtable.tui.dialogs.dialog import Dialog


class ConfirmLeaving(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "leave", "Leave"),
        Binding("escape", "cancel", "Stay"),
        remappable("yes", "leave"),
        remappable("no", "cancel"),
    ]

    def __init__(self, reassurance: str) -> None:
        super().__init__("Leave the table?")
        self._reassurance = reassurance

    def compose_panel(self) -> ComposeResult:
        yield Static(self._reassurance, markup=False)

    def action_leave(self) -> None:
        self.dismiss(True)

"""Questions of yes or no, asked before leaving the table or giving up a run."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import remappable
from cardtable.tui.widgets.action_button import ActionButton


class Confirm(Dialog[bool]):
    """Answers True, or is cancelled. A subclass says which keys agree."""

    def __init__(self, question: str, consequence: str) -> None:
        super().__init__(question)
        self._consequence = consequence

    def compose_panel(self) -> ComposeResult:
        yield Static(self._consequence, markup=False)

    def action_agree(self) -> None:
        self.dismiss(True)


class ConfirmLeaving(Confirm):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "agree", "Leave"),
        Binding("escape", "cancel", "Stay"),
        remappable("yes", "agree"),
        remappable("no", "cancel"),
    ]

    def __init__(self, reassurance: str) -> None:
        super().__init__("Leave the table?", reassurance)


class ConfirmGivingUp(Confirm):
    """Only the key for yes gives up, so that no stray Enter can."""

    BINDINGS: ClassVar[list[BindingType]] = [
        remappable("yes", "agree", "Give up"),
        Binding("escape", "cancel", "Play on"),
        Binding("enter", "cancel"),
        remappable("no", "cancel"),
    ]

    def __init__(self, yes_key: str) -> None:
        super().__init__("Give up this run?", "It ends here, and goes on your record.")
        self._yes_key = yes_key

    def compose_buttons(self) -> ComposeResult:
        yield ActionButton("screen.agree", "Give up", self._yes_key)
        yield from super().compose_buttons()

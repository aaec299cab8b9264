"""Asks for one line of text."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from cardtable.tui.base_screen import Answer
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.inputs import TextInput


class Prompt(Dialog[Answer]):
    """Answers with what `read` makes of the text. A refusal keeps the dialog open."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "OK", priority=True)]
    AUTO_FOCUS = "Input"

    def __init__(
        self,
        title: str,
        question: str,
        read: Callable[[str], Answer],
        box: TextInput,
        prefix: str = "",
    ) -> None:
        super().__init__(title)
        self._question, self._read, self._box, self._prefix = question, read, box, prefix

    def compose_panel(self) -> ComposeResult:
        yield Static(self._question, classes="soft", markup=False)
        yield Horizontal(Static(self._prefix, markup=False), self._box, classes="well")

    def action_submit(self) -> None:
        self.dismiss(self._read(self._box.submitted()))

"""Asks for one line of text, such as a bankroll."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL, MAX_BANKROLL, Cents, dollars, parse_amount
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.screen import Answer
from cardtable.tui.widgets.inputs import NumberInput, TextInput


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


class BankrollPrompt(Prompt[Cents]):
    def __init__(self, held: Cents) -> None:
        super().__init__(
            "Bankroll" if held else "New bankroll",
            "How much do you want in front of you? A buy-in never counts as winnings.",
            read_bankroll,
            bankroll_box(min(held, MAX_BANKROLL) or DEFAULT_BANKROLL),
            prefix="$",
        )


def bankroll_box(offered: Cents) -> NumberInput:
    return NumberInput(dollars(offered).removeprefix("$"))


def read_bankroll(text: str) -> Cents:
    cents = parse_amount(text)
    if reason := why_not_bankroll(cents):
        raise IllegalActionError(reason)
    return cents

"""Chooses the table to plan for."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList, Static

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import limits_words, table_name
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.choice_list import ChoiceList

_NAME_WIDTH = 14


class ChooseTable(Dialog[Rules]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Plan"),
        Binding("down,tab,t", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]

    def __init__(self, tables: list[Rules], shown: Rules) -> None:
        super().__init__("Plan for a table")
        self._tables, self._shown = tables, shown
        labels = (table_name(rules).ljust(_NAME_WIDTH) + limits_words(rules) for rules in tables)
        self._list = ChoiceList(*labels)

    def compose_panel(self) -> ComposeResult:
        yield self._list
        yield Static("Your own game stays where it is.", classes="soft")

    def on_mount(self) -> None:
        self._list.highlighted = self._tables.index(self._shown)

    def action_move(self, step: int) -> None:
        self._list.move(step)

    def action_submit(self) -> None:
        self.dismiss(self._tables[self._list.highlighted or 0])

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._tables[selected.option_index])

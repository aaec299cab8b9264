"""Chooses whose save to play."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, OptionList, Static

from cardtable.store.paths import DEFAULT_PROFILE, profile_name, profiles, save_path
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.inputs import TextInput


class ChooseProfile(Dialog[str]):
    """Answers with another profile's name, saved or new. `current` is None in a practice game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Play", priority=True),
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]
    AUTO_FOCUS = "Input"

    def __init__(self, current: str | None) -> None:
        super().__init__("Switch profile")
        self._current = current
        others = [name for name in {DEFAULT_PROFILE, *profiles()} if not self._is_current(name)]
        self._names = [*([current] if current else []), *sorted(others)]
        labels = [f"{name} (playing)" if name == current else name for name in self._names]
        self._list = ChoiceList(*labels)
        self._box = TextInput(placeholder="Or type a new name")

    def compose_panel(self) -> ComposeResult:
        kept = (
            "This game is saved as it stands." if self._current else "This practice game will end."
        )
        yield self._list
        yield Horizontal(self._box, classes="well")
        yield Static(kept, classes="soft")

    def action_move(self, step: int) -> None:
        self._box.value = ""
        self._list.move(step)

    def action_submit(self) -> None:
        chosen = self._list.highlighted
        self._choose(self._box.submitted() if chosen is None else self._names[chosen])

    def on_input_changed(self, changed: Input.Changed) -> None:
        """Enter takes the name typed or the one marked, so there is never both."""
        if changed.value:
            self._list.highlighted = None
        elif self._list.highlighted is None:
            self._list.highlighted = 0

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        attempt(self, lambda: self._choose(self._names[selected.option_index]))

    def _choose(self, typed: str) -> None:
        name = profile_name(typed)
        self.dismiss(None if self._is_current(name) else name)

    def _is_current(self, name: str) -> bool:
        return self._current is not None and save_path(name) == save_path(self._current)

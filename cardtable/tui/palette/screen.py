"""Textual's command palette, in the panel of a dialog."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.command import Command, CommandInput, CommandList, CommandPalette, Provider
from textual.containers import Horizontal
from textual.widgets import Input, LoadingIndicator, OptionList

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.palette.commands import commands_for
from cardtable.tui.palette.provider import NOTHING, provider_of
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.widgets.alarm import Alarm
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.inputs import TextInput

_PAUSE_SECONDS = 0.03


class _QueryInput(CommandInput, TextInput):
    """The box that `CommandPalette` looks for, with the habits of every other box."""


class _HitList(CommandList, ChoiceList):
    """The list that `CommandPalette` looks for, marked like every other list."""


class _OwnProvider(CommandPalette):
    """Gives `CommandPalette` the argument that `Dialog` does not pass on."""

    provider: type[Provider]

    def __init__(self) -> None:
        super().__init__([lambda: self.provider])


class Palette(Dialog[None], _OwnProvider):
    """It looks like a `Dialog`, and `CommandPalette` does the searching, choosing and running.

    It searches when the typing pauses, so a burst of letters costs one search.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose('select')", "Run", priority=True),
        Binding("down,tab", "choose('cursor_down')", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "choose('cursor_up')"),
        Binding("pagedown", "choose('page_down')"),
        Binding("pageup", "choose('page_up')"),
        Binding("escape,ctrl+p", "escape", "Close"),
    ]
    COMPONENT_CLASSES: ClassVar[set[str]] = CommandPalette.COMPONENT_CLASSES
    AUTO_FOCUS = "Input"

    def __init__(self, tab_screen: TabScreen) -> None:
        super().__init__("Commands")
        self.provider = provider_of(commands_for(tab_screen))
        self._box, self._list = _QueryInput(placeholder="Type to search"), _HitList()
        self._pause = Alarm(self)
        self._due: Input.Changed | None = None
        self._last_key = ""
        # The palette would add these once open, and style every widget again for each.
        self.add_class("-ready", update=False)
        self._list.add_class("--visible", update=False)

    def compose_panel(self) -> ComposeResult:
        """The parts that `CommandPalette` expects to find."""
        yield Horizontal(self._box, id="--input", classes="well --list-visible")
        yield self._list
        yield LoadingIndicator()

    def on_mount(self) -> None:
        # It is never shown, but its timer would keep an idle app awake.
        self.query_one(LoadingIndicator).auto_refresh = None

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        if isinstance(event, events.Key):
            self._last_key = event.key

    def action_choose(self, how: str) -> None:
        """Runs the list's action of this name. A key that outran the search waits for it."""
        if self._pause.is_set:
            self._start_search()
        if self._is_searching:
            self.app.simulate_key(self._last_key)
        else:
            getattr(self._list, f"action_{how}")()

    def on_input_changed(self, changed: Input.Changed) -> None:
        if changed is self._due:
            self._due = None
        else:
            changed.prevent_default().stop()
            self._pause.set(_PAUSE_SECONDS, self._start_search)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(event.option, Command) and event.option.hit is NOTHING:
            event.option.disabled = True
            self._list.highlighted = None

    @property
    def _is_searching(self) -> bool:
        jobs = (job for job in self.workers if job.node is self)
        return self._due is not None or not all(job.is_finished for job in jobs)

    def _start_search(self) -> None:
        self._pause.cancel()
        self._due = Input.Changed(self._box, self._box.value)
        self.post_message(self._due)

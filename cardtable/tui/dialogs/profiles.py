"""Chooses whose save to play, and opens it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, OptionList, Static

from cardtable.play.lobby import unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.play.side import SideGame
from cardtable.store.opening import Progress
from cardtable.store.paths import DEFAULT_PROFILE, profile_name, profiles, save_path
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.text import SOFT, styled
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.choice_list import ChoiceList
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.words import Meter, Words

_NOTICEABLE_SECONDS = 0.2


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


class Opening(Dialog[None], inherit_bindings=False):
    """Stands over the table while a save is slow to open, as a long one is to upgrade."""

    def __init__(self, profile: str) -> None:
        super().__init__(f"Opening {profile}")
        self._rounds = self._done = 0
        self._words, self._meter = Words(), Meter()

    def compose_panel(self) -> ComposeResult:
        yield from (self._words, self._meter)

    def on_mount(self) -> None:
        self.set_interval(_NOTICEABLE_SECONDS, self.update_scene)

    def update_scene(self) -> None:
        doing = f"Upgrading {self._rounds:,} rounds…" if self._rounds else "Reading the save…"
        self._words.say(*styled(SOFT, f"{doing} Nothing is lost if this is cut short.", doing))
        self._meter.share = self._done / max(1, self._rounds)
        super().update_scene()

    @contextmanager
    def progress(self, rounds: int) -> Iterator[Callable[[int], None]]:
        """Called from the thread that opens the save, so it only counts."""

        def count(done: int) -> None:
            self._done += done

        self._rounds = rounds
        yield count


async def open_profile(app: App[None], profile: str) -> tuple[OrdinaryGame, SideGame | None]:
    """Its game, and the side game that was left open. If that takes long, a dialog says so."""
    dialog = Opening(profile)
    opening = asyncio.create_task(asyncio.to_thread(_open, profile, dialog.progress))
    await asyncio.wait([opening], timeout=_NOTICEABLE_SECONDS)
    if not opening.done():
        await app.push_screen(dialog)
        await asyncio.wait([opening])
        await app.pop_screen()
    return opening.result()


def _open(profile: str, progress: Progress) -> tuple[OrdinaryGame, SideGame | None]:
    with ExitStack() as unless_opened:
        game = unless_opened.enter_context(OrdinaryGame.open(Seating(profile), progress))
        side_game = unfinished_side_game(game.save)
        unless_opened.pop_all()
    return game, side_game

"""The app: it holds the game and the settings, and hands each key to whoever should have it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.widget import Widget

from cardtable.errors import CardtableError, SaveError, SettingsError
from cardtable.game.live import Game
from cardtable.store.settings import Settings, save_settings
from cardtable.tui.background import Background
from cardtable.tui.dialogs import openers
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command, Key, unshadowed
from cardtable.tui.lists import beside
from cardtable.tui.paint.canvas import Callback
from cardtable.tui.paint.look import Depth, Look
from cardtable.tui.rooms.directory import new_room
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.table.room import TableRoom
from cardtable.tui.rooms.tabs import Tab
from cardtable.tui.stage import Stage, is_too_small

_DEPTHS = {"truecolor": Depth.FULL, "256": Depth.PALETTE}


class CardtableApp(App[None], inherit_bindings=False):
    """Each key is dealt with in full before the next, so none is lost or reordered."""

    TITLE = "cardtable"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, game: Game, settings: Settings, tab: Tab = Tab.BLACKJACK) -> None:
        super().__init__(ansi_color=True)
        self.game = game
        self.leaving = False
        # Two workers, so that a long sum never keeps the coach waiting.
        self.quick_sums = Background(self._deliver, self._sum_failed)
        self.long_sums = Background(self._deliver, self._sum_failed)
        self.table = TableRoom(game.view)
        self.stage = Stage(self)
        self.tab = Tab.BLACKJACK
        self._first_tab = tab
        self._rooms: dict[Tab, list[Room]] = {Tab.BLACKJACK: [self.table]}
        self._dialogs: list[Dialog] = []
        self._adopt(settings)

    @property
    def room(self) -> Room:
        return self._rooms[self.tab][-1]

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    @property
    def room_look(self) -> Look:
        return self._shaded_look if self._dialogs else self.look

    def get_default_screen(self) -> Stage:
        return self.stage

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.stage.rearrange())
        if self._first_tab is Tab.BLACKJACK:
            self.attempt(self.table.arrive)
        else:
            self.attempt(partial(self.show_tab, self._first_tab))

    def on_unmount(self) -> None:
        self.quick_sums.close()
        self.long_sums.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.press(Key.of(event))
        elif isinstance(event, events.Paste):
            self._take_input(partial((self.dialog or self.room).take_paste, event.text))
        else:
            await super().on_event(event)

    def press(self, key: Key) -> None:
        too_small = is_too_small(self.size)
        if key.name == "ctrl+c" or (too_small and key.name in self.keymap["quit"]):
            self.leave()
        elif key.name == "ctrl+z":
            self.action_suspend_process()
        elif not too_small:
            self._take_input(partial(self._dispatch, key))

    def click(self, widget: Widget, on_click: Callback) -> None:
        if self.stage.accepts_click(widget):
            self._take_input(on_click)

    def commands(self) -> list[Command]:
        """Everything a key can do now, in the key bar's order. The first to have a key gets it."""
        leave = Command(self.keymap["quit"], self.leave, "Quit", spare=1, at_right=True)
        if self.dialog:
            own = [] if self.dialog.takes_letters else [leave]
            return [*unshadowed(self.dialog.commands(), own), *own]
        own = [
            Command(self.keymap["options"], partial(openers.options, self), "Options", spare=7),
            Command(self.keymap["next_screen"], partial(self.turn_tab, 1), "Screens", spare=8),
            Command(self.keymap["previous_screen"], partial(self.turn_tab, -1)),
            *self.finding_commands(),
            leave,
        ]
        return [*unshadowed(self.room.commands(), own), *own]

    def finding_commands(self) -> list[Command]:
        return [
            Command(("ctrl+p",), partial(openers.palette, self), "Palette", spare=9),
            Command(self.keymap["help"], partial(openers.manual, self), "Help", at_right=True),
        ]

    def leave(self) -> None:
        self.leaving = True
        self.exit()

    def show_tab(self, tab: Tab) -> None:
        if tab is self.tab:
            return
        self.first_room(tab)
        self.room.depart()
        self._dialogs.clear()
        self.tab = tab
        self._arrive()

    def show_first_room(self, tab: Tab) -> None:
        """Go to the tab, and out of any replay or drill within it."""
        self.show_tab(tab)
        while len(self._rooms[tab]) > 1:
            self.go_back()

    def first_room(self, tab: Tab) -> Room:
        if tab not in self._rooms:
            self._rooms[tab] = [new_room(tab)]
            self._mount(self._rooms[tab][0])
        return self._rooms[tab][0]

    def turn_tab(self, step: int) -> None:
        self.show_tab(beside(Tab, self.tab, step))

    def enter(self, room: Room) -> None:
        """Go into a room within this tab, such as a replay or a drill."""
        self.room.depart()
        self._rooms[self.tab].append(room)
        self._mount(room)
        self._arrive()

    def go_back(self) -> None:
        self.room.depart()
        self._rooms[self.tab].pop().remove()
        self._arrive()

    def open(self, dialog: Dialog) -> None:
        self._dialogs.append(dialog)
        self.stage.rearrange()

    def close(self, dialog: Dialog) -> None:
        self._dialogs.remove(dialog)
        self.stage.rearrange()

    def change_settings(self, **changes: Any) -> None:
        """They take effect even if the file cannot be written; the player is then told."""
        self._adopt(replace(self.settings, **changes))
        self.room.settings_changed()
        save_settings(**changes)

    def attempt(self, action: Callback) -> None:
        """Run it, show any refusal where the player is looking, and redraw."""
        try:
            action()
        except (SaveError, SettingsError) as fault:
            openers.trouble(self, str(fault))
        except CardtableError as refusal:
            (self.dialog or self.room).notice = str(refusal)
        self.stage.redraw()

    def _take_input(self, action: Callback) -> None:
        if not self.leaving:
            (self.dialog or self.room).notice = ""
            self.attempt(partial(self._hurry_then, action))

    def _hurry_then(self, action: Callback) -> None:
        self.room.hurry()
        action()

    def _dispatch(self, key: Key) -> None:
        command = next((c for c in self.commands() if key.name in c.keys), None)
        if command:
            command.run()
        else:
            (self.dialog or self.room).take_key(key)

    def _mount(self, room: Room) -> None:
        """No frame is drawn until the room is ready, or the screen would blink empty."""
        mounting = self.stage.mount(room)

        async def hold_frames() -> None:
            with self.batch_update():
                await mounting
                self.stage.rearrange()

        self.call_next(hold_frames)

    def _arrive(self) -> None:
        self.stage.rearrange()
        self.room.arrive()

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.keymap = settings.keymap
        depth = _DEPTHS.get(self.console.color_system or "", Depth.SIXTEEN)
        self.look = Look(
            settings.theme,
            settings.four_colour,
            settings.ascii,
            Depth.NONE if self.no_color else depth,
        )
        self._shaded_look = replace(self.look, shaded=True)

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, which could show the shoe.
        from rich.traceback import Traceback

        self.panic(Traceback(show_locals=False, width=None))

    def _deliver(self, answer: Callable[[], None]) -> None:
        self.call_later(self.attempt, answer)

    def _sum_failed(self, error: Exception) -> None:
        if isinstance(error, CardtableError):
            raise error
        raise CardtableError(f"A calculation failed ({error}). The game is not affected.")

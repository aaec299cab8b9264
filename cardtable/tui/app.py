"""The app: the tabs, the theme, the keymap, and what every screen can ask for."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.widget import Widget

from cardtable.common.errors import CardtableError, InputError, SaveError, SettingsError
from cardtable.play.ordinary import OrdinaryGame
from cardtable.play.side import SideGame
from cardtable.settings import Settings, save_settings
from cardtable.tui import dialogs
from cardtable.tui.art.look import Depth, GlyphFilter, Look, look_of, theme_of
from cardtable.tui.dialogs.faults import FileFault, TooSmall, is_too_small
from cardtable.tui.directory import new_screen, places_in, tab_of
from cardtable.tui.keys import LAYOUT, caption_for
from cardtable.tui.lists import next_after
from cardtable.tui.messages import ChangeSettings, GoTo, SwitchProfile
from cardtable.tui.pictures.gallery import Gallery
from cardtable.tui.places import Tab
from cardtable.tui.screen import BaseScreen, Notice, OpenOver, TabScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import OpenTabs
from cardtable.tui.terminal.app import InputApp
from cardtable.tui.terminal.graphics import Graphics
from cardtable.tui.terminal.key_names import is_foreign_key
from cardtable.tui.terminal.ordering import PlayerInput
from cardtable.tui.terminal.suspending import suspend_job
from cardtable.tui.widgets.attempts import Attempted, attempt
from cardtable.tui.workers import WorkerProcess

MOVE_THE_POINTER = "Move the pointer, then click again."
NO_PICTURES = "The pictures could not be drawn, so play goes on in text."
_DEPTHS = {"truecolor": Depth.FULL, "256": Depth.PALETTE}


class CardtableApp(InputApp):
    TITLE = "cardtable"
    CSS_PATH = [  # noqa: RUF012
        "app.tcss",
        "cards/cards.tcss",
        "table/table.tcss",
        "table/guide.tcss",
        "table/pictures.tcss",
    ]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (68, "-medium"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [  # noqa: RUF012
        (0, "-tiny"),
        (18, "-short"),
        (22, "-low"),
        (24, "-usual"),
        (30, "-tall"),
        (42, "-grand"),
    ]
    ALLOW_SELECT = False
    # Ours is opened by a binding of each screen, so that it cannot be opened over any dialog.
    ENABLE_COMMAND_PALETTE = False
    COMMANDS = {lambda: dialogs.CommandsAndManual}  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        game: OrdinaryGame,
        settings: Settings,
        tab: Tab = Tab.PLAY,
        place: str | None = None,
        *,
        side_game: SideGame | None = None,
        has_unicode: bool = True,
        driver_class: type[Driver] | None = None,
    ) -> None:
        self._glyph_filter = GlyphFilter(Look())
        self._start = GoTo(tab_of(side_game) if tab is Tab.PLAY else tab, place)
        super().__init__(driver_class=driver_class, ansi_color=True)
        quick, slow = (WorkerProcess(partial(self.call_later, attempt, self)) for _ in range(2))
        self.services = Services(game, settings, quick, slow, side_game)
        self.tabs = OpenTabs(self, partial(new_screen, services=self.services))
        self.unread_fault: CardtableError | None = None
        self.earlier_losses: list[SaveError] = []
        self._has_unicode = has_unicode
        self.graphics = Graphics(partial(self.call_later, self._change_look))
        self._gallery = Gallery(self, self.graphics, self._go_on_in_text)
        # Set without its watcher, which would style every widget a second time.
        self.set_reactive(App.theme, self._register_look())
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def look(self) -> Look:
        return look_of(self.current_theme)

    @property
    def tab_screen(self) -> TabScreen:
        """The screen in sight, under any dialogs."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, TabScreen))

    def on_load(self) -> None:
        self.set_keymap(
            {name: ",".join(keys) for name, keys in self.services.settings.keys.items()}
        )

    async def on_mount(self) -> None:
        self._change_look()
        await self.graphics.wait_for_answers()
        self._change_look()
        self.post_message(self._start)

    def on_ready(self) -> None:
        if not gc.isenabled():
            # What the start made is there for good, and need not be searched at every collection.
            gc.freeze()
            gc.enable()
        self._cover_if_too_small()

    def on_resize(self) -> None:
        self.call_later(self._cover_if_too_small)

    def on_pictures_moved(self) -> None:
        # Any words that have changed too are drawn first.
        self.call_after_refresh(self._gallery.update)

    def post_display_hook(self) -> None:
        self._gallery.update()

    def on_key(self, event: events.Key) -> None:
        """A key that no widget took."""
        if is_foreign_key(event) and event.key not in self.screen.active_bindings:
            self._show_outcome(InputError(LAYOUT))

    def on_unmount(self) -> None:
        self.services.quick_worker.close()
        self.services.slow_worker.close()
        self._gallery.close()

    def before_input(self, event: PlayerInput) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.before_input(event)

    def second_click_dropped(self) -> None:
        self._show_outcome(InputError(MOVE_THE_POINTER))

    def is_notice(self, widget: Widget) -> bool:
        return isinstance(widget, Notice)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Any action may raise a refusal, and the scene is updated after each."""
        try:
            has_run = await super().run_action(action, default_namespace, namespaces)
        except CardtableError as refusal:
            self._show_outcome(refusal)
            return True
        if has_run:
            self._show_outcome(None)
        return has_run

    def on_attempted(self, attempted: Attempted) -> None:
        # A worker's answer can come while the screens are being taken down.
        if self.is_running:
            self._show_outcome(attempted.refusal)

    async def on_go_to(self, go: GoTo) -> None:
        if go.place is None:
            await self.tabs.show(go.tab)
        else:
            await self.tabs.show_own_screen(go.tab)
            screen = self.tab_screen
            screen.call_later(attempt, screen, partial(screen.go_to, go.place))
        self._cover_if_too_small()

    async def on_open_over(self, message: OpenOver) -> None:
        await self.tabs.open(message.screen)

    def on_change_settings(self, message: ChangeSettings) -> None:
        """They take effect even if the file cannot be written; the player is then told."""
        self.services.settings = replace(self.services.settings, **message.changes)
        self._change_look()
        attempt(self, self.tab_screen.settings_changed)
        attempt(self, partial(save_settings, **message.changes))

    async def on_switch_profile(self, message: SwitchProfile) -> None:
        """The new save is opened first, so that a refusal leaves the game as it was."""
        try:
            game, side_game = await dialogs.open_profile(self, message.profile)
        except CardtableError as refusal:
            self._show_outcome(refusal)
            return
        services = self.services
        with services.game as left:
            loss = left.save.loss()
            for worker in (services.quick_worker, services.slow_worker):
                worker.forget_all()
            services.game, services.side_game = game, side_game
            await self.tabs.start_afresh(tab_of(side_game))
        if loss:
            # It is told again on leaving, where a rescued file's name can be copied.
            self.earlier_losses.append(loss)
            self.call_after_refresh(self._show_outcome, loss)

    async def action_quit(self) -> None:
        self.tab_screen.before_quitting()
        self.exit()

    def action_turn_tab(self, step: int) -> None:
        self.post_message(GoTo(next_after(Tab, self.tab_screen.TAB, step)))

    def action_go_to_table(self, place: str) -> None:
        self.screen.post_message(GoTo(Tab.PLAY, place))

    def action_options(self) -> None:
        self.push_screen(dialogs.Options(self.services.settings))

    def action_help(self) -> None:
        self.push_screen(dialogs.Manual(self.tab_screen.MANUAL_PAGE))

    def action_command_palette(self) -> None:
        if isinstance(self.screen, BaseScreen):
            self.push_screen(dialogs.Palette(self.screen, self.tab_screen, places_in))

    def action_suspend_process(self) -> None:
        suspend_job(self)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._glyph_filter] if self._glyph_filter.enabled else filters

    def _show_outcome(self, refusal: CardtableError | None) -> None:
        screens = [each for each in self.screen_stack if isinstance(each, BaseScreen)]
        if isinstance(refusal, SaveError | SettingsError):
            if not isinstance(self.screen, FileFault):
                self.unread_fault = refusal
                self.push_screen(FileFault(str(refusal)), self._fault_read)
        elif refusal and screens:
            screens[-1].notice = str(refusal)
        # Textual counts a screen as current even while an opaque one covers it.
        covered = sum(not screen.is_modal for screen in screens) - 1
        for screen in screens[max(0, covered) :]:
            if screen.is_mounted:
                screen.update_scene()

    def _fault_read(self, _: None) -> None:
        self.unread_fault = None

    def _change_look(self) -> None:
        self.theme = self._register_look()
        self.set_class(self.look.has_pictures, "-pictures")
        self._gallery.follow(self.look)

    def _go_on_in_text(self) -> None:
        self._change_look()
        self._show_outcome(CardtableError(NO_PICTURES))

    def _register_look(self) -> str:
        settings = self.services.settings
        depth = _DEPTHS.get(self.console.color_system or "", Depth.SIXTEEN)
        is_ascii = settings.ascii or not self._has_unicode
        look = Look(
            settings.theme, settings.four_colour, is_ascii, Depth.NONE if self.no_color else depth
        )
        if look.has_blocks and depth is not Depth.SIXTEEN and not self._gallery.has_failed:
            self.graphics.ask(settings.pictures)
            look = replace(look, has_pictures=self.graphics.allows(settings.pictures))
        self._glyph_filter, theme = GlyphFilter(look), theme_of(look)
        if theme.name not in self.available_themes:
            self.register_theme(theme)
        return theme.name

    def _cover_if_too_small(self) -> None:
        is_covered = isinstance(self.screen, TooSmall)
        if is_too_small(self.size) and not is_covered:
            self.push_screen(TooSmall(caption_for("quit", self.services.settings.keymap)))
        elif is_covered and not is_too_small(self.size):
            self.pop_screen()

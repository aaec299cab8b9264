"""The app: a mode for each tab, the theme, the keymap, and what every screen can ask for."""

import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from cardtable.common.errors import CardtableError, SaveError, SettingsError
from cardtable.game.live import Game, Seating
from cardtable.game.side import unfinished_side_game
from cardtable.store.settings import Settings, save_settings
from cardtable.tui.art.ascii_filter import AsciiFilter
from cardtable.tui.art.look import Depth, Look
from cardtable.tui.art.theme import look_of, theme_of
from cardtable.tui.base_screen import BaseScreen
from cardtable.tui.dialogs.too_small import TooSmall, is_too_small
from cardtable.tui.input.app import InputApp
from cardtable.tui.input.ordering import PlayerInput
from cardtable.tui.lists import beside
from cardtable.tui.messages import ChangeSettings, GoTo, SwitchProfile
from cardtable.tui.screens.directory import new_screen
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.suspending import suspend_job
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import Attempted, attempt
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.workers import WorkerProcess

if TYPE_CHECKING:
    from cardtable.game.side.game import SideGame

_STYLES = Path(__file__).with_name("styles")
_AFTER_FIRST_FRAME_SECONDS = 0.1
_DEPTHS = {"truecolor": Depth.FULL, "256": Depth.PALETTE}


class CardtableApp(InputApp):
    """Dialogs are imported as they are opened, to keep the start quick."""

    TITLE = "cardtable"
    CSS_PATH = [_STYLES / "app.tcss", _STYLES / "table.tcss"]  # noqa: RUF012
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        game: Game,
        settings: Settings,
        tab: Tab = Tab.BLACKJACK,
        *,
        side_game: "SideGame | None" = None,
        has_unicode: bool = True,
        driver_class: type[Driver] | None = None,
    ) -> None:
        self._ascii_filter = AsciiFilter(enabled=False)
        self._has_look = False
        self.DEFAULT_MODE = tab  # type: ignore[misc]
        super().__init__(driver_class=driver_class, ansi_color=True)
        quick, slow = (WorkerProcess(partial(self.call_later, attempt, self)) for _ in range(2))
        self.services = Services(game, settings, quick, slow, side_game)
        self.unread_trouble: CardtableError | None = None
        self._unread_sheets: list[PurePath] = sorted({*_STYLES.glob("*.tcss")} - {*self.css_path})
        self._theme_in: dict[str, str] = {}
        self._has_unicode = has_unicode
        # Set without its watcher, which would style every widget a second time.
        self.set_reactive(App.theme, self._register_look())
        self._has_look = True
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def look(self) -> Look:
        return look_of(self.current_theme)

    @property
    def tab_screen(self) -> TabScreen:
        """The screen in sight, under any dialogs."""
        return next(each for each in reversed(self.screen_stack) if isinstance(each, TabScreen))

    def on_load(self) -> None:
        self._add_tabs()
        self.set_keymap(
            {name: ",".join(keys) for name, keys in self.services.settings.keys.items()}
        )

    def on_ready(self) -> None:
        self.set_timer(_AFTER_FIRST_FRAME_SECONDS, self._read_other_sheets)
        self._cover_if_too_small()

    def on_resize(self) -> None:
        self.call_later(self._cover_if_too_small)

    def on_unmount(self) -> None:
        self.services.quick_worker.close()
        self.services.slow_worker.close()

    def before_input(self, event: PlayerInput) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.before_input(event)

    def takes_click(self, event: events.MouseEvent) -> bool:
        return any(
            isinstance(widget, CanvasWidget) and widget.takes_click(event.x, event.y, event.button)
            for widget, _ in self.screen.get_widgets_at(event.x, event.y)
        )

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Any action may raise a refusal, and the screen is redrawn after each."""
        try:
            has_run = await super().run_action(action, default_namespace, namespaces)
        except CardtableError as refusal:
            self._show_outcome(refusal)
            return True
        if has_run:
            self._show_outcome(None)
        return has_run

    def on_attempted(self, attempted: Attempted) -> None:
        self._show_outcome(attempted.refusal)

    async def on_go_to(self, go: GoTo) -> None:
        await self.switch_mode(go.tab)
        if go.place is not None:
            while (screen := self.tab_screen) is not self.screen_stack[0]:
                if go.place in screen.OWN_PLACES:
                    break
                await self.pop_screen()
            screen.call_later(attempt, screen, partial(screen.go_to, go.place))

    def on_change_settings(self, message: ChangeSettings) -> None:
        """They take effect even if the file cannot be written; the player is then told."""
        self.services.settings = replace(self.services.settings, **message.changes)
        self.theme = self._register_look()
        attempt(self, self.tab_screen.settings_changed)
        attempt(self, partial(save_settings, **message.changes))

    async def on_switch_profile(self, message: SwitchProfile) -> None:
        """The new save is opened first, so that a refusal leaves the game as it was."""
        try:
            with ExitStack() as opened:
                game = opened.enter_context(Game.open(Seating(message.profile)))
                side_game = unfinished_side_game(game.record.database)
                opened.pop_all()
        except CardtableError as refusal:
            self._show_outcome(refusal)
            return
        # Textual cannot remove the mode in sight, so an empty one stands in, and is never drawn.
        empty = "empty"
        with self.batch_update():
            with self.services.game:
                self.add_mode(empty, Screen)
                await self.switch_mode(empty)
                for tab in Tab:
                    await self.remove_mode(tab)
            for worker in (self.services.quick_worker, self.services.slow_worker):
                worker.forget_all()
            self.services.game, self.services.side_game = game, side_game
            self._add_tabs()
            await self.switch_mode(Tab.BLACKJACK)
            await self.remove_mode(empty)

    def action_turn_tab(self, step: int) -> None:
        self.switch_mode(beside(Tab, self.tab_screen.TAB, step))

    def action_options(self) -> None:
        from cardtable.tui.dialogs.options import Options

        self.push_screen(Options(self.services.settings))

    def action_help(self) -> None:
        from cardtable.tui.dialogs.manual import Manual

        self.push_screen(Manual(self.tab_screen.MANUAL_PAGE))

    def action_command_palette(self) -> None:
        from cardtable.tui.palette import Palette

        self.push_screen(Palette(self.tab_screen))

    def action_suspend_process(self) -> None:
        suspend_job(self)

    def get_screen(self, screen: Any, screen_class: Any = None) -> Any:
        """The table starts without the other screens' style sheets."""
        is_table = isinstance(screen, TabScreen) and screen.TAB is Tab.BLACKJACK
        if not is_table:
            self._read_other_sheets()
        return super().get_screen(screen, screen_class)

    def get_css_variables(self) -> dict[str, str]:
        """Textual asks first for those of its default theme, which is never shown."""
        return super().get_css_variables() if self._has_look else {}

    def post_display_hook(self) -> None:
        """Lets the thread that writes the frame run now, rather than after the next messages."""
        time.sleep(0)

    def delay_update(self, delay: float = 0.05) -> None:
        """Textual holds every change of screen back this long. Ours are ready at once."""

    def refresh_css(self, animate: bool = True) -> None:
        """Textual parses every sheet again for each new mode, though only a new theme needs it."""
        if self._theme_in.setdefault(self.current_mode, self.theme) != self.theme:
            self._theme_in[self.current_mode] = self.theme
            super().refresh_css(animate=False)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii_filter] if self._ascii_filter.enabled else filters

    def _add_tabs(self) -> None:
        for tab in Tab:
            self.add_mode(tab, partial(new_screen, tab, self.services))

    def _read_other_sheets(self) -> None:
        if self._unread_sheets:
            self.stylesheet.read_all(self._unread_sheets)
            self.stylesheet.parse()
            self._unread_sheets = []

    def _show_outcome(self, refusal: CardtableError | None) -> None:
        screens = [each for each in self.screen_stack if isinstance(each, BaseScreen)]
        if isinstance(refusal, SaveError | SettingsError):
            from cardtable.tui.dialogs.trouble import Trouble

            if not isinstance(self.screen, Trouble):
                self.unread_trouble = refusal
                self.push_screen(Trouble(str(refusal)), self._trouble_read)
        elif refusal and screens:
            screens[-1].notice = str(refusal)
        for screen in screens:
            if screen.is_mounted and screen.is_current:
                screen.redraw()

    def _trouble_read(self, _: None) -> None:
        self.unread_trouble = None

    def _register_look(self) -> str:
        settings = self.services.settings
        depth = _DEPTHS.get(self.console.color_system or "", Depth.SIXTEEN)
        is_ascii = self._ascii_filter.enabled = settings.ascii or not self._has_unicode
        theme = theme_of(
            Look(
                settings.theme,
                settings.four_colour,
                is_ascii,
                Depth.NONE if self.no_color else depth,
            )
        )
        if theme.name not in self.available_themes:
            self.register_theme(theme)
        return theme.name

    def _cover_if_too_small(self) -> None:
        is_covered = isinstance(self.screen, TooSmall)
        if is_too_small(self.size) and not is_covered:
            self.push_screen(TooSmall(self.services.settings.keymap["quit"][0]))
        elif is_covered and not is_too_small(self.size):
            self.pop_screen()

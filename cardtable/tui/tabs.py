"""Keeps the screens that are open in each tab, and puts one of them in sight.

Textual's modes would do this, but each parses the style sheets twice more when it is first
shown, which makes a tab take half a second to open.
"""

from collections.abc import Callable

from textual.app import App

from cardtable.tui.places import Tab
from cardtable.tui.screen import TabScreen


class OpenTabs:
    """A tab has its own screen, made on first use, and over that perhaps a drill or a replay."""

    def __init__(self, app: App[None], new_screen: Callable[[Tab], TabScreen]) -> None:
        self.screens: dict[Tab, list[TabScreen]] = {}
        self._app, self._new_screen = app, new_screen

    async def show(self, tab: Tab) -> None:
        """As it was left."""
        if tab in self.screens:
            await self._put_in_sight(self.screens[tab][-1])
        else:
            await self.open(self._new_screen(tab))

    async def show_own_screen(self, tab: Tab) -> None:
        over = self.screens.get(tab, [])[1:]
        if over:
            del self.screens[tab][1:]
        await self.show(tab)
        await self._remove(over)

    async def open(self, screen: TabScreen) -> None:
        # An installed screen is kept while it is out of sight.
        self._app.install_screen(screen, f"{screen.TAB} {id(screen)}")
        self.screens.setdefault(screen.TAB, []).append(screen)
        await self._put_in_sight(screen)

    async def start_afresh(self, tab: Tab) -> None:
        """With new screens, in this tab."""
        old = [screen for screens in self.screens.values() for screen in screens]
        self.screens = {}
        await self.show(tab)
        await self._remove(old)

    async def _put_in_sight(self, screen: TabScreen) -> None:
        """It lies on the app's blank first screen. Any dialogs were another screen's, and close."""
        app = self._app
        if screen not in app.screen_stack:
            while app.screen.is_modal:
                await app.pop_screen()
            is_first = len(app.screen_stack) == 1
            await (app.push_screen(screen) if is_first else app.switch_screen(screen))

    async def _remove(self, screens: list[TabScreen]) -> None:
        for screen in screens:
            self._app.uninstall_screen(screen)
            await screen.remove()

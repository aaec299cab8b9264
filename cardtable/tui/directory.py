"""Makes each tab's screen, and lists its places. Each tab but Play is loaded on first use."""

import importlib
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from cardtable.common.errors import SaveError
from cardtable.play.learn.game import LearnGame
from cardtable.play.side import Kind, SideGame
from cardtable.tui.games.learn import LearnTable
from cardtable.tui.games.ordinary import OrdinaryTable
from cardtable.tui.places import TABLE_PLACES, Tab
from cardtable.tui.screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.table.screen import TableScreen
from cardtable.tui.table.table import Table

_TABS_OF_GAMES = {Kind.LEARN: Tab.PLAY, Kind.DAILY: Tab.DAILY, Kind.LADDER: Tab.LADDER}


class Unreadable(TabScreen):
    """Stands in for a game that cannot be read from the save, and tries again at each visit."""

    def __init__(self, tab: Tab, services: Services, fault: SaveError) -> None:
        self.TAB, self.MANUAL_PAGE = tab, "saves"
        super().__init__(services)
        self._fault = Static(Content(str(fault)), id="fault")

    def compose_body(self) -> ComposeResult:
        yield self._fault

    def arrive(self) -> None:
        try:
            self.open_over(TableScreen(_table_for(self.TAB, self.services)))
        except SaveError as fault:
            self._fault.update(Content(str(fault)))


def tab_of(side_game: SideGame | None) -> Tab:
    return _TABS_OF_GAMES[side_game.KIND] if side_game else Tab.PLAY


def new_screen(tab: Tab, services: Services) -> TabScreen:
    if tab in _TABS_OF_GAMES.values():
        try:
            return TableScreen(_table_for(tab, services))
        except SaveError as fault:
            return Unreadable(tab, services, fault)
    module = importlib.import_module(f"{__package__}.{tab}.screen")
    screen: TabScreen = getattr(module, f"{tab.title()}Screen")(services)
    return screen


def places_in(tab: Tab) -> Sequence[str]:
    if tab in _TABS_OF_GAMES.values():
        return TABLE_PLACES if tab is Tab.PLAY else ()
    places: Sequence[str] = importlib.import_module(f"{__package__}.{tab}").PLACES
    return places


def _table_for(tab: Tab, services: Services) -> Table:
    """The side game that the player came for, or else the one that the tab stands for today."""
    if tab is not Tab.PLAY:
        table: Table = importlib.import_module(f"{__package__}.games.{tab}").table_for(services)
        return table
    ordinary, game = OrdinaryTable(services), services.side_game
    return LearnTable(services, game, ordinary) if isinstance(game, LearnGame) else ordinary

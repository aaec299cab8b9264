"""Finds a tab's screen, and its places, without loading the other tabs."""

import importlib
from collections.abc import Sequence

from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab


def new_screen(tab: Tab, services: Services) -> TabScreen:
    module = importlib.import_module(f"{__package__}.{tab}.screen")
    screen: TabScreen = getattr(module, f"{tab.title()}Screen")(services)
    return screen


def places_in(tab: Tab) -> Sequence[str]:
    places: Sequence[str] = importlib.import_module(f"{__package__}.{tab}").PLACES
    return places

"""The side games' screens. Each is in a module named for its kind, and loaded when opened."""

import importlib
from typing import TYPE_CHECKING

from cardtable.tui.screens.blackjack.table import TableScreen
from cardtable.tui.services import Services

if TYPE_CHECKING:
    from cardtable.game.side.game import SideGame


def side_screen(services: Services, game: "SideGame") -> TableScreen:
    module = importlib.import_module(f"{__name__}.{game.KIND}")
    screen: TableScreen = getattr(module, f"{game.KIND.title()}Screen")(services, game)
    return screen

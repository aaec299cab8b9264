"""The Poker screen."""

from cardtable.tui.screens.poker.holdem import HoldemView
from cardtable.tui.screens.poker.sorter import SorterView
from cardtable.tui.screens.views import ViewsScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab


class PokerScreen(ViewsScreen):
    TAB = Tab.POKER
    MANUAL_PAGE = "deck-and-poker"

    def __init__(self, services: Services) -> None:
        super().__init__(services, SorterView(), HoldemView(services.slow_worker))

"""The Deck screen. Its cards have nothing to do with the blackjack shoe."""

from cardtable.tui.screens.deck.deal import DealView
from cardtable.tui.screens.deck.shuffle import ShuffleView
from cardtable.tui.screens.deck.spread import SpreadView
from cardtable.tui.screens.views import ViewsScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab


class DeckScreen(ViewsScreen):
    TAB = Tab.DECK
    MANUAL_PAGE = "deck-and-poker"

    def __init__(self, services: Services) -> None:
        super().__init__(services, SpreadView(), ShuffleView(), DealView())

"""The Deck screen. Its cards have nothing to do with the blackjack shoe."""

from cardtable.tui.deck.deal import DealView
from cardtable.tui.deck.holdem import HoldemView
from cardtable.tui.deck.shuffle import ShuffleView
from cardtable.tui.deck.sorter import SorterView
from cardtable.tui.deck.spread import SpreadView
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.views import ViewsScreen


class DeckScreen(ViewsScreen):
    TAB = Tab.DECK
    MANUAL_PAGE = "deck-and-poker"
    CSS_PATH = "deck.tcss"

    def __init__(self, services: Services) -> None:
        views = (SpreadView, ShuffleView, DealView, SorterView, HoldemView)
        super().__init__(services, *(view(services) for view in views))

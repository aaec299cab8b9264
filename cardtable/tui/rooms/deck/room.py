"""The Deck screen. Its cards have nothing to do with the blackjack shoe."""

from cardtable.tui.rooms.deck.deal import DealView
from cardtable.tui.rooms.deck.shuffle import ShuffleView
from cardtable.tui.rooms.deck.spread import SpreadView
from cardtable.tui.rooms.views import RoomOfViews


class DeckRoom(RoomOfViews):
    MANUAL_PAGE = "deck-and-poker"

    def __init__(self) -> None:
        super().__init__()
        self.views = (SpreadView(self), ShuffleView(self), DealView(self))

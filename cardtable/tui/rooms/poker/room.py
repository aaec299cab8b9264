"""The Poker screen."""

from cardtable.tui.rooms.poker.holdem import HoldemView
from cardtable.tui.rooms.poker.sorter import SorterView
from cardtable.tui.rooms.views import RoomOfViews


class PokerRoom(RoomOfViews):
    MANUAL_PAGE = "deck-and-poker"

    def __init__(self) -> None:
        super().__init__()
        self.views = (SorterView(self), HoldemView(self))

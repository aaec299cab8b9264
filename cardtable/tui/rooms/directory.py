"""Which room each tab opens. A room is imported when first visited, to keep the start quick."""

import importlib

from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.tabs import Tab

_CLASS_NAMES = {
    Tab.DECK: "DeckRoom",
    Tab.POKER: "PokerRoom",
    Tab.TRAIN: "TrainRoom",
    Tab.HISTORY: "HistoryRoom",
}


def new_room(tab: Tab) -> Room:
    module = importlib.import_module(f"cardtable.tui.rooms.{tab}.room")
    room: Room = getattr(module, _CLASS_NAMES[tab])()
    return room

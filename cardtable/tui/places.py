"""The tabs, and the places in them that the command line and the palette can lead to."""

from enum import StrEnum


class Tab(StrEnum):
    PLAY = "play"
    DAILY = "daily"
    LADDER = "ladder"
    TRAIN = "train"
    HISTORY = "history"
    DECK = "deck"


HOME = "Home"
LOBBY, BANKROLL, RULES, CHART, LEARN, PROFILES = TABLE_PLACES = (
    "Lobby",
    "Set the bankroll",
    "Table rules",
    "Strategy chart",
    "Learn to play",
    "Switch profile",
)
# The other tabs' packages list their own, in `PLACES`.
SORTER = "Sorter"

SCREENS: dict[str, tuple[Tab, str | None]] = {
    "blackjack": (Tab.PLAY, None),
    **{tab: (tab, None) for tab in Tab},
    "poker": (Tab.DECK, SORTER),
}
"""Where each name that `--screen` takes leads."""

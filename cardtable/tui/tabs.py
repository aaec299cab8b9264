"""The screens in the tab bar."""

from enum import StrEnum


class Tab(StrEnum):
    BLACKJACK = "blackjack"
    DECK = "deck"
    POKER = "poker"
    TRAIN = "train"
    HISTORY = "history"


# Places to go within a tab. Each tab's package lists its own in `PLACES`, for the palette.
HOME = "Home"
BANKROLL = "Set the bankroll"
PROFILES = "Switch profile"

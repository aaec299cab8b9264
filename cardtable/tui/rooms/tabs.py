"""The screens in the tab bar."""

from enum import StrEnum


class Tab(StrEnum):
    BLACKJACK = "blackjack"
    DECK = "deck"
    POKER = "poker"
    TRAIN = "train"
    HISTORY = "history"

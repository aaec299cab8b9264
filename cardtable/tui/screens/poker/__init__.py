"""Poker without betting: the hand sorter and Hold'em."""

SORTER, HOLDEM = PLACES = ("Sorter", "Hold'em")

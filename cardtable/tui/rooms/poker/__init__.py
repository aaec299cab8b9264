"""Poker without betting: the hand sorter and Hold'em."""

"""A counter's figures in words, for the screen and the command line alike."""

from cardtable.common.text import percent


def risk_words(chance: float) -> str:
    """No bankroll is wholly safe, though a float may say so."""
    return percent(max(chance, 1e-9), 1)

"""Hands as the shell hands them over."""

from collections.abc import Sequence

from cardtable.cards.notation import CLOSING_BRACKETS, OPENING_BRACKETS
from cardtable.common.errors import CardError
from cardtable.common.text import quoted


def rejoined(arguments: Sequence[str]) -> list[str]:
    """Without quotes, `[8d Jd]` arrives as two arguments. It is still one hand."""
    hands: list[str] = []
    for argument in arguments:
        if hands and _depth(hands[-1]) > 0:
            hands[-1] += " " + argument
        else:
            hands.append(argument)
    for hand in hands:
        if _depth(hand) and len(arguments) > 1:
            raise CardError(
                f"The brackets of {quoted(hand)} do not match. Put each group of cards in quotes."
            )
    return hands


def _depth(text: str) -> int:
    return sum(map(text.count, OPENING_BRACKETS)) - sum(map(text.count, CLOSING_BRACKETS))

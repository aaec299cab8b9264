"""Turns any value that a program passes into the plain one the core expects, or refuses it."""

import operator
import reprlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import parse_cards
from cardtable.common.errors import CardError, InputError
from cardtable.common.text import printable
from cardtable.deck import RED_JOKER, Card, Cards

MOST_ITEMS = 100_000
"""Far more than any shoe holds. It is what stops an endless iterator."""

_TOO_LARGE = 2**64
_LONGEST_SHOWN = 60
_NO_VALUE = ("none", "nan", "snan", "inf", "-inf", "infinity", "-infinity")


def shown(value: object) -> str:
    """A value for use inside a message, even one that Python cannot print, such as 10**5000."""
    with suppress(Exception):
        if len(text := printable(reprlib.repr(value))) <= _LONGEST_SHOWN:
            return text
    return f"this {printable(type(value).__name__)}"


def _is_bool(value: Any) -> bool:
    """NumPy's are known by name, to spare loading it."""
    return type(value).__name__ in ("bool", "bool_")


def _integer(value: Any) -> int | None:
    with suppress(Exception):
        return None if _is_bool(value) else int(operator.index(value))
    return None


def as_whole(value: object, what: str, refusal: type[InputError] = InputError) -> int:
    """An integer of any library's making. `True` and `2.0` are not integers."""
    number = _integer(value)
    if number is None:
        raise refusal(f"{what} must be an integer, not {shown(value)}.")
    if abs(number) >= _TOO_LARGE:
        raise refusal(f"{what} is far out of range.")
    return number


def as_flag(value: object, what: str) -> bool:
    if _is_bool(value):
        return bool(value)
    if (number := _integer(value)) not in (0, 1):
        raise InputError(f"{what} must be True or False, not {shown(value)}.")
    return bool(number)


def as_seed(value: object) -> str:
    """Any value stands for its text, provided that the text is the same on every run."""
    with suppress(Exception):
        text = str(value)
        if isinstance(value, str | bytes):
            return text
        unsteady = isinstance(value, set | frozenset) or text.startswith("<") or " at 0x" in text
        if not (unsteady or _is_bool(value) or text.lower() in _NO_VALUE):
            return text
    raise InputError(f"Cannot use {shown(value)} as a seed. Give text or a number.")


def as_items(value: Any, what: str, *, ordered: bool) -> tuple[Any, ...]:
    """What a list, tuple, array or iterator holds; a set too, where order has no meaning."""
    if type(value) in (tuple, list):
        return tuple(value)
    if ordered and isinstance(value, set | frozenset):
        raise CardError(f"{what} must be in order, and a set has none.")
    # These can be iterated, but give letters, byte values or keys.
    if isinstance(value, str | bytes | bytearray | memoryview | Mapping):
        raise CardError(f"{what} must be a list, not {shown(value)}.")
    try:
        items = tuple(islice(value, MOST_ITEMS + 1))
    except Exception as error:
        cause = "could not be read from" if isinstance(value, Iterable) else "must be a list, not"
        raise CardError(f"{what} {cause} {shown(value)}.") from error
    if len(items) > MOST_ITEMS:
        raise CardError(f"{what} must number at most {MOST_ITEMS:,}.")
    return items


def as_card(value: object) -> Card:
    """A card's number, or the text of one card."""
    if type(value) is int and 0 <= value <= RED_JOKER:
        return value
    if value is FACE_DOWN:
        raise CardError("That card is face down, so it has no rank or suit yet.")
    if isinstance(value, str) and len(cards := parse_cards(value)) == 1:
        return cards[0]
    number = _integer(value)
    if number is None or not 0 <= number <= RED_JOKER:
        raise CardError(f"A card is an integer from 0 to {RED_JOKER}, not {shown(value)}.")
    return number


def as_cards(value: object, what: str, *, ordered: bool = False) -> Cards:
    """A collection of cards, or text that spells them."""
    if isinstance(value, str):
        return parse_cards(value)
    return tuple(map(as_card, as_items(value, what, ordered=ordered)))

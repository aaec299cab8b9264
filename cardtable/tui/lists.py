"""Moving through a list of choices, and fitting a list to its room."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Entry = TypeVar("Entry")


def next_after(choices: Iterable[Entry], chosen: Entry, step: int = 1) -> Entry:
    """The choice so many steps on, going round at either end."""
    ring = list(choices)
    return ring[(ring.index(chosen) + step) % len(ring)]


def ever_fewer(parts: Sequence[Entry], least: int = 1) -> list[Sequence[Entry]]:
    """All of them, and then one less from the end each time, for wordings that must fit."""
    return [parts[:count] for count in range(len(parts), least - 1, -1)]


def first_in_sight(chosen: int, count: int, room: int) -> int:
    """Where a list starts, so that its chosen entry is as near the middle as it can be."""
    return max(0, min(chosen - room // 2, count - room))

"""Moving through a list of choices, and keeping the chosen one in sight."""

from collections.abc import Iterable
from typing import TypeVar

Choice = TypeVar("Choice")


def next_after(choices: Iterable[Choice], chosen: Choice, step: int = 1) -> Choice:
    """The choice so many steps on, going round at either end."""
    ring = list(choices)
    return ring[(ring.index(chosen) + step) % len(ring)]


def first_in_sight(chosen: int, count: int, room: int) -> int:
    """Where a list starts, so that its chosen entry is as near the middle as it can be."""
    return max(0, min(chosen - room // 2, count - room))

"""What the guide says, in a form that a screen can fit to its room and line mode can print."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.blackjack.actions import Play

EMPHASIS = "*"


class Saying(NamedTuple):
    """One point, in full and for the smallest screen. Words between asterisks stand out."""

    words: str
    short: str = ""


class Speech(NamedTuple):
    """`play` is the one that the guide suggests. There is none between hands."""

    sayings: tuple[Saying, ...]
    play: Play | None = None

    @property
    def plain(self) -> str:
        return next(self.wordings()).replace(EMPHASIS, "")

    def wordings(self) -> Iterator[str]:
        """Longest first: one saying after another gives way to its short form."""
        for cut in range(len(self.sayings) + 1):
            shortened = (saying.short for saying in self.sayings[:cut])
            whole = (saying.words for saying in self.sayings[cut:])
            yield " ".join(filter(None, (*shortened, *whole)))

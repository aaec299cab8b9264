"""Hands that meet on one line of a file: who wins each time, and the tally over all of them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.common.text import tidy
from cardtable.poker.hands import PokerHand


class Entry(NamedTuple):
    """A hand, and what the file calls it."""

    hand: PokerHand
    label: str | None = None


class Showdown(NamedTuple):
    """The hands of one line, and where that line is: `Line 3`."""

    where: str
    entries: Sequence[Entry]

    @property
    def winners(self) -> list[int]:
        """Indexes into `entries`. More than one is a tie."""
        best = max(entry.hand.strength for entry in self.entries)
        return [at for at, entry in enumerate(self.entries) if entry.hand.strength == best]


class WinsAndTies(NamedTuple):
    player: str
    wins: int
    ties: int


def tally(showdowns: Sequence[Showdown]) -> list[WinsAndTies]:
    """Each player's record, by label or else by place on the line, in order of appearance."""
    names: dict[str, str] = {}
    wins: Counter[str] = Counter()
    ties: Counter[str] = Counter()
    for showdown in showdowns:
        winners = showdown.winners
        for at, entry in enumerate(showdown.entries):
            name = entry.label or f"Player {at + 1}"
            # Names that look alike are one player, whatever invisible marks they hold.
            player = names.setdefault(tidy(name), name)
            wins[player] += winners == [at]
            ties[player] += at in winners and len(winners) > 1
    return [WinsAndTies(player, wins[player], ties[player]) for player in wins]

"""A file's showdowns as `rank` prints them: each line's winner, then a tally."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.cli.output import Output
from cardtable.cli.standings import GAP, aligned, names_for, ranked_lines, shown, verdict
from cardtable.common.text import plural
from cardtable.poker.hands import ranked
from cardtable.poker.reading.row import Entry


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
    """By label, or else by place on the line, in the order that the players first appear."""
    wins: Counter[str] = Counter()
    ties: Counter[str] = Counter()
    for showdown in showdowns:
        winners = showdown.winners
        for at, entry in enumerate(showdown.entries):
            player = entry.label or f"Player {at + 1}"
            wins[player] += winners == [at]
            ties[player] += at in winners and len(winners) > 1
    return [WinsAndTies(player, wins[player], ties[player]) for player in wins]


def showdown_lines(out: Output, showdowns: Sequence[Showdown]) -> Iterator[str]:
    for showdown in showdowns:
        hands = [entry.hand for entry in showdown.entries]
        labels = [entry.label for entry in showdown.entries]
        yield f"{showdown.where}: {out.strong(verdict(showdown.winners, labels))}"
        yield from ranked_lines(out, ranked(hands), hands, names_for(labels, "Player"))
        yield ""
    yield out.strong(f"Tally of {plural(len(showdowns), 'showdown')}")
    scores = tally(showdowns)
    for name, score in zip(aligned([shown(score.player) for score in scores]), scores, strict=True):
        yield f"{name}{GAP}{plural(score.wins, 'win')}, {plural(score.ties, 'tie')}"

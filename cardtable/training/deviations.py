"""The lessons on the index plays. Each index is two cells: one for each of its answers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.coach.chart import COLUMNS
from cardtable.coach.indices import FAB_4, ILLUSTRIOUS_18, governing
from cardtable.coach.verdicts import IndexPlay, Situation


class Side(NamedTuple):
    """The counts on one side of an index, at which `answer` is the play."""

    entry: IndexPlay
    answer: Play

    @property
    def cell(self) -> Situation:
        """As saved. It names the index, so tables share it only if theirs is the same."""
        entry = self.entry
        return replace(entry.situation, section=f"index {entry.play} {entry.index} {self.answer}")

    @property
    def is_above(self) -> bool:
        return self.answer is self.entry.play

    @property
    def other(self) -> "Side":
        return Side(self.entry, self.entry.otherwise if self.is_above else self.entry.play)

    @property
    def misses(self) -> list[tuple[Situation, Play, Play]]:
        """The mistakes that take this side for the other: cell, play and better play."""
        entry = self.entry
        pairs = (Situation("pairs", row, entry.situation.up) for row in COLUMNS)
        return [
            (situation, self.other.answer, self.answer)
            for situation in {entry.situation, *pairs}
            if governing([entry], situation, [entry.play])
        ]


def sides_of(entries: Iterable[IndexPlay]) -> dict[Situation, Side]:
    sides = (Side(entry, answer) for entry in entries for answer in (entry.play, entry.otherwise))
    return {side.cell: side for side in sides}


def cells_meant_by(saved: Situation) -> tuple[Situation, ...]:
    """Older saves have one cell for both sides of an index, which was always the published one."""
    return _OLDER_CELLS.get(saved, (saved,))


_OLDER_CELLS = {
    replace(entry.situation, section=f"index {entry.play}"): tuple(sides_of([entry]))
    for entry in ILLUSTRIOUS_18 + FAB_4
}

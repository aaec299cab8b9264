"""The state machine of a round, as flat arrays that thousands of shoes can look up at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import CountSystem
from cardtable.coach.indices import book_for
from cardtable.coach.verdicts import Standard
from cardtable.counting.simulator.procedure import (
    ENDINGS,
    Dealing,
    Fork,
    Move,
    PlayerDrawing,
    Procedure,
    SplitCard,
    Stage,
    each_count,
)

VALUES = range(ACE, TEN + 1)
HOLE_KINDS = (0, ACE, TEN)
"""What a peek can tell apart: any other card, an ace, and a ten."""

_Item = TypeVar("_Item", bound=Hashable)


@dataclass(frozen=True)
class Tables:
    """A shoe's place in its round is the number of its last move.

    The first moves each end a round, in the order of `ENDINGS`, and a shoe starts at one of them.
    From `first_behind_hole` on, they are those whose next card comes from behind the hole card.
    """

    after_card: NDArray[np.int32]
    """The next move, by move and card. For a choice, its place in `choices`, inverted."""
    choices: NDArray[np.int32]
    """For each such fork, a move by kind of hole card and by place in `DECIDING_COUNTS`."""
    payoffs: NDArray[np.int8]
    """By move and ending. There is a column to spare, as a row of eight bytes is quick to copy."""
    first_behind_hole: int
    system: CountSystem
    """The count that the choices go by."""


class _Numbering(Generic[_Item]):
    """Numbers things in the order that they are first met. `met` may grow while it is read."""

    def __init__(self) -> None:
        self.met: list[_Item] = []
        self._numbers: dict[_Item, int] = {}

    def __call__(self, item: _Item) -> int:
        number = self._numbers.setdefault(item, len(self.met))
        if number == len(self.met):
            self.met.append(item)
        return number


@lru_cache(maxsize=4)
def tables_for(rules: Rules, standard: Standard, system: CountSystem) -> Tables:
    """Walks every stage that a round can reach."""
    procedure = Procedure(book_for(rules, standard, system))
    moves, choices = _Numbering[Move](), list[int]()

    @cache
    def entry_for(fork: Fork) -> int:
        if len(fork.moves) == 1 and not fork.peeks_for:
            return moves(fork.moves[0])
        place = len(choices)
        choices.extend(_choices(fork, moves))
        return ~place

    @cache
    def entries_for(stage: Stage) -> list[int]:
        return [entry_for(procedure.fork(stage, card)) for card in VALUES]

    for ending in ENDINGS:
        moves(Move(Dealing(), ending=ending))
    after_card = np.array([entries_for(move.to) for move in moves.met], np.int32)
    # The moves behind the hole card go last, so that a comparison tells them apart.
    behind_hole = [
        rules.has_hole_card and isinstance(move.to, PlayerDrawing | SplitCard) for move in moves.met
    ]
    order = np.argsort(behind_hole, kind="stable")
    renumbered = np.argsort(order).astype(np.int32)
    after_card[after_card >= 0] = renumbered[after_card[after_card >= 0]]
    return Tables(
        after_card=after_card[order],
        choices=renumbered[np.array(choices, np.intp)],
        payoffs=np.array([(*move.payoff, 0) for move in moves.met], np.int8)[order],
        first_behind_hole=behind_hole.count(False),
        system=system,
    )


def _choices(fork: Fork, number: _Numbering[Move]) -> list[int]:
    """The move for each kind of hole card and each count."""

    def by_count(moves: tuple[Move, ...]) -> tuple[int, ...]:
        return each_count(tuple(map(number, moves)))

    usual, row = by_count(fork.moves), list[int]()
    for hole in HOLE_KINDS:
        row += by_count(fork.if_found) if hole and hole == fork.peeks_for else usual
    return row

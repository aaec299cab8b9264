"""The state machine of a round, as flat arrays that thousands of shoes can look up at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Standard
from cardtable.counting.simulator.decisions import DECIDING_COUNTS
from cardtable.counting.simulator.payoffs import ENDINGS
from cardtable.counting.simulator.procedure import Procedure
from cardtable.counting.simulator.states import (
    Dealing,
    Fork,
    Move,
    PlayerDrawing,
    SplitCard,
    State,
)

VALUES = range(ACE, TEN + 1)
HOLE_KINDS = (0, ACE, TEN)
"""What a peek can tell apart: any other card, an ace, and a ten."""

_Item = TypeVar("_Item", bound=Hashable)


@dataclass(frozen=True)
class Tables:
    """A shoe's place in its round is the number of its last move.

    The first moves each end a round, and are in the order of `ENDINGS`. A shoe starts at one.

    One card takes it to `moves[forks[move * 10 + card - 1] + hole kind * 22 + count]`, the count
    being a place in `DECIDING_COUNTS`. The other arrays describe each move.
    """

    forks: NDArray[np.int32]
    moves: NDArray[np.int32]
    payoffs: NDArray[np.int8]
    """A column for each of `ENDINGS`, and one to spare: a row of eight bytes is quick to copy."""
    hole_stays_down: NDArray[np.bool_]
    """Whether the next card shown comes from behind the hole card."""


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
def tables_for(rules: Rules, standard: Standard) -> Tables:
    """Walks every state that a round can reach."""
    procedure = Procedure(rules, standard)
    moves, forks = _Numbering[Move](), _Numbering[Fork]()
    forks_from: dict[State, list[int]] = {}
    choices: list[list[int]] = []
    for ending in ENDINGS:
        moves(Move(Dealing(), ending=ending))
    for move in moves.met:
        if move.to not in forks_from:
            forks_from[move.to] = [forks(procedure.fork(move.to, card)) for card in VALUES]
            choices += [_choices(fork, moves) for fork in forks.met[len(choices) :]]
    return Tables(
        forks=np.array([forks_from[move.to] for move in moves.met], np.int32).ravel()
        * len(choices[0]),
        moves=np.array(choices, np.int32).ravel(),
        payoffs=np.array([(*move.payoff, 0) for move in moves.met], np.int8),
        hole_stays_down=np.array(
            [rules.has_hole_card and isinstance(m.to, PlayerDrawing | SplitCard) for m in moves.met]
        ),
    )


def _choices(fork: Fork, number: _Numbering[Move]) -> list[int]:
    """The move for each kind of hole card and each count."""

    def by_count(moves: tuple[Move, ...]) -> list[int]:
        return list(map(number, moves)) * (len(DECIDING_COUNTS) // len(moves))

    usual, row = by_count(fork.moves), []
    for hole in HOLE_KINDS:
        row += by_count(fork.if_found) if hole and hole == fork.peeks_for else usual
    return row

"""The state machine of a round, as flat arrays that thousands of shoes can look up at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import CountSystem
from cardtable.coach.indices import book_for
from cardtable.coach.verdicts import Standard
from cardtable.counting.simulator.procedure import (
    CARD_BITS,
    ENDINGS,
    SPOT_BITS,
    DealerDrawing,
    Dealing,
    DealingSeveral,
    Fork,
    Gone,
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

# Moves are numbered in these groups, so that a comparison tells them apart.
_OTHER, _TO_DEALER, _BEHIND_HOLE = range(3)

_Item = TypeVar("_Item", bound=Hashable)


@dataclass(frozen=True)
class Tables:
    """A shoe's place in its round is the number of its last move.

    The first moves each end a round, in the order of `ENDINGS`, and a shoe starts at one of them.
    From `first_to_dealer` come those that give the dealer the turn, unless a spot is waiting.
    From `first_behind_hole` on, they are those whose next card comes from behind the hole card.
    """

    after_card: NDArray[np.int32]
    """The next move, by move and card. For a choice, its place in `choices`, inverted."""
    choices: NDArray[np.int32]
    """For each such fork, a move by kind of hole card and by place in `DECIDING_COUNTS`."""
    payoffs: NDArray[np.signedinteger]
    """By move and ending. There is a column to spare, as a row of eight is quick to copy."""
    queued: NDArray[np.int32]
    """By move, what it adds to the queue of spots."""
    next_spot: NDArray[np.int32]
    """As `after_card`, by move from `first_to_dealer` and by the first spot in the queue."""
    starts: tuple[int, ...]
    """The move that begins a round, by its spots. With none, the player has left."""
    first_to_dealer: int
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
def tables_for(
    rules: Rules, standard: Standard, system: CountSystem, most_spots: int = 1
) -> Tables:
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

    @cache
    def entries_by_spot(dealer: DealerDrawing) -> list[int]:
        entries = [0] * 2**SPOT_BITS
        for first, second in product(VALUES, VALUES):
            fork = procedure.next_spot(dealer, first, second)
            entries[first + (second << CARD_BITS)] = entry_for(fork)
        return entries

    for ending in ENDINGS:
        moves(Move(Dealing(), ending=ending))
    several = (moves(Move(DealingSeveral(spots))) for spots in range(2, most_spots + 1))
    starts = [moves(Move(Gone())), 0, *several]
    after_card, next_spot, groups = [], [], []
    for move in moves.met:
        after_card.append(entries_for(move.to))
        if isinstance(move.to, DealerDrawing) and move.to.has_one_card:
            groups.append(_TO_DEALER)
            next_spot += entries_by_spot(move.to) if most_spots > 1 else []
        else:
            is_behind_hole = rules.has_hole_card and isinstance(move.to, PlayerDrawing | SplitCard)
            groups.append(_BEHIND_HOLE if is_behind_hole else _OTHER)
    order = np.argsort(groups, kind="stable")
    numbers = np.argsort(order).astype(np.int32)

    def renumbered(entries: ArrayLike) -> NDArray[np.int32]:
        found = np.array(entries, np.int32)
        found[found >= 0] = numbers[found[found >= 0]]
        return found

    # A byte holds the net of one spot, but not of two that both split and double.
    net_type: type[np.signedinteger] = np.int8 if most_spots == 1 else np.int16
    return Tables(
        after_card=renumbered(after_card)[order],
        choices=renumbered(choices),
        payoffs=np.array([(*move.payoff, 0) for move in moves.met], net_type)[order],
        queued=np.array([move.queued for move in moves.met], np.int32)[order],
        next_spot=renumbered(next_spot),
        starts=tuple(renumbered(starts).tolist()),
        first_to_dealer=groups.count(_OTHER),
        first_behind_hole=len(groups) - groups.count(_BEHIND_HOLE),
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

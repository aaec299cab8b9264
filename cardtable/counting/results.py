"""The results of many rounds, by the true count before the deal. One table prices every ramp."""

from operator import add
from typing import NamedTuple

from cardtable.common.frozen import frozen
from cardtable.counting.ramp import COUNTS

UNIT = 10
"""A bet, in the tenths that make every result whole: 6:5 pays 12, and a surrender loses 5."""

_ZEROS = (0,) * len(COUNTS)


class CountRow(NamedTuple):
    """`mean` and `variance` are of one round, per unit bet. Both are 0 if the count never came."""

    true_count: int
    rounds: int
    frequency: float
    mean: float
    variance: float

    @property
    def mean_square(self) -> float:
        return self.variance + self.mean**2


@frozen
class CountTable:
    """For each of `COUNTS`: the rounds played, and the sums of their nets and of the squares.

    All are whole numbers, so tables add up to the same in any order. `CountTable()` is empty.
    """

    played: tuple[int, ...] = _ZEROS
    nets: tuple[int, ...] = _ZEROS
    squares: tuple[int, ...] = _ZEROS

    def __add__(self, other: "CountTable") -> "CountTable":
        return CountTable(
            tuple(map(add, self.played, other.played)),
            tuple(map(add, self.nets, other.nets)),
            tuple(map(add, self.squares, other.squares)),
        )

    @property
    def rounds(self) -> int:
        return sum(self.played)

    @property
    def rows(self) -> tuple[CountRow, ...]:
        rounds, rows = self.rounds or 1, []
        for count, played, net, square in zip(
            COUNTS, self.played, self.nets, self.squares, strict=True
        ):
            units = UNIT * played or 1
            variance = (played * square - net**2) / units**2
            rows.append(CountRow(count, played, played / rounds, net / units, variance))
        return tuple(rows)

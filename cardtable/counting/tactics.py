"""What a counter does that changes which cards are dealt: more spots, and leaving a cold shoe.

Any bets can be priced from one simulation, but other tactics need another.
"""

from dataclasses import dataclass

from cardtable.common.errors import InputError
from cardtable.counting.ramp import COUNTS, MAX_COUNT, Ramp

ONE_SPOT = (1,) * len(COUNTS)


@dataclass(frozen=True)
class Tactics:
    """`spots` is how many are dealt at each of `COUNTS`. A watched round is someone else's one.

    Before a deal at a true count of `leave_at` or lower, the player moves to a fresh shoe.
    """

    spots: tuple[int, ...] = ONE_SPOT
    leave_at: int | None = None

    def __post_init__(self) -> None:
        if self.leave_at is not None and not -MAX_COUNT <= self.leave_at < 0:
            raise InputError(
                f"The count to leave at must be below 0, where shoes start: -1 to -{MAX_COUNT}."
            )

    @classmethod
    def of(cls, ramp: Ramp, leave_at: int | None = None) -> "Tactics":
        return cls(tuple(ramp.step_at(count).spots for count in COUNTS), leave_at)

    def spots_at(self, true_count: int) -> int:
        return self.spots[max(true_count, COUNTS[0]) - COUNTS[0]]

    def leaves_at(self, true_count: int) -> bool:
        return self.leave_at is not None and true_count <= self.leave_at


PLAIN = Tactics()
"""One spot, to the end of every shoe."""

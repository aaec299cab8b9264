"""Finished rounds with their grades, a page at a time, so that memory does not grow with them."""

import pickle
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import Decided
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import SaveError
from cardtable.game.backlog import Batch, grade_batch, store_batch
from cardtable.store.faults import DamagedSaveError
from cardtable.store.grades import Graded, Progress
from cardtable.store.record import Record, RoundSummary

_PAGE = 100
_BYTES_IN_MEMORY = 2**19


@dataclass(frozen=True, slots=True)
class GradedRound:
    """`true_count` is from before the deal, unrounded, and `cost` is of its mistakes, in cents."""

    summary: RoundSummary
    shoe: int
    true_count: float
    plays: tuple[Play, ...]
    cost: float


def graded_rounds(
    record: Record, standard: Standard, numbers: range, on_graded: Callable[[int], None]
) -> Generator[GradedRound, None, None]:
    """Those not yet graded are graded on the way, and `on_graded` is told how many."""
    stored, shoe = record.grades.progress(standard), record.shoes_before(numbers.start)
    # Grades are stored only in an unbroken run from the first round.
    can_store = numbers.start <= stored.last_round + 1
    reached = stored if can_store else Progress(numbers.start - 1)
    with _stored_last(record) as keep:
        for first in numbers[::_PAGE]:
            size = min(_PAGE, numbers.stop - first)
            rounds, last = record.rounds(first, size), first + size - 1
            found = record.grades.mistakes_between(standard, first, min(last, stored.last_round))
            if new := tuple(saved for saved in rounds if saved.number > reached.last_round):
                # The export has no use for appraisals, which would hold up its first rows.
                graded = grade_batch(
                    Batch(standard, reached, new, frozenset(), last_appraised=last)
                )
                reached, found = graded.after, found | graded.mistakes
                on_graded(len(new))
                if can_store:
                    keep(graded)
            costs: dict[int, float] = defaultdict(float)
            for (number, _), mistake in found.items():
                costs[number] += mistake.cost
            for summary, saved in zip(record.summaries(first, size), rounds, strict=True):
                shoe += not any(saved.opening.seen)
                plays = tuple(each.play for each in saved.events if isinstance(each, Decided))
                yield GradedRound(
                    summary, shoe, count_of(saved.opening).true, plays, costs[saved.number]
                )


@contextmanager
def _stored_last(record: Record) -> Iterator[Callable[[Graded], None]]:
    """Grades wait in a temporary file, so that a save found to be damaged is not written to.

    Failing to keep them costs only time.
    """
    with SpooledTemporaryFile(_BYTES_IN_MEMORY) as waiting:
        kept = 0

        def keep(graded: Graded) -> None:
            nonlocal kept
            with suppress(OSError):
                pickle.dump(graded, waiting)
                kept += 1

        try:
            yield keep
        except DamagedSaveError:
            kept = 0
            raise
        finally:
            with suppress(SaveError, OSError, pickle.UnpicklingError):
                waiting.seek(0)
                for _ in range(kept):
                    store_batch(record, pickle.load(waiting))

"""Grades the saved rounds that have no grades yet, a batch at a time.

The slow part, `grade_batch`, touches no file and its values pickle, so a worker process can
run it between `next_batch` and `store_batch`.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.luck import Effects, Stakes
from cardtable.coach.verdicts import Mistake, Standard
from cardtable.common.errors import SaveError
from cardtable.game.appraisal import Appraiser
from cardtable.game.review import Review, review_so_far, stakes_in
from cardtable.store.faults import DamagedSaveError
from cardtable.store.grades import Graded, Progress
from cardtable.store.ramps import Adoption
from cardtable.store.record import Record, SavedRound
from cardtable.store.totals import Totals

_CATCH_UP_BATCH = 100


@dataclass(frozen=True, slots=True)
class Batch:
    """Rounds of which each is still to be graded, or appraised, or both.

    `new_tables` are those among them whose odds are not stored yet. `known` is the mistakes in
    those that are already graded.
    """

    standard: Standard
    before: Progress
    rounds: tuple[SavedRound, ...]
    new_tables: frozenset[Rules]
    last_appraised: int = 0
    known: Mapping[tuple[int, int], Mistake] = field(default_factory=dict)
    effects: Mapping[Rules, Effects] = field(default_factory=dict)
    adoptions: tuple[Adoption, ...] = ()


def backlog(record: Record, standard: Standard) -> int:
    """How many finished rounds have yet to be graded or appraised."""
    done = min(record.grades.progress(standard).last_round, record.grades.last_appraised())
    return record.totals().rounds - done


def next_batch(record: Record, standard: Standard, limit: int) -> Batch | None:
    grades = record.grades
    batch = _batch_after(
        record, standard, grades.progress(standard), grades.last_appraised(), limit
    )
    return batch if batch.rounds else None


def grade_batch(batch: Batch) -> Graded:
    mistakes, appraisals = {}, []
    last, seen = batch.before.last_round, batch.before.decisions
    appraiser = Appraiser(batch.effects, batch.adoptions)
    for saved in batch.rounds:
        is_new, made = saved.number > last, []
        for index, (view, play) in enumerate(decisions(saved.opening, saved.events)):
            mistake = batch.known.get((saved.number, index))
            if is_new and (mistake := ask.grade(view, play, batch.standard)):
                mistakes[saved.number, index] = mistake
            made.append((view, play, mistake))
        if is_new:
            last, seen = saved.number, seen + len(made)
        if saved.number > batch.last_appraised:
            appraisals.append(appraiser.appraise(saved, made))
    return Graded(
        standard=batch.standard,
        before=batch.before,
        after=Progress(last, seen),
        mistakes=mistakes,
        appraisals=tuple(appraisals),
        odds={rules: ask.odds(rules) for rules in batch.new_tables},
        effects={
            rules: each for rules, each in appraiser.effects.items() if rules not in batch.effects
        },
    )


def store_batch(record: Record, graded: Graded) -> None:
    """Does nothing if another process has graded these rounds meanwhile."""
    record.grades.add(graded)


def catch_up(
    record: Record, standard: Standard, on_graded: Callable[[int], None]
) -> tuple[Totals, Review]:
    """Grade the backlog here and now, telling `on_graded` the size of each batch done.

    Both results are of the same rounds, even while a game adds more. The grades are stored
    last, so that a save which turns out to be damaged has not been written to.
    """
    stored = reached = record.grades.progress(standard)
    first_appraised = appraised = record.grades.last_appraised()
    totals = record.totals()
    fresh: list[Graded] = []
    stakes: list[Stakes] = []
    try:
        while (left := totals.rounds - min(reached.last_round, appraised)) > 0:
            batch = _batch_after(record, standard, reached, appraised, min(left, _CATCH_UP_BATCH))
            fresh.append(graded := grade_batch(batch))
            stakes += stakes_in(batch.rounds, graded.appraisals)
            reached, appraised = graded.after, appraised + len(graded.appraisals)
            on_graded(len(batch.rounds))
        return totals, review_so_far(record, standard, stored, first_appraised, fresh, stakes)
    except DamagedSaveError:
        fresh.clear()
        raise
    finally:
        # Also after Ctrl-C. A read-only save refuses, which costs only time.
        with suppress(SaveError):
            for graded in fresh:
                store_batch(record, graded)


def _batch_after(
    record: Record, standard: Standard, before: Progress, appraised: int, limit: int
) -> Batch:
    grades, done = record.grades, min(before.last_round, appraised)
    rounds = tuple(record.rounds(done + 1, limit))
    tables = frozenset(saved.opening.rules for saved in rounds).difference(grades.odds())
    known = grades.mistakes_between(standard, done + 1, min(done + limit, before.last_round))
    adoptions = record.ramps.adoptions()
    return Batch(standard, before, rounds, tables, appraised, known, grades.effects(), adoptions)

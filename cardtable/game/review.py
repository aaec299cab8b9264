"""Grading saved rounds, and what the grades add up to.

The slow part, `grade_batch`, touches no file and its values pickle, so a worker process can
run it between `next_batch` and `store_batch`.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.luck import Account, account, joint_square
from cardtable.coach.verdicts import Odds, Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.store.faults import DamagedSaveError
from cardtable.store.grades import Graded, Habit, Progress, Stakes
from cardtable.store.record import Record, SavedRound
from cardtable.store.totals import Totals

_CATCH_UP_BATCH = 100


@dataclass(frozen=True, slots=True)
class Batch:
    """`new_tables` are those among the rounds whose odds are not stored yet."""

    standard: Standard
    before: Progress
    rounds: tuple[SavedRound, ...]
    new_tables: frozenset[Rules]


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Of the `rounds` graded so far. `habits` has every kind of mistake, the costliest first."""

    standard: Standard
    rounds: int
    account: Account
    decisions: int
    habits: tuple[Habit, ...]

    @property
    def mistakes(self) -> int:
        return sum(habit.times for habit in self.habits)

    @property
    def accuracy(self) -> float | None:
        """The share of decisions that were no mistake. None before the first decision."""
        return 1 - self.mistakes / self.decisions if self.decisions else None

    @property
    def accuracy_words(self) -> str:
        return accuracy_words(self.decisions, self.mistakes)


def accuracy_words(made: int, mistakes: int) -> str:
    """Of the decisions `made`. Rounded down, so that only a record with no mistakes shows 100%."""
    return f"{(made - mistakes) * 1000 // max(1, made) / 10:.1f}%"


def backlog(record: Record, standard: Standard) -> int:
    """How many finished rounds have yet to be graded."""
    graded = record.grades.progress(standard).last_round
    return record.totals().rounds - graded


def next_batch(record: Record, standard: Standard, limit: int) -> Batch | None:
    batch = _batch_after(record, standard, record.grades.progress(standard), limit)
    return batch if batch.rounds else None


def grade_batch(batch: Batch) -> Graded:
    mistakes, seen = {}, batch.before.decisions
    for saved in batch.rounds:
        for index, (view, play) in enumerate(decisions(saved.opening, saved.events)):
            seen += 1
            if mistake := ask.grade(view, play, batch.standard):
                mistakes[saved.number, index] = mistake
    return Graded(
        standard=batch.standard,
        before=batch.before,
        after=Progress(batch.before.last_round + len(batch.rounds), seen),
        mistakes=mistakes,
        odds={rules: ask.odds(rules) for rules in batch.new_tables},
    )


def store_batch(record: Record, graded: Graded) -> None:
    """Does nothing if another process has graded these rounds meanwhile."""
    record.grades.add(graded)


def review(record: Record, standard: Standard) -> Review:
    """From the stored grades alone: quick, and it loads no NumPy."""
    return _review(record, standard, record.grades.progress(standard), ())


def review_of(stakes: Sequence[Stakes], graded: Sequence[Graded]) -> Review:
    """Of rounds that are no part of the record, from all of their batches in order."""
    odds = {rules: each for batch in graded for rules, each in batch.odds.items()}
    return _summed(graded[-1].standard, graded[-1].after, stakes, odds, _habits_in(graded))


def catch_up(
    record: Record, standard: Standard, on_graded: Callable[[int], None]
) -> tuple[Totals, Review]:
    """Grade the backlog here and now, telling `on_graded` the size of each batch done.

    Both results are of the same rounds, even while a game adds more. The grades are stored
    last, so that a save which turns out to be damaged has not been written to.
    """
    stored = reached = record.grades.progress(standard)
    totals = record.totals()
    fresh: list[Graded] = []
    try:
        while (left := totals.rounds - reached.last_round) > 0:
            batch = _batch_after(record, standard, reached, min(left, _CATCH_UP_BATCH))
            fresh.append(grade_batch(batch))
            reached = fresh[-1].after
            on_graded(len(batch.rounds))
        return totals, _review(record, standard, stored, fresh)
    except DamagedSaveError:
        fresh.clear()
        raise
    finally:
        # Also after Ctrl-C. A read-only save refuses, which costs only time.
        with suppress(SaveError):
            for graded in fresh:
                store_batch(record, graded)


def _batch_after(record: Record, standard: Standard, before: Progress, limit: int) -> Batch:
    rounds = tuple(record.rounds(before.last_round + 1, limit))
    tables = frozenset(saved.opening.rules for saved in rounds)
    return Batch(standard, before, rounds, tables.difference(record.grades.odds()))


def _review(
    record: Record, standard: Standard, stored: Progress, fresh: Sequence[Graded]
) -> Review:
    reached = fresh[-1].after if fresh else stored
    odds, habits = record.grades.odds(), record.grades.habits(standard, stored.last_round)
    for graded in fresh:
        odds |= graded.odds
    stakes = record.grades.stakes(reached.last_round)
    if any(table.rules not in odds for table in stakes):
        raise DamagedSaveError(record.database.path)
    return _summed(standard, reached, stakes, odds, habits + _habits_in(fresh))


def _habits_in(batches: Iterable[Graded]) -> list[Habit]:
    return [
        Habit(each.situation, each.played, each.better, 1, each.cost)
        for graded in batches
        for each in graded.mistakes.values()
    ]


def _summed(
    standard: Standard,
    reached: Progress,
    stakes: Sequence[Stakes],
    odds: dict[Rules, Odds],
    habits: Sequence[Habit],
) -> Review:
    return Review(
        standard=standard,
        rounds=reached.last_round,
        account=account(
            sum(table.net for table in stakes),
            [
                (odds[table.rules], table.wagered, joint_square(table.squared, table.products))
                for table in stakes
            ],
            math.fsum(habit.cost for habit in habits),
        ),
        decisions=reached.decisions,
        habits=_costliest_first(habits),
    )


def _costliest_first(habits: Iterable[Habit]) -> tuple[Habit, ...]:
    alike: dict[tuple[Situation, Play, Play], list[Habit]] = defaultdict(list)
    for habit in habits:
        alike[habit.situation, habit.played, habit.better].append(habit)
    merged = (
        Habit(*kind, sum(each.times for each in group), math.fsum(each.cost for each in group))
        for kind, group in alike.items()
    )
    return tuple(sorted(merged, key=lambda habit: -habit.cost))

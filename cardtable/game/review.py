"""Grading saved rounds, and what the grades add up to.

The slow part, `grade_batch`, touches no file and its values pickle, so a worker process can
run it between `next_batch` and `store_batch`.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import bet_products
from cardtable.coach import ask
from cardtable.coach.luck import Account, Effects, Stakes, account
from cardtable.coach.verdicts import Mistake, Odds, Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.common.money import Cents
from cardtable.common.text import plural
from cardtable.game.appraisal import Appraiser
from cardtable.store.faults import DamagedSaveError
from cardtable.store.grades import Appraisal, Graded, Habit, Marks, Progress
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Of the `rounds` graded so far. `habits` has every kind of mistake, the costliest first.

    `bets` are those made with a ramp adopted.
    """

    standard: Standard
    rounds: int
    account: Account
    decisions: int
    habits: tuple[Habit, ...]
    bets: Marks = Marks(0, 0)  # noqa: RUF009 - it is immutable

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

    def parts(self, table: str, betting: str, plays: str, mistakes: str) -> dict[str, Cents]:
        """As the account's. A flat bettor held to the chart beats it only by accident."""
        is_plain = self.standard is Standard.BASIC and not self.account.betting_cents
        shown = replace(self.account, plays_cents=0) if is_plain else self.account
        return shown.parts(table, betting, plays, mistakes)


def accuracy_words(made: int, mistakes: int) -> str:
    """Of the decisions `made`. Rounded down, so that only a record with no mistakes shows 100%."""
    return f"{(made - mistakes) * 1000 // max(1, made) / 10:.1f}%"


def bet_words(bets: Marks) -> str:
    return f"{bets.made - bets.wrong:,} of {plural(bets.made, 'bet')} on the ramp"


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


def review(record: Record, standard: Standard) -> Review:
    """From the stored grades alone: quick, and it loads no NumPy.

    It is of no rounds until all that are graded have been appraised, as in an older save.
    """
    stored = record.grades.progress(standard)
    if record.grades.last_appraised() < stored.last_round:
        stored = Progress()
    return _review(record, standard, stored, stored.last_round)


def review_of(stakes: Sequence[Stakes], graded: Sequence[Graded]) -> Review:
    """Of rounds that are no part of the record, from all of their batches in order."""
    odds = {rules: each for batch in graded for rules, each in batch.odds.items()}
    last = graded[-1]
    return _summed(last.standard, last.after, stakes, odds, _habits_in(graded), Marks(0, 0))


def stakes_in(rounds: Sequence[SavedRound], appraisals: Sequence[Appraisal]) -> list[Stakes]:
    """For each table, of those among the rounds that have an appraisal here."""
    finals = {saved.number: saved.final for saved in rounds}
    return _by_table(
        Stakes(
            view.rules,
            1,
            view.opening_bet,
            sum(bet**2 for bet in view.bets),
            bet_products(view.bets),
            view.net or 0,
            each.shoe_gain,
            each.shoe_gain * view.opening_bet,
            each.play_gain,
        )
        for each in appraisals
        for view in [finals[each.number]]
    )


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
        return totals, _review(record, standard, stored, first_appraised, fresh, stakes)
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


def _review(
    record: Record,
    standard: Standard,
    stored: Progress,
    appraised: int,
    fresh: Sequence[Graded] = (),
    fresh_stakes: Sequence[Stakes] = (),
) -> Review:
    """From what is stored up to `stored` and `appraised`, and the batches that follow."""
    grades, reached = record.grades, fresh[-1].after if fresh else stored
    odds, habits = grades.odds(), grades.habits(standard, stored.last_round) + _habits_in(fresh)
    for graded in fresh:
        odds |= graded.odds
    stakes = [*grades.stakes(appraised), *fresh_stakes]
    is_whole = sum(table.rounds for table in stakes) == reached.last_round
    if not is_whole or any(table.rules not in odds for table in stakes):
        raise DamagedSaveError(record.database.path)
    bets = [each.on_ramp for graded in fresh for each in graded.appraisals]
    made, wrong = grades.bets(appraised)
    marks = Marks(made + len(bets) - bets.count(None), wrong + bets.count(False))
    return _summed(standard, reached, stakes, odds, habits, marks)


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
    bets: Marks,
) -> Review:
    return Review(
        standard=standard,
        rounds=reached.last_round,
        account=account(_by_table(stakes), odds, math.fsum(habit.cost for habit in habits)),
        decisions=reached.decisions,
        habits=_costliest_first(habits),
        bets=bets,
    )


def _by_table(stakes: Iterable[Stakes]) -> list[Stakes]:
    tables: dict[Rules, list[Stakes]] = defaultdict(list)
    for each in stakes:
        tables[each.rules].append(each)
    _, *sums = (figure.name for figure in fields(Stakes))
    return [
        Stakes(rules, *(sum(getattr(each, name) for each in alike) for name in sums))
        for rules, alike in tables.items()
    ]


def _costliest_first(habits: Iterable[Habit]) -> tuple[Habit, ...]:
    alike: dict[tuple[Situation, Play, Play], list[Habit]] = defaultdict(list)
    for habit in habits:
        alike[habit.situation, habit.played, habit.better].append(habit)
    merged = (
        Habit(*kind, sum(each.times for each in group), math.fsum(each.cost for each in group))
        for kind, group in alike.items()
    )
    return tuple(sorted(merged, key=lambda habit: -habit.cost))

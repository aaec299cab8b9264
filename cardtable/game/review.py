"""What the grades of many rounds add up to: luck, skill and the costliest habits."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import bet_products
from cardtable.coach.luck import Account, Stakes, account
from cardtable.coach.verdicts import Odds, Situation, Standard
from cardtable.common.money import Cents
from cardtable.common.text import plural
from cardtable.store.faults import DamagedSaveError
from cardtable.store.grades import Appraisal, Graded, Habit, Marks, Progress
from cardtable.store.record import Record, SavedRound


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


def review(record: Record, standard: Standard) -> Review:
    """From the stored grades alone: quick, and it loads no NumPy.

    It is of no rounds until all that are graded have been appraised, as in an older save.
    """
    stored = record.grades.progress(standard)
    if record.grades.last_appraised() < stored.last_round:
        stored = Progress()
    return review_so_far(record, standard, stored, stored.last_round)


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


def review_so_far(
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

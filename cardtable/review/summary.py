"""What the grades of many rounds add up to: luck, skill and the costliest habits."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardtable.blackjack.actions import Play
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.money import Cents
from cardtable.common.text import plural
from cardtable.review.luck import Account
from cardtable.store.grades import Accuracy, RoundMistake


@dataclass(frozen=True, slots=True)
class Habit:
    """One mistake, however often it was made. `cost` is in cents, unrounded."""

    situation: Situation
    played: Play
    better: Play
    times: int
    cost: float

    def covers(self, mistake: RoundMistake) -> bool:
        return _kind(self) == _kind(mistake)


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Of a game's first `rounds`. `habits` has every kind of mistake, the costliest first.

    `bets` are those made with a ramp adopted.
    """

    standard: Standard
    rounds: int
    account: Account
    decisions: int
    habits: tuple[Habit, ...]
    bets: Accuracy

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


def bet_words(bets: Accuracy) -> str:
    return f"{bets.made - bets.wrong:,} of {plural(bets.made, 'bet')} on the ramp"


def habits_in(mistakes: Iterable[RoundMistake]) -> tuple[Habit, ...]:
    """The costliest first."""
    costs: dict[tuple[Situation, Play, Play], list[float]] = defaultdict(list)
    for mistake in mistakes:
        costs[_kind(mistake)].append(mistake.cost)
    habits = (Habit(*kind, len(each), math.fsum(each)) for kind, each in costs.items())
    return tuple(sorted(habits, key=lambda habit: -habit.cost))


def _kind(mistake: RoundMistake | Habit) -> tuple[Situation, Play, Play]:
    return mistake.situation, mistake.played, mistake.better

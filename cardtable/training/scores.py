"""Answers given, and what they add up to: accuracy, speed, streaks and their trends."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean, median

RECENT = 50
"""How many of the latest answers accuracy and speed are taken from."""

_BATCH = 10
_MOST_POINTS = 120


@dataclass(frozen=True, slots=True)
class Answer:
    """`seconds` is None in a drill with no clock.

    `pace` is how hard the drill was set: the cards turned at a time, or 2 for an index by the tray.
    """

    time: float
    right: bool
    seconds: float | None = None
    pace: int = 1


Answers = Sequence[Answer]


def accuracy(answers: Answers) -> float | None:
    return fmean(answer.right for answer in answers) if answers else None


def speed(answers: Answers) -> float | None:
    """The median, which a walk to the kettle does not move. A quick wrong answer is not speed."""
    times = _right_times(answers)
    return median(times) if times else None


def fastest(answers: Answers, pace: int | None = None) -> float | None:
    chosen = [answer for answer in answers if pace in (None, answer.pace)]
    return min(_right_times(chosen), default=None)


def best_speed(answers: Answers) -> float | None:
    """Of any one batch of right answers, since a single answer can be a lucky jab."""
    times = _right_times(answers)
    ends = range(_BATCH, len(times) + 1, _BATCH)
    return min((median(times[end - _BATCH : end]) for end in ends), default=None)


def streak(answers: Answers) -> int:
    return next((n for n, answer in enumerate(reversed(answers)) if not answer.right), len(answers))


def best_streak(answers: Answers) -> int:
    runs = groupby(answer.right for answer in answers)
    return max((len(list(run)) for right, run in runs if right), default=0)


def trend(answers: Answers, figure: Callable[[Answers], float | None]) -> list[float]:
    """A figure over a sliding window, oldest first. The window widens as answers pile up."""
    window = max(1, min(len(answers) // 3, RECENT), len(answers) // _MOST_POINTS)
    ends = range(len(answers), window - 1, -max(1, len(answers) // _MOST_POINTS))
    figures = (figure(answers[end - window : end]) for end in reversed(ends))
    return [value for value in figures if value is not None]


def _right_times(answers: Answers) -> list[float]:
    return [answer.seconds for answer in answers if answer.right and answer.seconds is not None]


class Scorecard:
    """The answers, the streak and the speed are of this visit. The bests are of all time."""

    def __init__(self, earlier: Answers = ()) -> None:
        self.earlier = earlier
        self.answers: list[Answer] = []
        self._earlier_streak = best_streak(earlier)

    def add(self, answer: Answer) -> None:
        self.answers.append(answer)

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def streak(self) -> int:
        return streak(self.answers)

    @property
    def speed(self) -> float | None:
        return speed(self.answers[-RECENT:])

    @property
    def best_streak(self) -> int:
        return max(self._earlier_streak, best_streak(self.answers))

    def fastest(self, pace: int) -> float | None:
        return fastest([*self.earlier, *self.answers], pace)

"""How a run of the Ladder came out: how far it reached, how it ranks, and how that is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from cardtable.coach.grading import habit_words
from cardtable.common.money import Cents, cost_words, dollars, signed
from cardtable.common.text import plural
from cardtable.play.ladder.rungs import RUNGS, START
from cardtable.review.summary import Review

_EDGE, _LUCK = "House edge", "Luck"
_LEAST_SHOWN: Cents = 1_00


class Ending(StrEnum):
    TOP = "top"
    BROKE = "broke"
    GIVEN_UP = "given up"


@dataclass(frozen=True)
class Reach:
    """`peak` is the most that the player held between rounds, and `table` the highest played at."""

    ending: Ending
    rounds: int
    peak: Cents
    table: int

    @property
    def rank(self) -> tuple[int, int]:
        """Least is best: the top, by fewest rounds, then the rest by peak."""
        return (0, self.rounds) if self.ending is Ending.TOP else (1, -self.peak)

    @property
    def feat(self) -> str:
        """What it is ranked by."""
        if self.ending is Ending.TOP:
            return f"the top in {plural(self.rounds, 'round')}"
        return f"{dollars(self.peak)} at table {self.table} of {len(RUNGS)}"


@dataclass(frozen=True)
class RunScore:
    """A run that is over and has been graded. `time` is when it was last played."""

    name: str
    time: datetime
    reach: Reach
    review: Review

    @property
    def rank(self) -> tuple[int, ...]:
        """Skill breaks a tie."""
        return *self.reach.rank, self.review.account.mistakes_cents

    @property
    def story(self) -> str:
        ending, rounds = self.reach.ending, plural(self.reach.rounds, "round")
        left = dollars(START + self.review.account.net_cents)
        if ending is Ending.TOP:
            return f"You reached the top in {rounds}, with {left}."
        end = "You went broke" if ending is Ending.BROKE else f"You gave up with {left}"
        return f"{end} after {rounds}. Your peak was {self.reach.feat}."

    @property
    def sums(self) -> dict[str, Cents]:
        """The parts of the net that matter, by name."""
        parts = self.review.parts(_EDGE, "Betting", "Beating the chart", "Mistakes")
        return without_trifles(parts)

    @property
    def luck_words(self) -> str:
        return f"That is {self.review.account.words}."

    @property
    def skill_lines(self) -> list[str]:
        review = self.review
        if not review.decisions:
            return ["You had no decisions to make."]
        counts = f"{plural(review.mistakes, 'mistake')} in {plural(review.decisions, 'decision')}"
        lines = [f"Accuracy {review.accuracy_words} by basic strategy: {counts}."]
        for worst in review.habits[:1]:
            cost = cost_words(worst.cost)
            lines.append(f"Costliest: {habit_words(worst.situation, worst.played)}, {cost}.")
        return lines

    def lines(self) -> list[str]:
        sums = (f"{name.lower()} {signed(cents, exact=True)}" for name, cents in self.sums.items())
        net = f"Net {signed(self.review.account.net_cents, exact=True)}: {', '.join(sums)}."
        return [self.story, net, self.luck_words, *self.skill_lines]


def without_trifles(parts: dict[str, Cents]) -> dict[str, Cents]:
    """With the same sum: a small part joins the house edge, and if that is small, the luck."""
    kept = dict(parts)
    others = [name for name in parts if name not in (_EDGE, _LUCK)]
    for names, larger in ((others, _EDGE), ([_EDGE], _LUCK)):
        for name in names:
            if abs(kept[name]) < _LEAST_SHOWN:
                kept[larger] += kept.pop(name)
    return kept


def place_among(best: Sequence[RunScore], name: str) -> str:
    place = [score.name for score in best].index(name) + 1
    if len(best) == 1:
        return "It is your first run."
    if place == 1:
        return f"It is the best of your {len(best)} runs."
    return f"It ranks {place} of your {len(best)} runs. The best is {best[0].reach.feat}."

"""How a run of the Ladder came out: its score, as it is worked out, saved, ranked and told."""

from collections.abc import Sequence
from dataclasses import asdict, astuple
from enum import StrEnum
from typing import Self

from cardtable.blackjack.actions import Play
from cardtable.blackjack.ladder.rungs import RUNGS, START, rung_of
from cardtable.coach.grading import habit_words
from cardtable.coach.luck import Account, Stakes
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents, cost_words, dollars, signed
from cardtable.common.text import plural
from cardtable.game.backlog import Batch, grade_batch
from cardtable.game.review import Review, review_of, stakes_in
from cardtable.store.codec import natural, whole
from cardtable.store.grades import Graded, Habit, Progress
from cardtable.store.record import SavedRound
from cardtable.store.shapes import Json

# Whatever the settings say, so that one run can be set beside another.
_STANDARD = Standard.BASIC


class Ending(StrEnum):
    TOP = "top"
    BROKE = "broke"
    GIVEN_UP = "given up"


@frozen
class RunScore:
    """`peak` is the most that the player held between rounds, and `table` the highest played at.

    One that `is_outdated` is from before version 6 of the save, and took every shoe as full.
    """

    ending: Ending
    peak: Cents
    table: int
    review: Review
    is_outdated: bool = False

    @property
    def rank(self) -> tuple[int, ...]:
        """Least is best: the top, by fewest rounds, then the rest by peak. Skill breaks a tie."""
        reach = (0, self.review.rounds) if self.ending is Ending.TOP else (1, -self.peak)
        return *reach, self.review.account.mistakes_cents

    @property
    def feat(self) -> str:
        """What it is ranked by."""
        if self.ending is Ending.TOP:
            return f"the top in {plural(self.review.rounds, 'round')}"
        return f"{dollars(self.peak)} at table {self.table} of {len(RUNGS)}"

    @property
    def story(self) -> str:
        rounds = plural(self.review.rounds, "round")
        left = dollars(START + self.review.account.net_cents)
        if self.ending is Ending.TOP:
            return f"You reached the top in {rounds}, with {left}."
        end = "You went broke" if self.ending is Ending.BROKE else f"You gave up with {left}"
        return f"{end} after {rounds}. Your peak was {self.feat}."

    @property
    def sums(self) -> dict[str, Cents]:
        """The parts of the net, by name."""
        return self.review.parts("House edge", "Betting", "Beating the chart", "Mistakes")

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

    def to_json(self) -> Json:
        review = self.review
        return {
            "ending": self.ending,
            "rounds": review.rounds,
            "peak_cents": self.peak,
            "highest_table": self.table,
            **asdict(review.account),
            "decisions": review.decisions,
            "habits": [astuple(habit) for habit in review.habits],
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        sums = (whole(data[f"{part}_cents"]) for part in ("net", "expected", "mistakes", "luck"))
        net, expected, mistakes, luck = sums
        betting, plays = (whole(data.get(f"{part}_cents", 0)) for part in ("betting", "plays"))
        deviations = float(data["deviations"])
        review = Review(
            standard=_STANDARD,
            rounds=natural(data["rounds"]),
            account=Account(net, expected, mistakes, luck, deviations, betting, plays),
            decisions=natural(data["decisions"]),
            habits=tuple(
                Habit(Situation(*cell), Play(played), Play(better), natural(times), float(cost))
                for cell, played, better, times, cost in data["habits"]
            ),
        )
        peak, table = natural(data["peak_cents"]), natural(data["highest_table"])
        return cls(Ending(data["ending"]), peak, table, review, "betting_cents" not in data)


@frozen
class Tally:
    """A run's first rounds, graded. It pickles, so that a worker process can add to it."""

    peak: Cents = START
    stakes: tuple[Stakes, ...] = ()
    graded: tuple[Graded, ...] = ()

    @property
    def progress(self) -> Progress:
        return self.graded[-1].after if self.graded else Progress()

    def score(self, ending: Ending) -> RunScore:
        table = max(rung_of(each.rules).number for each in self.stakes)
        return RunScore(ending, self.peak, table, review_of(self.stakes, self.graded))


def tallied(tally: Tally, rounds: Sequence[SavedRound]) -> Tally:
    """The slow part of scoring. It touches no file."""
    tables = frozenset(saved.opening.rules for saved in rounds)
    graded = grade_batch(Batch(_STANDARD, tally.progress, tuple(rounds), tables))
    return Tally(
        max(tally.peak, *(saved.final.bankroll for saved in rounds)),
        (*tally.stakes, *stakes_in(rounds, graded.appraisals)),
        (*tally.graded, graded),
    )

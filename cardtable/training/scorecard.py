"""The score of one visit to a drill, beside the answers of all the earlier ones."""

from cardtable.training import scores
from cardtable.training.scores import Answer, Answers


class Scorecard:
    """The tally, the streak and the speed are of this visit. The bests are of all time."""

    def __init__(self, earlier: Answers = ()) -> None:
        self.earlier = earlier
        self.answers: list[Answer] = []
        self._earlier_streak = scores.best_streak(earlier)

    def add(self, answer: Answer) -> None:
        self.answers.append(answer)

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def streak(self) -> int:
        return scores.streak(self.answers)

    @property
    def speed(self) -> float | None:
        return scores.speed(self.answers[-scores.RECENT :])

    @property
    def best_streak(self) -> int:
        return max(self._earlier_streak, scores.best_streak(self.answers))

    def fastest(self, pace: int) -> float | None:
        return scores.fastest([*self.earlier, *self.answers], pace)

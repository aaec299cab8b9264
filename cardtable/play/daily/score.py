"""A daily shoe's score: the decisions, whatever the cards then did."""

from dataclasses import dataclass

from cardtable.blackjack.words import play_names
from cardtable.coach.grading import habit_words
from cardtable.common.money import Cents, cost_words, dollars
from cardtable.play.daily.deals import ROUNDS
from cardtable.play.daily.streak import streak_words
from cardtable.store.grades import RoundMistake, cost_of

MARKS_IN_A_ROW = 10
# They differ in shape as well as in colour.
RIGHT_MARK, WRONG_MARK = "🟩", "❌"


@dataclass(frozen=True)
class DailyScore:
    decisions: int
    mistakes: tuple[RoundMistake, ...]

    @property
    def right(self) -> int:
        return self.decisions - len(self.mistakes)

    @property
    def cost(self) -> Cents:
        """Of all the mistakes, on average."""
        return round(cost_of(self.mistakes))

    @property
    def marks(self) -> list[bool]:
        """For each round, whether it was played with no mistake."""
        with_mistakes = {mistake.round_number for mistake in self.mistakes}
        return [number not in with_mistakes for number in range(1, ROUNDS + 1)]

    @property
    def right_words(self) -> str:
        return f"{self.right} of {self.decisions} right"

    @property
    def words(self) -> str:
        cost = f"mistakes cost {dollars(self.cost, exact=True)}" if self.mistakes else "no mistakes"
        return f"{self.right_words}, {cost}"

    def share_lines(self, day: str, streak: int, *, ascii_only: bool) -> list[str]:
        """For a friend who has yet to play, so they name no card and no play."""
        right, wrong = ("+", "x") if ascii_only else (RIGHT_MARK, WRONG_MARK)
        marks = "".join(right if mark else wrong for mark in self.marks)
        rows = (marks[at : at + MARKS_IN_A_ROW] for at in range(0, ROUNDS, MARKS_IN_A_ROW))
        lines = [f"cardtable daily {day}", self.words, *rows]
        return [*lines, streak_words(streak)] if streak else lines


def mistake_words(mistake: RoundMistake) -> str:
    habit = habit_words(mistake.situation, mistake.played, mistake.is_even_money)
    better = play_names(mistake.is_even_money)[mistake.better]
    if not mistake.cost:
        return f"{habit}. {better} is the chart's play."
    return f"{habit} costs {cost_words(mistake.cost)} on average. {better} was better."

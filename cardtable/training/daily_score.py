"""A daily shoe's score: the decisions, whatever the cards then did. Its values can be pickled."""

import math
from collections.abc import Iterable

from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import Decision
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.chart import hand_to_play, situation_of
from cardtable.coach.grading import judge
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Mistake, Standard
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents, dollars
from cardtable.deck import Card, Cards
from cardtable.training.daily_deals import ROUNDS

MARKS_IN_A_ROW = 10
# They differ in shape as well as in colour.
RIGHT_MARK, WRONG_MARK = "🟩", "❌"


@frozen
class Slip:
    """A mistake, with the cards that it was made on and why the better play is better."""

    round_number: int
    hand: Cards
    up: Card
    mistake: Mistake
    reason: str


@frozen
class DailyScore:
    decisions: int
    slips: tuple[Slip, ...]

    @property
    def right(self) -> int:
        return self.decisions - len(self.slips)

    @property
    def cost(self) -> Cents:
        """Of all the mistakes, on average."""
        return round(math.fsum(slip.mistake.cost for slip in self.slips))

    @property
    def marks(self) -> list[bool]:
        """For each round, whether it was played with no mistake."""
        missed = {slip.round_number for slip in self.slips}
        return [number not in missed for number in range(1, ROUNDS + 1)]

    @property
    def right_words(self) -> str:
        return f"{self.right} of {self.decisions} right"

    @property
    def words(self) -> str:
        cost = f"mistakes cost {dollars(self.cost, exact=True)}" if self.slips else "no mistakes"
        return f"{self.right_words}, {cost}"

    def share_lines(self, day: str, *, ascii_only: bool) -> list[str]:
        """For a friend who has yet to play, so they name no card and no play."""
        right, wrong = ("+", "x") if ascii_only else (RIGHT_MARK, WRONG_MARK)
        marks = "".join(right if mark else wrong for mark in self.marks)
        rows = (marks[at : at + MARKS_IN_A_ROW] for at in range(0, ROUNDS, MARKS_IN_A_ROW))
        return [f"cardtable daily {day}", self.words, *rows]


def score_decisions(decisions: Iterable[Decision]) -> DailyScore:
    """The slow part: it loads the coach's engine."""
    slips = [_slip(view, play) for view, play in decisions]
    return DailyScore(len(slips), tuple(filter(None, slips)))


def _slip(view: TableView, play: Play) -> Slip | None:
    """Any play off the chart is one. It costs nothing if these cards happen to favour it."""
    charted = ask.basic_play(view)
    if play is charted:
        return None
    advice, hand = ask.advise(view), hand_to_play(view)
    free = Mistake(situation_of(view), play, charted, 0.0)
    mistake = judge(view, play, advice, Standard.BASIC) or free
    reason = reason_for(view, advice, Standard.BASIC, play)
    return Slip(view.round_number, hand.cards, view.dealer_shown[0], mistake, reason.words)

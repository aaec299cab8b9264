"""The quiz at the table, which asks for the running or the true count when it is not expected."""

import math
from collections.abc import Iterable

from cardtable.blackjack.events import Event, RoundSettled, Shuffled
from cardtable.blackjack.view import TableView
from cardtable.coach.count import HiLoCount, count_of
from cardtable.common.frozen import frozen
from cardtable.deck import Stream

ROUNDS_BETWEEN_QUESTIONS = range(2, 7)
_QUESTIONS_PER_TRUE_COUNT = 3


@frozen
class Verdict:
    """An answer to the quiz, and the count that it was marked against."""

    given: int
    count: HiLoCount
    is_true_count: bool

    @property
    def decks(self) -> float:
        """The decks left, to the nearest half."""
        return max(1, round(2 * self.count.decks_left)) / 2

    @property
    def expected(self) -> int:
        running = self.count.running
        return math.floor(running / self.decks) if self.is_true_count else running

    @property
    def is_right(self) -> bool:
        """A true count may follow from the exact cards or from a half-deck estimate."""
        if self.is_true_count:
            return self.given in map(math.floor, (self.count.true, *self.count.estimates))
        return self.given == self.expected


class CountQuiz:
    """Says when to ask and what, and marks the answer. A verdict stands until the game moves on."""

    def __init__(self, stream: Stream) -> None:
        self.verdict: Verdict | None = None
        self._stream = stream
        self._is_shoe_new = False
        self.skip()

    @property
    def is_asking(self) -> bool:
        """A question that falls on a shuffle waits a round, since the answer would be zero."""
        return self._rounds_to_go <= 0 and not self._is_shoe_new

    def follow(self, events: Iterable[Event]) -> None:
        self.verdict = None
        for event in events:
            if isinstance(event, RoundSettled):
                self._rounds_to_go -= 1
                self._is_shoe_new = False
            elif isinstance(event, Shuffled):
                self._is_shoe_new = True

    def mark(self, given: int, view: TableView) -> Verdict:
        self.verdict = Verdict(given, count_of(view), self.wants_true_count)
        self.skip()
        return self.verdict

    def skip(self) -> None:
        """Draw the next question, and how long it waits."""
        waits = ROUNDS_BETWEEN_QUESTIONS
        self._rounds_to_go = waits[self._stream.below(len(waits))]
        self.wants_true_count = self._stream.below(_QUESTIONS_PER_TRUE_COUNT) == 0

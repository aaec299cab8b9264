"""The quiz at the table, which asks for the running count every few rounds."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.blackjack.events import Event, RoundSettled, Shuffled
from cardtable.blackjack.view import TableView
from cardtable.coach.count import count_of

ROUNDS_BETWEEN_QUESTIONS = 3


class Verdict(NamedTuple):
    """An answer to the quiz, beside the right one."""

    given: int
    running: int

    @property
    def is_right(self) -> bool:
        return self.given == self.running


class CountQuiz:
    """Says when to ask, and marks the answer. The verdict stands until the game moves on."""

    def __init__(self) -> None:
        self.verdict: Verdict | None = None
        self._rounds = 0

    @property
    def is_asking(self) -> bool:
        return self._rounds >= ROUNDS_BETWEEN_QUESTIONS

    def follow(self, events: Iterable[Event]) -> None:
        self.verdict = None
        for event in events:
            if isinstance(event, RoundSettled):
                self._rounds += 1
            elif isinstance(event, Shuffled):
                self.skip()

    def mark(self, given: int, view: TableView) -> Verdict:
        self.skip()
        self.verdict = Verdict(given, count_of(view).running)
        return self.verdict

    def skip(self) -> None:
        self._rounds = 0

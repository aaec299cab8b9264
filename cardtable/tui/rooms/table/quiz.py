"""Every few rounds, asks for the running count in place of the bet."""

from cardtable.blackjack.view import TableView
from cardtable.coach.count import count_of
from cardtable.counts import parse_count, signed_count
from cardtable.tui.paint.canvas import Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.widgets.dial import Dial, count_dial

ROUNDS_BETWEEN_QUESTIONS = 3


class CountQuiz:
    """`answer` exists only while a question is open."""

    def __init__(self) -> None:
        self.answer: Dial | None = None
        self.verdict: Span | None = None
        self._rounds = 0

    def round_ended(self) -> None:
        self._rounds += 1
        if self._rounds >= ROUNDS_BETWEEN_QUESTIONS:
            self.answer = count_dial()

    def mark(self, view: TableView) -> bool:
        """Raises, and leaves the question open, if the answer is not a number."""
        assert self.answer
        self.answer.offered = True
        given, running = parse_count(self.answer.text), count_of(view).running
        self.skip()
        if given == running:
            self.verdict = Span(f"Right: the count is {signed_count(running)}", Ink.GOOD, True)
        else:
            words = f"The count is {signed_count(running)}, not {signed_count(given)}"
            self.verdict = Span(words, Ink.BAD, True)
        return given == running

    def skip(self) -> None:
        self.answer, self._rounds = None, 0

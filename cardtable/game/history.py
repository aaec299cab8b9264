"""The past rounds as a player leafs through them, read from the save a little at a time."""

from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.common.text import quoted, tidy
from cardtable.game.review import Review, backlog, review
from cardtable.store.record import Record, RoundSummary
from cardtable.store.totals import Totals

_REACH = 100


class History:
    """What has been read from the record, so that drawing it never touches the file.

    `rounds` and `mistaken` cover only the rounds near the `chosen` one. `bankrolls` starts with
    what the first round was dealt from, so it is indexed by round.
    """

    def __init__(self, record: Record, standard: Standard) -> None:
        self._record, self._standard = record, standard
        self.totals = Totals()
        self.bankrolls: list[Cents] = []
        self.chosen = 0
        self.rounds: dict[int, RoundSummary] = {}
        self.mistaken: set[int] = set()
        self.review: Review | None = None
        self.ungraded = 0

    def read(self, standard: Standard) -> None:
        """Catch up with the record. If it has grown, its newest round is chosen."""
        totals, self._standard = self._record.totals(), standard
        if totals.rounds != self.totals.rounds:
            (first,) = self._record.summaries(1, 1)
            self.bankrolls = [first.bankroll - first.net, *self._record.bankroll_series()]
            self.chosen = totals.rounds
        self.totals = totals
        self.read_backlog()
        if self.review and (self.review.standard, self.review.rounds) != (standard, totals.rounds):
            self.review = None
        self._read_around_chosen()

    def read_backlog(self) -> None:
        self.ungraded = backlog(self._record, self._standard)

    def read_review(self) -> None:
        self.review, self.ungraded = review(self._record, self._standard), 0
        self._read_mistakes()

    def choose(self, number: int) -> None:
        """A number beyond either end chooses that end."""
        self.chosen = self._clamped(number)
        edges = (self._clamped(self.chosen + side * _REACH // 2) for side in (-1, 1))
        if not all(edge in self.rounds for edge in edges):
            self._read_around_chosen()

    def parse_round(self, text: str) -> int:
        digits = tidy(text).removeprefix("#").replace(",", "").replace(" ", "")
        if not digits.isdecimal() or not 1 <= int(digits) <= self.totals.rounds:
            raise InputError(f"{quoted(text)} is not a round from 1 to {self.totals.rounds:,}.")
        return int(digits)

    def _clamped(self, number: int) -> int:
        return min(max(number, 1), self.totals.rounds)

    def _read_around_chosen(self) -> None:
        summaries = self._record.summaries(self.chosen - _REACH, 2 * _REACH + 1)
        self.rounds = {summary.number: summary for summary in summaries}
        self._read_mistakes()

    def _read_mistakes(self) -> None:
        self.mistaken = {
            number for number in self.rounds if self._record.mistakes_in(number, self._standard)
        }

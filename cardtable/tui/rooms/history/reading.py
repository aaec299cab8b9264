"""What the History screen has read from the save. Painting never touches the file."""

from cardtable.coach.verdicts import Standard
from cardtable.game.review import Review, backlog, review
from cardtable.money import Cents
from cardtable.store.record import Record, RoundSummary
from cardtable.store.totals import Totals

_REACH = 100


class Reading:
    """`bankrolls` starts with what the first round was dealt from, so it is indexed by round."""

    def __init__(self) -> None:
        self.totals = Totals()
        self.bankrolls: list[Cents] = []
        self.chosen = 0
        self.rounds: dict[int, RoundSummary] = {}
        self.mistaken: set[int] = set()
        self.review: Review | None = None
        self.ungraded = 0

    def read(self, record: Record, standard: Standard) -> None:
        totals = record.totals()
        if totals.rounds != self.totals.rounds:
            (first,) = record.summaries(1, 1)
            self.bankrolls = [first.bankroll - first.net, *record.bankroll_series()]
            self.chosen = totals.rounds
        self.totals = totals
        self.ungraded = backlog(record, standard)
        if self.review and (self.review.standard, self.review.rounds) != (standard, totals.rounds):
            self.review = None
        self._read_around_chosen(record, standard)

    def read_review(self, record: Record, standard: Standard) -> None:
        self.review, self.ungraded = review(record, standard), 0
        self._read_marks(record, standard)

    def choose(self, record: Record, standard: Standard, number: int) -> None:
        self.chosen = self._clamped(number)
        edges = (self._clamped(self.chosen + side * _REACH // 2) for side in (-1, 1))
        if not all(edge in self.rounds for edge in edges):
            self._read_around_chosen(record, standard)

    def _clamped(self, number: int) -> int:
        return min(max(number, 1), self.totals.rounds)

    def _read_around_chosen(self, record: Record, standard: Standard) -> None:
        summaries = record.summaries(self.chosen - _REACH, 2 * _REACH + 1)
        self.rounds = {summary.number: summary for summary in summaries}
        self._read_marks(record, standard)

    def _read_marks(self, record: Record, standard: Standard) -> None:
        self.mistaken = {number for number in self.rounds if record.mistakes_in(number, standard)}

"""The past rounds as a player leafs through them, read from the save a little at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby

from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.common.text import quoted, tidy_number
from cardtable.game.backlog import backlog
from cardtable.game.review import Review, review
from cardtable.store.grades import Habit
from cardtable.store.record import Record, RoundSummary
from cardtable.store.sittings import TableSitting, first_rounds, read_sittings
from cardtable.store.totals import Totals

_REACH = 100


class History:
    """What has been read from the record, so that drawing it never touches the file.

    `listed` numbers the rounds to choose from, oldest first. Once narrowed, they are those with a
    mistake, or with one `habit`, and `found` has the index of that decision in each.

    `mistaken` and `mistake_counts` cover only the rounds near the `chosen` one. `bankrolls` starts
    with what the first round was dealt from, so it is indexed by round.
    """

    def __init__(self, record: Record, standard: Standard) -> None:
        self._record, self._standard = record, standard
        self.totals = Totals()
        self.bankrolls: list[Cents] = []
        self.chosen = 0
        self.listed: Sequence[int] = ()
        self.is_narrowed = False
        self.habit: Habit | None = None
        self.found: dict[int, int] = {}
        self.mistaken: set[int] = set()
        self.mistake_counts: dict[TableSitting, int] = {}
        self.review: Review | None = None
        self.ungraded = 0
        self._sought = 0
        self._first_rounds: list[int] = []
        self._rounds: dict[int, RoundSummary] = {}
        self._sittings: dict[tuple[int, int], TableSitting] = {}

    def read(self, standard: Standard) -> None:
        """Catch up with the record. If it has grown, all is listed and the newest is chosen."""
        totals = self._record.totals()
        has_changed = (standard, totals.rounds) != (self._standard, self.totals.rounds)
        if totals.rounds != self.totals.rounds:
            (first,) = self._record.summaries(1, 1)
            self.bankrolls = [first.bankroll - first.net, *self._record.bankroll_series()]
            self._first_rounds = first_rounds(self._record.database)
            self.chosen = totals.rounds
        self.totals, self._standard = totals, standard
        if has_changed:
            self.review, self.ungraded = None, backlog(self._record, standard)
            self._list_every_round()
        else:
            self.read_backlog()

    def read_backlog(self) -> None:
        """Take in the rounds that have been graded since it was last read."""
        known = self._last_graded
        self.ungraded = backlog(self._record, self._standard)
        if self.is_narrowed:
            self._find_mistakes(known + 1)
            self.choose(self._sought)
        self._read_mistakes()

    def read_review(self) -> None:
        self.review = review(self._record, self._standard)
        self.read_backlog()

    def list_all(self) -> None:
        if self.is_narrowed:
            self._list_every_round()

    def list_mistakes(self, habit: Habit | None = None) -> None:
        """Only the rounds with a mistake; or with this one, of which the newest is chosen."""
        self.is_narrowed, self.habit, self.found, self._rounds = True, habit, {}, {}
        self.listed = ()
        self._find_mistakes(1)
        self.choose(self.totals.rounds if habit else self.chosen)

    def choose(self, number: int) -> None:
        """The listed round that is nearest to this number, until grading finds a nearer."""
        self._sought = number
        after = bisect_left(self.listed, number)
        if either_side := self.listed[max(0, after - 1) : after + 1]:
            self.chosen = min(either_side, key=lambda listed: abs(listed - number))
            if not all(near in self._rounds for near in self._around_chosen(_REACH // 2)):
                self._read_around_chosen()

    def go_to(self, number: int) -> None:
        """That very round, even if the list has to be widened for it."""
        if number not in self.found:
            self.list_all()
        self.choose(number)

    def move(self, rows: int) -> None:
        """Towards the newest, and no further than either end."""
        row = bisect_left(self.listed, self.chosen) + rows
        self.choose(self.listed[min(max(row, 0), len(self.listed) - 1)])

    def beside(self, number: int, step: int) -> int:
        """The round that is listed next to this one. Beyond an end, a number that no round has."""
        if not self.is_narrowed:
            return number + step
        row = bisect_left(self.listed, number) + step
        return self.listed[row] if 0 <= row < len(self.listed) else 0

    def page(self, rows: int) -> list[TableSitting | RoundSummary]:
        """Rounds about the chosen one, newest first, each under the heading of its sitting."""
        near = [self._rounds[n] for n in reversed(self._around_chosen(rows)) if n in self._rounds]
        entries: list[TableSitting | RoundSummary] = []
        for sitting, its_rounds in groupby(near, self._sitting_of):
            entries += [sitting, *its_rounds]
        if (chosen := self._rounds.get(self.chosen)) is None:
            return []
        top = max(0, min(entries.index(chosen) - rows // 2, len(entries) - rows))
        first, *rest = entries[top : top + rows]
        # A heading stays in sight while its rounds scroll under it.
        return [self._sitting_of(first) if isinstance(first, RoundSummary) else first, *rest]

    def parse_round(self, text: str) -> int:
        digits = tidy_number(text).removeprefix("#").replace(",", "").replace(" ", "")
        if not digits.isdecimal() or not 1 <= int(digits) <= self.totals.rounds:
            raise InputError(f"{quoted(text)} is not a round from 1 to {self.totals.rounds:,}.")
        return int(digits)

    @property
    def _last_graded(self) -> int:
        return self.totals.rounds - self.ungraded

    def _list_every_round(self) -> None:
        self.is_narrowed, self.habit, self.found = False, None, {}
        self.listed = range(1, self.totals.rounds + 1)
        self._read_around_chosen()

    def _find_mistakes(self, first: int) -> None:
        grades = self._record.grades
        if more := grades.first_mistakes(self._standard, first, self._last_graded, self.habit):
            self.found |= more
            self.listed = list(self.found)

    def _around_chosen(self, reach: int) -> Sequence[int]:
        row = bisect_left(self.listed, self.chosen)
        return self.listed[max(0, row - reach) : row + reach + 1]

    def _span_of(self, number: int) -> tuple[int, int]:
        """The first and last round of its sitting."""
        firsts = self._first_rounds
        after = bisect_right(firsts, number)
        return firsts[after - 1], firsts[after] - 1 if after < len(firsts) else self.totals.rounds

    def _sitting_of(self, summary: RoundSummary) -> TableSitting:
        return self._sittings[self._span_of(summary.number)]

    def _read_around_chosen(self) -> None:
        numbers = self._around_chosen(_REACH)
        summaries = self._record.summaries_of(numbers)
        spans = set(map(self._span_of, numbers))
        # A long sitting is slow to sum, and stays near for a long time.
        known = self._sittings | read_sittings(self._record.database, spans - self._sittings.keys())
        self._rounds = {summary.number: summary for summary in summaries}
        self._sittings = {span: known[span] for span in spans}
        self._read_mistakes()

    def _read_mistakes(self) -> None:
        grades, standard = self._record.grades, self._standard
        if self.is_narrowed or not self._rounds:
            self.mistaken = set(self._rounds)
        else:
            first, last = min(self._rounds), max(self._rounds)
            self.mistaken = set(grades.first_mistakes(standard, first, last))
        graded = [(first, last) for first, last in self._sittings if last <= self._last_graded]
        counts = zip(graded, grades.count_mistakes(standard, graded), strict=True)
        self.mistake_counts = {self._sittings[span]: count for span, count in counts}

"""The past rounds as a player leafs through them, read from the save a little at a time."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.jobs import Job
from cardtable.common.money import Cents
from cardtable.common.text import quoted, tidy_number
from cardtable.review.grader import Grader
from cardtable.review.summary import Habit, Review
from cardtable.store.grades import RoundMistake
from cardtable.store.rounds import SavedRound, Sitting, Totals
from cardtable.store.save import Save

_LONGEST_PAGE = 40
_REACH = 60
# More rounds than this would hold up the first frame.
_READ_AT_ONCE = 5_000


class History:
    """What has been read from the save, so that drawing it never touches the file.

    `listed` numbers the rounds to choose from, oldest first. Once narrowed, they are those with a
    mistake, or with one `habit`, and `found` has the index of that decision in each.

    `bankrolls` starts with what the first round was dealt from, so it is indexed by round.
    """

    def __init__(self, save: Save, standard: Standard) -> None:
        self._save, self._grader = save, Grader(save, standard)
        self.count = 0
        self.totals = Totals()
        self.bankrolls: Sequence[Cents] = ()
        self.chosen = 0
        self.listed: Sequence[int] = ()
        self.is_narrowed = False
        self.habit: Habit | None = None
        self.found: dict[int, int] = {}
        self.review: Review | None = None
        self._sought = 0
        self._unread: list[Callable[[], None]] = []
        self._top: Sitting | SavedRound | None = None
        self._ungraded: list[int] = []
        self._mistakes: dict[int, list[RoundMistake]] = {}
        self._rounds: dict[int, SavedRound] = {}
        self._sittings: dict[int, Sitting] = {}
        self._mistake_counts: dict[Sitting, int] = {}

    @property
    def ungraded(self) -> int:
        return len(self._ungraded)

    @property
    def is_read(self) -> bool:
        return not self._unread

    def read(self, standard: Standard) -> None:
        """Catch up with the save. If it has grown, all is listed and the newest is chosen.

        Of a long record this reads only a page. `read_on` does the rest, until it `is_read`.
        """
        count = self._save.rounds.count()
        has_grown = count != self.count
        if has_grown:
            self.count = self.chosen = count
            self._sittings = {}
            self._unread = [self._read_totals, self._read_sittings, self._read_bankrolls]
        if has_grown or standard is not self._grader.standard:
            self._grader, self.review = Grader(self._save, standard), None
            self._ungraded, self._mistakes = list(range(1, count + 1)), {}
            self._list_every_round()
        if self.review is None and self._read_grades not in self._unread:
            self._unread.append(self._read_grades)
        while self._unread and count <= _READ_AT_ONCE:
            self.read_on()

    def read_on(self) -> None:
        self._unread[0]()
        del self._unread[0]

    def grading(self) -> Iterator[Job]:
        """The jobs that the review is waiting for. The newest rounds are graded first."""
        for job in self._grader.grading(self._ungraded[::-1]):
            yield job
            del self._ungraded[-len(job.rounds) :]
            self._take_in(range(job.rounds[-1], job.rounds[0] + 1))
        if self.review is None:
            self.review = yield from self._grader.reviewing(self.totals)

    def mistakes_in(self, entry: Sitting | SavedRound) -> int | None:
        """Of a sitting, None until all of it has been graded."""
        if isinstance(entry, SavedRound):
            return len(self._mistakes.get(entry.number, ()))
        after = bisect_left(self._ungraded, entry.first_round)
        if after < self.ungraded and self._ungraded[after] <= entry.last_round:
            return None
        if entry not in self._mistake_counts:
            made = (self._mistakes.get(number, ()) for number in entry.numbers)
            self._mistake_counts[entry] = sum(map(len, made))
        return self._mistake_counts[entry]

    def list_all(self) -> None:
        if self.is_narrowed:
            self._list_every_round()

    def list_mistakes(self, habit: Habit | None = None) -> None:
        """Only the rounds with a mistake; or with this one, of which the newest is chosen."""
        self.is_narrowed, self.habit, self.found = True, habit, {}
        self._list_mistakes_in(self._mistakes)
        self.choose(self.count if habit else self.chosen)

    def choose(self, number: int) -> None:
        """The listed round that is nearest to this number, until grading finds a nearer."""
        self._sought = number
        after = bisect_left(self.listed, number)
        if either_side := self.listed[max(0, after - 1) : after + 1]:
            self.chosen = min(either_side, key=lambda listed: abs(listed - number))
            if not all(near in self._rounds for near in self._around_chosen(_LONGEST_PAGE)):
                self._read_around_chosen()

    def go_to(self, number: int) -> None:
        """That very round, even if the list has to be widened for it."""
        if number not in self.found:
            self.list_all()
        self.choose(number)

    def move(self, rows: int) -> None:
        """Towards the newest, and no further than either end."""
        if self.listed:
            row = bisect_left(self.listed, self.chosen) + rows
            self.choose(self.listed[min(max(row, 0), len(self.listed) - 1)])

    def neighbour(self, number: int, step: int) -> int:
        """The round that is listed next to this one. Beyond an end, a number that no round has."""
        if not self.is_narrowed:
            return number + step
        row = bisect_left(self.listed, number) + step
        return self.listed[row] if 0 <= row < len(self.listed) else 0

    def page(self, rows: int) -> list[Sitting | SavedRound]:
        """Rounds, newest first, each under the heading of its sitting.

        The page stays put while the chosen round is on it, and is then centred on that round.
        """
        if not self.listed or (chosen := self._rounds.get(self.chosen)) is None:
            return []
        rows = max(2, min(rows, _LONGEST_PAGE))
        near = [self._rounds[n] for n in reversed(self._around_chosen(rows)) if n in self._rounds]
        entries: list[Sitting | SavedRound] = []
        for sitting, its_rounds in groupby(near, self._sitting_of):
            entries += filter(None, (sitting, *its_rounds))
        at = entries.index(chosen)
        above = entries[max(0, at - rows + 1) : at]
        top = at - len(above) + above.index(self._top) if self._top in above else at - rows // 2
        top = max(0, min(top, len(entries) - rows))
        self._top, *rest = entries[top : top + rows]
        # A heading stays in sight while its rounds scroll under it.
        heading = self._sitting_of(self._top) if isinstance(self._top, SavedRound) else None
        return [heading or self._top, *rest]

    def parse_round(self, text: str) -> int:
        digits = tidy_number(text).removeprefix("#").replace(",", "").replace(" ", "")
        if not digits.isdecimal() or not 1 <= int(digits) <= self.count:
            raise InputError(f"{quoted(text)} is not a round from 1 to {self.count:,}.")
        return int(digits)

    def _read_sittings(self) -> None:
        self._sittings = {sitting.number: sitting for sitting in self._save.rounds.sittings()}

    def _read_totals(self) -> None:
        self.totals = self._save.rounds.totals()

    def _read_bankrolls(self) -> None:
        rounds = self._save.rounds
        self.bankrolls = (rounds.get(1).opening.bankroll, *rounds.bankrolls())

    def _read_grades(self) -> None:
        numbers = range(1, self.count + 1)
        self._ungraded, self._mistakes = self._grader.ungraded(numbers), {}
        self._take_in(numbers)

    def _list_every_round(self) -> None:
        self.is_narrowed, self.habit, self.found = False, None, {}
        self.listed = range(1, self.count + 1)
        self._read_around_chosen()

    def _take_in(self, numbers: range) -> None:
        """The mistakes in these rounds, as far as they have been graded."""
        made = groupby(self._grader.graded(numbers).mistakes, lambda each: each.round_number)
        self._mistakes |= (news := {number: list(mistakes) for number, mistakes in made})
        self._mistake_counts.clear()
        if self.is_narrowed:
            self._list_mistakes_in(news)
            self.choose(self._sought)

    def _list_mistakes_in(self, rounds: dict[int, list[RoundMistake]]) -> None:
        for number, mistakes in rounds.items():
            for mistake in reversed(mistakes):
                if self.habit is None or self.habit.covers(mistake):
                    self.found[number] = mistake.decision
        self.listed = sorted(self.found)

    def _around_chosen(self, reach: int) -> Sequence[int]:
        row = bisect_left(self.listed, self.chosen)
        return self.listed[max(0, row - reach) : row + reach + 1]

    def _sitting_of(self, saved: SavedRound) -> Sitting | None:
        return self._sittings.get(saved.sitting)

    def _read_around_chosen(self) -> None:
        numbers = self._around_chosen(_REACH)
        unread = self._save.rounds.among([each for each in numbers if each not in self._rounds])
        known = self._rounds | {saved.number: saved for saved in unread}
        self._rounds = {number: known[number] for number in numbers}

"""A day's shoe as it is played, and the record of the other days."""

from collections.abc import Callable, Container, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardtable.blackjack.actions import Action, Bet, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.state import State, new_game
from cardtable.blackjack.view import TableView
from cardtable.common.dates import brief_date, date_words, parse_date
from cardtable.common.errors import InputError
from cardtable.common.jobs import Job, do_now
from cardtable.common.money import Cents, dollars
from cardtable.play.daily.deals import ROUNDS, deal_of
from cardtable.play.daily.score import DailyScore, mistake_words
from cardtable.play.daily.streak import streak_on, streak_words
from cardtable.play.side import Kind, SideGame
from cardtable.review.grader import CHART_ALONE, Grader
from cardtable.store.faults import DamagedSaveError
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.store.save import Save

BET: Cents = 10_00
# A round can lose $85, on four doubled hands and insurance, so this covers any twenty.
BANKROLL: Cents = 2_000_00
RULES = TABLES["vegas"]

_NUMBERS = range(1, ROUNDS + 1)
_UNPLAYED = "Not played yet"
_RECENT_DAYS = 14
DAYS_LISTED = 7


class DayPlayed(NamedTuple):
    """An entry of the record. `words` are its score, or else how far it has got."""

    day: date
    score: DailyScore | None
    words: str


class DailyShoe(SideGame):
    KIND = Kind.DAILY
    TITLE = "The daily shoe"
    FIXED_BET = BET

    def __init__(self, save: Save, day: date) -> None:
        super().__init__(save, day.isoformat(), new_game(RULES, BANKROLL, f"daily {day}"))
        self.day = day
        self._grader = Grader(save, CHART_ALONE, self.rounds)
        self._score: DailyScore | None = None

    @property
    def is_over(self) -> bool:
        return self.view.rounds_finished >= ROUNDS

    @property
    def is_half_played(self) -> bool:
        return self.is_begun and not self.is_over

    @property
    def score(self) -> DailyScore | None:
        """None until it is over and has been graded."""
        if self._score is None and self.is_over:
            graded = self._grader.graded(_NUMBERS)
            if graded.rounds == ROUNDS:
                self._score = DailyScore(graded.decisions, tuple(graded.mistakes))
        return self._score

    def score_now(self) -> DailyScore:
        """Once it is over."""
        graded = self._grader.graded_now(_NUMBERS)
        return DailyScore(graded.decisions, tuple(graded.mistakes))

    def streak(self) -> int:
        """The one that ends with this day. It is 0 until the day is over, or if begun late."""
        begun = self.save.beginnings(self.KIND, ROUNDS)
        return streak_on(self.day, {self._day_of(name): time for name, time in begun.items()})

    def streak_sentence(self) -> str:
        """Once it is over."""
        if streak := self.streak():
            return f"{streak_words(streak)}." if streak > 1 else "Day 1 of a streak."
        return "Catching up does not count towards a streak."

    def share_lines(self, *, ascii_only: bool) -> list[str]:
        """Once it is over."""
        return self.score_now().share_lines(self.name, self.streak(), ascii_only=ascii_only)

    def scoring(self, days: int | None = None) -> Iterator[Job]:
        """The jobs that score this day and the latest others, or all, as far as they are over."""
        for shoe in (self, *map(self.other_day, self._other_days()[:days])):
            if shoe.is_over:
                yield from shoe._grader.catching_up()

    def introduction(self) -> str:
        return (
            f"The daily shoe for {date_words(self.day)}: {ROUNDS} rounds of {dollars(BET)} at "
            "the vegas table, the same for everyone. You are scored on your decisions, not on "
            "what you win, and the coach is silent until the end."
        )

    def standing(self, view: TableView) -> str:
        number = view.rounds_finished + 1
        return f"round {number} of {ROUNDS}" if number <= ROUNDS else "finished"

    def why_no_coach(self) -> str | None:
        if self.is_over:
            return None
        return "The coach, the chart and the count are shut until the daily shoe is over."

    def record(self) -> list[DayPlayed]:
        """The days begun, the recent ones missed and this one, the latest first."""
        recent = (date.today() - timedelta(ago) for ago in range(_RECENT_DAYS))
        days = {day: DayPlayed(day, None, _UNPLAYED) for day in recent}
        days |= {shoe.day: shoe._entry() for shoe in map(self.other_day, self._other_days())}
        days[self.day] = self._entry()
        return [days[day] for day in sorted(days, reverse=True)]

    def other_day(self, day: date) -> "DailyShoe":
        return DailyShoe(self.save, day)

    def closing_lines(self) -> list[str]:
        do_now(self.scoring(DAYS_LISTED))
        score = self.score_now()
        lines = [f"The daily shoe for {date_words(self.day)} is over.", f"{score.words}."]
        lines += [self.streak_sentence(), ""]
        for mistake in score.mistakes:
            lines += [f"Round {mistake.round_number}: {mistake_words(mistake)}", mistake.reason, ""]
        if record := self._record_lines():
            lines += [*record, ""]
        return [*lines, "To paste to a friend:", "", *self.share_lines(ascii_only=True)]

    def leaving_lines(self, *, ascii_only: bool = True) -> list[str]:
        if self.is_over:
            return self.share_lines(ascii_only=ascii_only)
        if (profile := self.save.profile) is None:
            return super().leaving_lines()
        command = ["cardtable daily"]
        if self.day != date.today():
            command.append(f"--date {self.day}")
        if profile.casefold() != DEFAULT_PROFILE:
            # Double quotes serve in every shell, for all that a name may hold.
            command.append(
                f"--profile {profile}" if profile.isalnum() else f'--profile "{profile}"'
            )
        return [*super().leaving_lines(), f"To carry on: {' '.join(command)}"]

    def _in_full(self, state: State, action: Action) -> Sequence[Action]:
        if not isinstance(action, Bet):
            return (action,)
        return SetTable(RULES, *deal_of(self.name, state.view.round_number + 1)), action

    def _entry(self) -> DayPlayed:
        if score := self.score:
            return DayPlayed(self.day, score, score.words)
        words = self.standing(self.view).capitalize() if self.is_begun else _UNPLAYED
        return DayPlayed(self.day, None, words)

    def _other_days(self) -> list[date]:
        """Those that have been begun, the latest first."""
        days = set(map(self._day_of, self.save.names_of(self.KIND)))
        return sorted(days - {self.day}, reverse=True)

    def _day_of(self, name: str) -> date:
        try:
            return date.fromisoformat(name)
        except ValueError as error:
            raise DamagedSaveError(self.save.database.path) from error

    def _record_lines(self) -> list[str]:
        entries = (self.other_day(day)._entry() for day in self._other_days()[:DAYS_LISTED])
        record = [f"{brief_date(day)}: {words}" for day, _, words in entries]
        return ["Other days:", *record] if record else []


def day_to_play(typed: str | None, begun: Callable[[], Container[str]]) -> date:
    """Today, by the local clock, if no day is named.

    `begun` names the days in the save. They stay open when the clock goes back.
    """
    today = date.today()
    day = today if typed is None else parse_date(typed, today)
    if day > today and day.isoformat() not in begun():
        raise InputError(f"{day} is in the future, and its shoe is not out yet. Today is {today}.")
    return day

"""The daily shoe: twenty rounds that are the same for everyone, scored once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import date, timedelta
from typing import NamedTuple

from cardtable.blackjack.actions import Action, Play, SetTable
from cardtable.blackjack.folding import Decision, decisions
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.grading import habit_words
from cardtable.coach.verdicts import Mistake, Situation
from cardtable.common.dates import brief_date, date_words, parse_date
from cardtable.common.errors import InputError, SaveError
from cardtable.common.money import Cents, cost_words, dollars
from cardtable.game.side import Kind
from cardtable.game.side.game import SideGame
from cardtable.store import codec
from cardtable.store.database import Database
from cardtable.store.faults import DamagedSaveError
from cardtable.store.runs import ListedRun, RunLedger, runs_of
from cardtable.store.shapes import Json
from cardtable.training.daily_deals import ROUNDS, deal_of
from cardtable.training.daily_score import DailyScore, Slip, score_decisions

BET: Cents = 10_00
# A round can lose $85, on four doubled hands and insurance, so this covers any twenty.
BANKROLL: Cents = 2_000_00
RULES = TABLES["vegas"]

_UNPLAYED = "Not played yet"
_RECENT_DAYS = 14
_DAYS_LISTED = 7


class DayPlayed(NamedTuple):
    """An entry of the record. `words` are its score, or else how far it has got."""

    day: date
    score: DailyScore | None
    words: str


class DailyShoe(SideGame):
    KIND = Kind.DAILY
    TITLE = "The daily shoe"
    FIXED_BET = BET

    def __init__(self, database: Database, day: date) -> None:
        super().__init__(database, day.isoformat(), new_game(RULES, BANKROLL, f"daily {day}"))
        self.day = day
        self.kept_score = self._ledger.score(_score_from_json)

    @property
    def is_over(self) -> bool:
        return _round_to_play(self.view) > ROUNDS

    def introduction(self) -> str:
        return (
            f"The daily shoe for {date_words(self.day)}: {ROUNDS} rounds of {dollars(BET)} at "
            "the vegas table, the same for everyone. You are scored on your decisions, not on "
            "what you win, and the coach is silent until the end."
        )

    def invitation(self) -> str:
        return "\n".join((self.introduction(), "", *self._other_days()))

    def standing(self, view: TableView) -> str:
        return _standing(view)

    def why_no_coach(self) -> str | None:
        if self.is_over:
            return None
        return "The coach, the chart and the count are shut until the daily shoe is over."

    def decisions(self) -> list[Decision]:
        """For `score_decisions`, which a screen runs in a worker."""
        rounds = self._ledger.rounds()
        return [each for saved in rounds for each in decisions(saved.opening, saved.events)]

    def keep_score(self, score: DailyScore) -> DailyScore:
        self.kept_score = score
        # The rounds are saved, so a score that cannot be is only worked out again next time.
        with suppress(SaveError):
            self._ledger.keep_score(asdict(score))
        return score

    def score(self) -> DailyScore:
        """Once it is over. It is worked out here and now if none has been kept."""
        return self.kept_score or self.keep_score(score_decisions(self.decisions()))

    def record(self) -> list[DayPlayed]:
        """The days begun, the recent ones missed and this one, the latest first."""
        recent = (date.today() - timedelta(ago) for ago in range(_RECENT_DAYS))
        days = {day: DayPlayed(day, None, _UNPLAYED) for day in (*recent, self.day)}
        days |= {each.day: each for each in _days_played(self._database)}
        return [days[day] for day in sorted(days, reverse=True)]

    def other_day(self, day: date) -> "DailyShoe":
        return open_game(self._database, day.isoformat())

    def closing_lines(self) -> list[str]:
        score = self.score()
        lines = [f"The daily shoe for {date_words(self.day)} is over.", f"{score.words}.", ""]
        for slip in score.slips:
            lines += [f"Round {slip.round_number}: {_slip_words(slip)}", slip.reason, ""]
        if record := self._other_days():
            lines += [*record, ""]
        return [*lines, "To paste to a friend:", "", *score.share_lines(self.name, ascii_only=True)]

    def closing_json(self, *, ascii_only: bool = True) -> dict[str, object]:
        score = self.score()
        return {
            "daily": {
                "date": self.name,
                "decisions": score.decisions,
                "right": score.right,
                "mistakes_cents": score.cost,
                "share": "\n".join(score.share_lines(self.name, ascii_only=ascii_only)),
            }
        }

    def parting_lines(self, *, ascii_only: bool = True) -> list[str]:
        if self.is_over:
            return self.score().share_lines(self.name, ascii_only=ascii_only)
        option = "" if self.day == date.today() else f" --date {self.day}"
        return [*super().parting_lines(), f"To carry on: cardtable daily{option}"]

    def _other_days(self) -> list[str]:
        others = [each for each in _days_played(self._database) if each.day != self.day]
        record = [f"{brief_date(day)}: {words}" for day, _, words in others[:_DAYS_LISTED]]
        return ["Other days:", *record] if record else []

    def _before_deal(self, view: TableView) -> Sequence[Action]:
        return (SetTable(RULES, *deal_of(self.name, _round_to_play(view))),)


def open_game(database: Database, name: str | None) -> DailyShoe:
    return DailyShoe(database, day_to_play(name))


def day_to_play(typed: str | None) -> date:
    """Today, by the local clock, if no day is named."""
    today = date.today()
    day = today if typed is None else parse_date(typed, today)
    if day > today:
        raise InputError(f"{day} is in the future, and its shoe is not out yet. Today is {today}.")
    return day


def status(database: Database) -> str:
    """Today's, in a few words. It grades nothing."""
    ledger = RunLedger(database, Kind.DAILY, date.today().isoformat())
    score = ledger.score(_score_from_json)
    return f"Today: {score.right_words}" if score else _progress_words(ledger)


def _days_played(database: Database) -> list[DayPlayed]:
    """Every day that has been begun, the latest first."""
    runs = runs_of(database, Kind.DAILY, _score_from_json)
    days = (_day_played(database, run) for run in runs)
    return sorted(days, key=lambda each: each.day, reverse=True)


def _day_played(database: Database, run: ListedRun[DailyScore]) -> DayPlayed:
    try:
        day = date.fromisoformat(run.name)
    except ValueError as error:
        raise DamagedSaveError(database.path) from error
    if run.score:
        return DayPlayed(day, run.score, run.score.words)
    return DayPlayed(day, None, _progress_words(RunLedger(database, Kind.DAILY, run.name)))


def _round_to_play(view: TableView) -> int:
    return view.round_number + (view.phase is Phase.BET)


def _standing(view: TableView) -> str:
    number = _round_to_play(view)
    return f"round {number} of {ROUNDS}" if number <= ROUNDS else "finished"


def _progress_words(ledger: RunLedger) -> str:
    return _standing(ledger.state.view).capitalize() if ledger.state else _UNPLAYED


def _slip_words(slip: Slip) -> str:
    mistake = slip.mistake
    habit, better = habit_words(mistake.situation, mistake.played), PLAY_NAMES[mistake.better]
    if not mistake.cost:
        return f"{habit}. {better} is the chart's play."
    return f"{habit} costs {cost_words(mistake.cost)} on average. {better} was better."


def _score_from_json(data: Json) -> DailyScore:
    return DailyScore(codec.natural(data["decisions"]), tuple(map(_slip_from_json, data["slips"])))


def _slip_from_json(data: Json) -> Slip:
    mistake = data["mistake"]
    return Slip(
        codec.natural(data["round_number"]),
        tuple(map(codec.card, data["hand"])),
        codec.card(data["up"]),
        Mistake(
            Situation(**mistake["situation"]),
            Play(mistake["played"]),
            Play(mistake["better"]),
            float(mistake["cost"]),
        ),
        str(data["reason"]),
    )

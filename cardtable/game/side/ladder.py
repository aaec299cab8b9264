"""The Ladder: one bankroll, taken up through the tables until it reaches the top or runs out."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from cardtable.blackjack.actions import Action, Bet, SetTable
from cardtable.blackjack.events import Event, RulesSet
from cardtable.blackjack.ladder.rungs import (
    RUNGS,
    START,
    TOP,
    is_broke,
    is_top,
    rung_after,
    rung_of,
)
from cardtable.blackjack.ladder.words import AIM, TableMove, place_words, terms_words
from cardtable.blackjack.plain_words import changes, plain_rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import limits_words
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import dollars
from cardtable.game.side import Kind
from cardtable.game.side.game import SideGame
from cardtable.game.side.ladder_scores import Ending, RunScore, Tally, tallied
from cardtable.store.database import Database
from cardtable.store.record import SavedRound
from cardtable.store.runs import ListedRun, runs_of
from cardtable.store.shapes import Json

ONE_HAND = "The Ladder is played one hand at a time."
FOR_GOOD = "A run that is given up cannot be resumed."

# Stands in for the score until the run is graded, so that giving up is saved at once.
_GIVEN_UP: Json = {"ending": Ending.GIVEN_UP}
# Small enough that reading them never holds up a key.
_ROUNDS_AT_A_TIME = 20
_RUNS_LISTED = 3


class BestRun(NamedTuple):
    name: str
    time: datetime
    score: RunScore


class Ladder(SideGame):
    """A run, named by its number. `move` is the change of table since the last round, if any."""

    KIND = Kind.LADDER
    TITLE = "The Ladder"

    def __init__(self, database: Database, name: str) -> None:
        super().__init__(database, name, new_game(RUNGS[0].rules, START, fresh_seed()))
        self._is_given_up = self._ledger.score(lambda kept: kept == _GIVEN_UP) is True
        self.score = self._ledger.score(_read_score)
        self.move = self._saved_move()

    @property
    def ending(self) -> Ending | None:
        if self.score:
            return self.score.ending
        return Ending.GIVEN_UP if self._is_given_up else _ending_at(self.view)

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def is_begun(self) -> bool:
        return self._ledger.state is not None

    def introduction(self) -> str:
        aim = f"{self.TITLE}. {AIM}"
        return aim if self.move else f"{aim}\n\n{self.reminder()}"

    def reminder(self) -> str:
        rules = self.view.rules
        return " ".join((terms_words(rung_of(rules)), *plain_rules(rules)))

    def invitation(self) -> str:
        tables = (
            f"{rung.number}. {rung.name}: {limits_words(rung.rules)} a hand" for rung in RUNGS
        )
        best = [run.score.feat for run in best_runs(self._database)[:_RUNS_LISTED]]
        record = ["", f"Your best: {'; '.join(best)}."] if best else []
        return "\n".join((AIM, "", *tables, *record))

    def standing(self, view: TableView) -> str:
        return place_words(rung_of(view.rules))

    def remark(self) -> str:
        if self.move is None or self.is_over:
            return ""
        left, reached = self.move
        news = changes(left.rules, reached.rules)
        return " ".join((f"{self.move.headline}.", terms_words(reached), *news))

    def standing_json(self) -> Json:
        rung = rung_of(self.view.rules)
        return {
            "table": {
                "number": rung.number,
                "name": rung.name,
                "min_bet_cents": rung.rules.min_bet,
                "max_bet_cents": rung.rules.max_bet,
                "goal_cents": rung.goal,
                "floor_cents": rung.floor,
            }
        }

    def closing_lines(self) -> list[str]:
        score_ended_runs(self._database)
        return [*self.scored().lines(), place_among(best_runs(self._database), self.name)]

    def closing_json(self, *, ascii_only: bool = True) -> Json:
        return {"result": run_json(self.scored())}

    def parting_lines(self, *, ascii_only: bool = True) -> list[str]:
        return super().parting_lines() if self.is_begun else ["No run was begun."]

    def act(self, *actions: Action) -> tuple[Event, ...]:
        left = rung_of(self.view.rules)
        events = super().act(*actions)
        has_moved = any(isinstance(event, RulesSet) for event in events)
        self.move = TableMove(left, rung_of(self.view.rules)) if has_moved else None
        return events

    def why_not_give_up(self) -> str | None:
        if self.is_over or not self.is_begun:
            return "There is no run to give up."
        return None if self.view.phase is Phase.BET else "Finish the round that is open first."

    def give_up(self) -> None:
        if reason := self.why_not_give_up():
            raise IllegalActionError(reason)
        self._ledger.keep_score(_GIVEN_UP)
        self._is_given_up = True

    def rounds_after(self, tally: Tally) -> list[SavedRound]:
        """The next few to be `tallied`. When there are none, the tally can be kept."""
        return self._ledger.rounds(tally.progress.last_round + 1, _ROUNDS_AT_A_TIME)

    def keep(self, tally: Tally) -> None:
        assert self.ending
        replacing = self._ledger.score(lambda kept: kept if _wants_scoring(kept) else None)
        self._ledger.keep_score(tally.score(self.ending).to_json(), replacing)
        self.score = self._ledger.score(_read_score)

    def scored(self) -> RunScore:
        """Of a run that is over. If it has not been graded, that is done here and now."""
        self.score = self._ledger.score(_read_score)
        if self.score is None or self.score.is_outdated:
            tally = Tally()
            while rounds := self.rounds_after(tally):
                tally = tallied(tally, rounds)
            self.keep(tally)
        assert self.score
        return self.score

    def _after_round(self, view: TableView) -> Sequence[Action]:
        here = rung_of(view.rules)
        there = here if _ending_at(view) else rung_after(here, view.bankroll)
        return () if there is here else (SetTable(there.rules),)

    def _why_not(self, view: TableView, action: Action) -> str | None:
        # Three spots would be a way round the limits.
        if isinstance(action, Bet) and len(action.stakes) > 1 and not self.is_over:
            return ONE_HAND
        return super()._why_not(view, action)

    def _saved_move(self) -> TableMove | None:
        view = self.view
        if view.phase is Phase.BET and view.shuffled:
            for last in self._ledger.rounds(view.round_number):
                if last.opening.rules != view.rules:
                    return TableMove(rung_of(last.opening.rules), rung_of(view.rules))
        return None


def open_game(database: Database, name: str | None = None) -> Ladder:
    """With no name, the unfinished run, or else a new one, which is saved from its first bet."""
    if name is not None:
        return Ladder(database, name)
    runs = _runs(database)
    latest = _unscored_latest(database, runs)
    return latest if latest and not latest.is_over else Ladder(database, str(len(runs) + 1))


def status(database: Database) -> str:
    """For the lobby. It grades nothing."""
    runs = _runs(database)
    if latest := _unscored_latest(database, runs):
        view = latest.view
        if latest.is_over:
            return f"Last run: {latest.ending}"
        if view.phase is not Phase.BET:
            return f"{latest.standing(view).capitalize()}, mid-hand"
        return f"{latest.standing(view).capitalize()}, with {dollars(view.bankroll)}"
    if best := _ranked(runs):
        return f"Best: {best[0].score.feat}"
    return f"From {dollars(START)} to {dollars(TOP)}"


def best_runs(database: Database) -> list[BestRun]:
    """Every run that has been scored, the best first. Of two that tie, the earlier leads."""
    return _ranked(_runs(database))


def place_among(best: Sequence[BestRun], name: str) -> str:
    place = [run.name for run in best].index(name) + 1
    if len(best) == 1:
        return "It is your first run."
    if place == 1:
        return f"It is the best of your {len(best)} runs."
    return f"It ranks {place} of your {len(best)} runs. The best is {best[0].score.feat}."


def awaiting_score(database: Database) -> list[Ladder]:
    """Runs that are over and not graded, as when the program was killed in between."""
    unscored = (Ladder(database, run.name) for run in _runs(database) if run.score is None)
    return [run for run in unscored if run.is_over]


def score_ended_runs(database: Database) -> None:
    """Outdated scores too are worked out again."""
    outdated = [Ladder(database, run.name) for run in best_runs(database) if run.score.is_outdated]
    for run in (*awaiting_score(database), *outdated):
        run.scored()


def run_json(score: RunScore) -> Json:
    """For programs, with the names that `stats` uses."""
    data, review = score.to_json(), score.review
    del data["habits"]
    data["luck_deviations"] = data.pop("deviations")
    return data | {"mistakes": review.mistakes, "accuracy": review.accuracy}


def _ending_at(view: TableView) -> Ending | None:
    if view.phase is not Phase.BET:
        return None
    return (
        Ending.TOP if is_top(view.bankroll) else Ending.BROKE if is_broke(view.bankroll) else None
    )


def _read_score(kept: Json) -> RunScore | None:
    return None if kept == _GIVEN_UP else RunScore.from_json(kept)


def _wants_scoring(kept: Json) -> bool:
    score = _read_score(kept)
    return score is None or score.is_outdated


def _runs(database: Database) -> list[ListedRun[RunScore | None]]:
    return runs_of(database, Kind.LADDER, _read_score)


def _unscored_latest(
    database: Database, runs: Sequence[ListedRun[RunScore | None]]
) -> Ladder | None:
    return Ladder(database, runs[-1].name) if runs and runs[-1].score is None else None


def _ranked(runs: Sequence[ListedRun[RunScore | None]]) -> list[BestRun]:
    scored = (BestRun(run.name, run.time, run.score) for run in runs if run.score)
    return sorted(scored, key=lambda run: run.score.rank)

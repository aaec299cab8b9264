"""A run of the Ladder as it is played, and the runs that came before it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cardtable.blackjack.actions import Action, Bet, SetTable
from cardtable.blackjack.events import Event, RulesSet
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import changes, plain_rules
from cardtable.coach.verdicts import Standard
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError
from cardtable.common.jobs import Job, do_now
from cardtable.play.ladder.rungs import (
    AIM,
    RUNGS,
    START,
    TableMove,
    distance_words,
    is_broke,
    is_top,
    place_words,
    rung_after,
    rung_of,
    terms_words,
)
from cardtable.play.ladder.score import Ending, Reach, RunScore, place_among
from cardtable.play.side import Kind, SideGame
from cardtable.review.grader import Grader
from cardtable.store.save import Save

ONE_HAND = "The Ladder is played one hand at a time."
FOR_GOOD = "A run that is given up cannot be resumed."


class Ladder(SideGame):
    """A run, named by its number. `move` is the change of table since the last round, if any."""

    KIND = Kind.LADDER
    TITLE = "The Ladder"

    def __init__(self, save: Save, name: str) -> None:
        super().__init__(save, name, new_game(RUNGS[0].rules, START, fresh_seed()))
        # Whatever the settings say, so that one run can be set beside another.
        self._grader = Grader(save, Standard.BASIC, self.rounds)
        self.move = self._saved_move()

    @property
    def ending(self) -> Ending | None:
        return Ending.GIVEN_UP if self._ledger.is_given_up else _ending_at(self.view)

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @cached_property
    def reach(self) -> Reach:
        """Once it is over."""
        assert self.ending
        bankrolls = self.rounds.bankrolls()
        table = max(rung_of(rules).number for rules in self.rounds.tables())
        return Reach(self.ending, len(bankrolls), max(START, *bankrolls), table)

    def score(self) -> RunScore | None:
        """None until it is over and has been graded."""
        review = self._grader.review(self.rounds.totals()) if self.is_over else None
        return RunScore(self.name, self._ledger.time, self.reach, review) if review else None

    def score_now(self) -> RunScore:
        """Once it is over."""
        review = self._grader.review_now(self.rounds.totals())
        return RunScore(self.name, self._ledger.time, self.reach, review)

    def scoring(self) -> Iterator[Job]:
        return self._grader.reviewing(self.rounds.totals())

    def introduction(self) -> str:
        aim = f"{self.TITLE}. {AIM}"
        return aim if self.move else f"{aim}\n\n{self.reminder()}"

    def reminder(self) -> str:
        rules = self.view.rules
        return " ".join((terms_words(rung_of(rules)), *plain_rules(rules)))

    def standing(self, view: TableView) -> str:
        return place_words(rung_of(view.rules))

    def progress(self) -> str:
        rung = rung_of(self.view.rules)
        distance = distance_words(rung, self.view.settled_bankroll)
        return f"{rung.name}, {place_words(rung)}: {distance}"

    def remark(self) -> str:
        if self.move is None or self.is_over:
            return ""
        left, reached = self.move
        news = changes(left.rules, reached.rules)
        return " ".join((f"{self.move.headline}.", terms_words(reached), *news))

    def closing_lines(self) -> list[str]:
        do_now(scoring_runs(self.save))
        return [*self.score_now().lines(), place_among(best_runs(self.save), self.name)]

    def leaving_lines(self, *, ascii_only: bool = True) -> list[str]:
        return super().leaving_lines() if self.is_begun else ["No run is under way."]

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
        self._ledger.give_up()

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
        if view.phase is not Phase.BET or not view.shuffled:
            return None
        left = self.rounds.get(view.round_number).opening.rules
        return None if left == view.rules else TableMove(rung_of(left), rung_of(view.rules))


def next_run(save: Save) -> Ladder:
    """The unfinished one, or else a new one, which is saved from its first bet."""
    names = save.names_of(Kind.LADDER)
    latest = Ladder(save, names[-1]) if names else None
    return latest if latest and not latest.is_over else Ladder(save, str(len(names) + 1))


def scoring_runs(save: Save) -> Iterator[Job]:
    """The jobs that score every run which is over, the latest first."""
    for run in reversed(_ended_runs(save)):
        yield from run.scoring()


def best_runs(save: Save) -> list[RunScore]:
    """Every run that has been scored, the best first. Of two that tie, the earlier leads."""
    scores = filter(None, (run.score() for run in _ended_runs(save)))
    return sorted(scores, key=lambda score: score.rank)


def best_reach(save: Save) -> Reach | None:
    """Of the runs that are over. It grades nothing."""
    return min((run.reach for run in _ended_runs(save)), key=lambda each: each.rank, default=None)


def _ended_runs(save: Save) -> list[Ladder]:
    runs = (Ladder(save, name) for name in save.names_of(Kind.LADDER))
    return [run for run in runs if run.is_over]


def _ending_at(view: TableView) -> Ending | None:
    if view.phase is not Phase.BET:
        return None
    if is_top(view.bankroll):
        return Ending.TOP
    return Ending.BROKE if is_broke(view.bankroll) else None

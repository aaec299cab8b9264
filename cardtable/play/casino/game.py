"""The casino test's table. It has a save of its own in memory, so no bankroll can be touched."""

import weakref
from collections.abc import Sequence

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll
from cardtable.blackjack.events import Event, Shuffled
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import count_of
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import MAX_BANKROLL
from cardtable.deck import Stream
from cardtable.play.casino.marking import Sheet, calls_for_raise
from cardtable.play.side import Kind, SideGame
from cardtable.store.save import Save
from cardtable.training.casino import Terms
from cardtable.training.counting import CountQuiz

_TOP_BETS_IN_HAND = 100
# The test waits for a count worth a raise, but only until it is so many times its length.
_MOST_STRETCH = 2


class CasinoGame(SideGame):
    """It writes all that the player does on its `sheet`, and says nothing of it until the end."""

    KIND = Kind.CASINO
    TITLE = "The casino test"

    def __init__(self, terms: Terms, seed: str) -> None:
        self._stake = min(_TOP_BETS_IN_HAND * terms.ramp.spread.high, MAX_BANKROLL)
        first_state = new_game(terms.rules, self._stake, seed, others=terms.others)
        super().__init__(Save.for_practice(), self.KIND, first_state)
        weakref.finalize(self, self.save.close)
        self.terms, self.sheet = terms, Sheet(terms)
        self.quiz = CountQuiz(Stream(f"{seed} questions"))
        self._is_over = False

    @property
    def is_over(self) -> bool:
        return self._is_over

    @property
    def asks_count(self) -> bool:
        return self.quiz.is_asking and self.view.phase is Phase.BET and not self.is_over

    def act(self, *actions: Action) -> tuple[Event, ...]:
        return tuple(event for each in actions for event in self._act_once(each, is_late=False))

    def answer_count(self, given: int) -> None:
        if not self.asks_count:
            raise IllegalActionError("The count has not been asked for.")
        self.sheet.answers.append(self.quiz.grade(given, count_of(self.view)))

    def run_out(self) -> tuple[Event, ...]:
        """The dealer moves on, and whatever was being decided is wrong."""
        if self.asks_count:
            self.sheet.answers.append(None)
            self.quiz.skip()
            return ()
        least = Bet(self.terms.ramp.spread.at(self.terms.rules).low)
        instead: dict[Phase, Action] = {Phase.BET: least, Phase.INSURANCE: Play.NO}
        return self._act_once(instead.get(self.view.phase, Play.STAND), is_late=True)

    def introduction(self) -> str:
        return "Whole shoes against the clock, with no totals, count or coach."

    def standing(self, view: TableView) -> str:
        return "over" if self.is_over else "under way"

    def closing_lines(self) -> list[str]:
        return [f"{self.TITLE} is over."]

    def why_no_coach(self) -> str:
        return "There is no coach, chart or count in the casino test."

    def _why_not(self, view: TableView, action: Action) -> str | None:
        return "Give the count first." if self.asks_count else super()._why_not(view, action)

    def _after_round(self, view: TableView) -> Sequence[Action]:
        """Money is never a reason to bet or play otherwise."""
        return [SetBankroll(self._stake)] if 2 * view.bankroll < self._stake else []

    def _act_once(self, action: Action, *, is_late: bool) -> tuple[Event, ...]:
        before, events = self.view, super().act(action)
        if isinstance(action, Bet):
            self.sheet.bets.append((before, None if is_late else action))
        elif isinstance(action, Play):
            self.sheet.plays.append((before, None if is_late else action))
        self.quiz.follow(events)
        self._is_over = any(isinstance(each, Shuffled) for each in events) and self._is_enough()
        return events

    def _is_enough(self) -> bool:
        bets, terms = self.sheet.bets, self.terms
        if len(bets) >= _MOST_STRETCH * terms.rounds:
            return True
        return len(bets) >= terms.rounds and any(calls_for_raise(at, terms.ramp) for at, _ in bets)

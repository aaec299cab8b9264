"""What the side games share: the table and its reducer, with money and shoes of their own."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from cardtable.blackjack.actions import Action, Bet, SetBankroll, SetTable
from cardtable.blackjack.events import Event, RoundOpened
from cardtable.blackjack.folding import fold
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.reducer import Step, reduce
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import Cents, dollars
from cardtable.game.secrecy import keeping_secrets
from cardtable.game.side import Kind
from cardtable.store.database import Database
from cardtable.store.left_off import leave_off_at
from cardtable.store.runs import RunLedger


class SideGame(ABC):
    """The player only bets and plays. The game itself sets the table, before and after a round.

    Its words are whole sentences in ASCII, for the screen and line mode alike. Only lines for
    pasting may go beyond that, and only when they are asked for without `ascii_only`.
    """

    KIND: ClassVar[Kind]
    TITLE: ClassVar[str]
    FIXED_BET: ClassVar[Cents | None] = None
    REMARKS_ON_RESULTS: ClassVar[bool] = False

    def __init__(self, database: Database, name: str, first_state: State) -> None:
        self.name = name
        self._database = database
        self._ledger = RunLedger(database, self.KIND, name)
        self._state = self._ledger.state or first_state

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def why_fixed(self) -> str:
        return f"{self.TITLE} has its own money and rules, which cannot be changed."

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the last round has been played."""

    @abstractmethod
    def introduction(self) -> str:
        """What the game is, for someone sitting down at it."""

    @abstractmethod
    def invitation(self) -> str:
        """For the lobby: the game in brief, and then the player's record at it."""

    @abstractmethod
    def standing(self, view: TableView) -> str:
        """How far it has got, in a few words, as of this view: a screen's may be behind."""

    @abstractmethod
    def closing_lines(self) -> list[str]:
        """How it came out, once it is over. The first call may have rounds to grade."""

    def standing_json(self) -> dict[str, object]:
        """What line mode adds to every object."""
        return {}

    def closing_json(self, *, ascii_only: bool = True) -> dict[str, object]:
        """What line mode adds to its last object."""
        return {}

    def parting_lines(self, *, ascii_only: bool = True) -> list[str]:
        """What is left in the terminal when the player goes."""
        if self.is_over:
            return self.closing_lines()
        return [f"{self.TITLE} is saved, and will be waiting: {self.standing(self.view)}."]

    def remark(self) -> str:
        """Anything that the game has to say about where the last action left it."""
        return ""

    def reminder(self) -> str:
        """What the game adds for someone who asks to hear the table again."""
        return self.remark()

    def why_no_coach(self) -> str | None:
        """The reason that the coach and the chart are shut now, if they are."""
        return None

    def remember_seat(self) -> None:
        """The next start comes back here."""
        leave_off_at(self._database, (self.KIND, self.name))

    @keeping_secrets
    def act(self, *actions: Action) -> tuple[Event, ...]:
        """Take all of these actions and save them, or raise and take none."""
        steps: list[Step] = []
        for action in actions:
            steps += self._steps(steps[-1].state if steps else self._state, action)
        if steps:
            self._ledger.commit(self._state, steps)
            self._state = steps[-1].state
        return tuple(event for step in steps for event in step.events)

    def _before_deal(self, view: TableView) -> Sequence[Action]:
        return ()

    def _after_round(self, view: TableView) -> Sequence[Action]:
        return ()

    def _steps(self, state: State, action: Action) -> Iterator[Step]:
        if reason := self._why_not(state.view, action):
            raise IllegalActionError(reason)
        for each in (*(self._before_deal(state.view) if isinstance(action, Bet) else ()), action):
            yield (step := reduce(state, each))
            state = step.state
        for each in self._after_round(state.view) if state.view.phase is Phase.BET else ():
            yield (step := reduce(state, each))
            state = step.state

    def _why_not(self, view: TableView, action: Action) -> str | None:
        if self.is_over:
            return f"{self.TITLE} is over."
        if isinstance(action, SetBankroll | SetTable):
            return self.why_fixed
        fixed = self.FIXED_BET
        if fixed and view.phase is Phase.BET and action != Bet(fixed):
            if isinstance(action, Bet):
                return f"Every round here is one hand of {dollars(fixed)}."
            return "No hand is in play. Deal first."
        return why_not(view, action)


def from_the_deal(view: TableView, events: Sequence[Event]) -> tuple[TableView, tuple[Event, ...]]:
    """Passes over the setting of the table before a round, which is not worth watching."""
    start = next((at for at, event in enumerate(events) if isinstance(event, RoundOpened)), 0)
    return fold(view, events[:start]), tuple(events[start:])

"""The one way to play a table: every action is reduced, then committed, and only then shown."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardtable.blackjack.actions import Action, Bet, Play
from cardtable.blackjack.events import Event
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.reducer import Step, reduce
from cardtable.blackjack.side_bets import Side, side_edges
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.ask import OthersChart
from cardtable.common.errors import IllegalActionError
from cardtable.store.ledger import Ledger
from cardtable.store.save import Save


@contextmanager
def keeping_secrets() -> Iterator[None]:
    """Keeps the shoe out of crash reports, which print the local variables of every frame."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause:
            traceback.clear_frames(cause.__traceback__)
            cause = cause.__cause__ or cause.__context__
        raise


class Game:
    """The game that `key` names in a save. It starts from `first_state` if the save has none.

    Ordinary play and each side game extend it, to refuse more or to set the table themselves.
    """

    def __init__(self, save: Save, key: str, first_state: State) -> None:
        self.save = save
        self.rounds = save.rounds_of(key)
        self.others_chart = OthersChart()
        self._ledger = Ledger(save.database, key)
        self._first_state = first_state

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def is_begun(self) -> bool:
        """Whether anything has been saved."""
        return self._ledger.state is not None

    @property
    def side_edges(self) -> dict[Side, float]:
        """For the unseen cards, of which the hole card is one like any other."""
        shoe, hole = self._state.shoe, self._state.hole
        return side_edges(self.view.rules.decks, shoe.undealt + (() if hole is None else (hole,)))

    @keeping_secrets()
    def act(self, *actions: Action) -> tuple[Event, ...]:
        """Take all of these actions and save them, or raise and take none."""
        if steps := self._steps(actions):
            self._ledger.commit(self._state, steps, self._is_watch_on_ramp)
        return tuple(event for step in steps for event in step.events)

    def remember_seat(self) -> None:
        """The next start comes back here."""
        self.save.leave_off_at(self.rounds.game)

    def _why_not(self, view: TableView, action: Action) -> str | None:
        return why_not(view, action)

    def _is_watch_on_ramp(self, view: TableView) -> bool | None:
        """Whether watching from this view keeps to the player's ramp, if there is one."""
        return None

    def _in_full(self, state: State, action: Action) -> Sequence[Action]:
        """What is really done for an action of the player's."""
        return (action,)

    def _after_round(self, view: TableView) -> Sequence[Action]:
        return ()

    @property
    def _state(self) -> State:
        return self._ledger.state or self._first_state

    def _steps(self, actions: Sequence[Action]) -> list[Step]:
        steps: list[Step] = []
        state = self._state
        for action in actions:
            if reason := self._why_not(state.view, action):
                raise IllegalActionError(reason)
            state = self._take(state, self._in_full(state, action), steps)
            if isinstance(action, Bet | Play) and state.view.phase is Phase.BET:
                state = self._take(state, self._after_round(state.view), steps)
        return steps

    def _take(self, state: State, actions: Sequence[Action], steps: list[Step]) -> State:
        for action in actions:
            steps.append(reduce(state, action, self.others_chart))
            state = steps[-1].state
        return state

"""The live game. Every action is reduced, then committed, and only then shown."""

import itertools
from contextlib import suppress
from copy import copy
from dataclasses import field, replace
from typing import TYPE_CHECKING, Self

from cardtable.blackjack.actions import Action, Bet, SetBankroll, SetTable
from cardtable.blackjack.events import BankrollSet, Event
from cardtable.blackjack.legality import why_not, why_not_bankroll, why_not_others, why_not_stack
from cardtable.blackjack.reducer import Step, reduce
from cardtable.blackjack.rules import DEFAULT_TABLE, MAX_HANDS, TABLES, Rules
from cardtable.blackjack.state import State, new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError, SaveError
from cardtable.common.frozen import frozen
from cardtable.common.money import DEFAULT_BANKROLL, Cents, dollars
from cardtable.deck import Cards
from cardtable.game.known_grades import KnownGrades
from cardtable.game.others import OthersChart
from cardtable.game.secrecy import keeping_secrets
from cardtable.store.database import Database
from cardtable.store.ledger import Ledger
from cardtable.store.left_off import leave_off_at
from cardtable.store.opening import open_in_memory, open_to_play, open_to_read
from cardtable.store.paths import DEFAULT_PROFILE, profile_name
from cardtable.store.record import Record
from cardtable.store.schema import MAX_INTEGER
from cardtable.store.sittings import TableSitting

if TYPE_CHECKING:
    from cardtable.counting.bets import OffRamp
    from cardtable.game.whatif import WhatIf

_MOST_BETS_WON = 2 * MAX_HANDS


@frozen
class Seating:
    """What the player asked for. Whatever is left out carries on from the save."""

    profile: str | None = None
    rules: Rules | None = None
    bankroll: Cents | None = None
    seed: str | None = field(default=None, repr=False)
    stack: Cards = field(default=(), repr=False)
    others: int | None = None

    @property
    def is_practice(self) -> bool:
        return self.profile is None and (self.seed is not None or bool(self.stack))


class Game:
    """`profile` is None in a practice game, whose record lasts only until it is closed."""

    def __init__(self, database: Database, profile: str | None, seating: Seating) -> None:
        self.profile = profile
        self.record = Record(database)
        self._ledger = Ledger(database)
        self.others_chart = OthersChart()
        self.known_grades = KnownGrades()
        self._stack = seating.stack
        self._waiting: list[Action] = []
        self._unconfirmed_since: tuple[State, list[Action], Ledger] | None = None
        if saved := self._ledger.state:
            self._state = saved
            self._waiting += _table_change(saved.view, seating)
        else:
            seed = fresh_seed() if seating.seed is None else seating.seed
            rules = seating.rules or TABLES[DEFAULT_TABLE]
            self._state = new_game(
                rules, DEFAULT_BANKROLL, seed, seating.stack, seating.others or 0
            )
        if seating.bankroll is not None:
            self._waiting.append(SetBankroll(seating.bankroll))
        if self._waiting and self.view.phase is Phase.BET:
            changes, self._waiting = self._waiting, []
            self.act(*changes)

    @classmethod
    def open(cls, seating: Seating, *, to_look: bool = False) -> Self:
        """Opened only `to_look`, it takes no lock, so another copy may be playing it."""
        if seating.bankroll is not None and (reason := why_not_bankroll(seating.bankroll)):
            raise IllegalActionError(reason)
        if seating.rules and (reason := why_not_others(seating.rules, seating.others or 0)):
            raise IllegalActionError(reason)
        if seating.is_practice:
            profile, database = None, open_in_memory()
        else:
            profile = DEFAULT_PROFILE if seating.profile is None else profile_name(seating.profile)
            database = open_to_read(profile) if to_look else open_to_play(profile)
        try:
            return cls(database, profile, seating)
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self.record.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def needs_seat(self) -> bool:
        """Nothing is saved yet. The first `act` buys in, for the default if it names no amount."""
        return self._ledger.state is None

    @property
    def changes_waiting(self) -> bool:
        """Options given at the start are waiting for the open round to end."""
        return bool(self._waiting)

    @property
    def sitting(self) -> TableSitting | None:
        """None until a round has been finished since the game was opened."""
        return self._ledger.sitting

    def sitting_at(self, shown: TableView) -> TableSitting | None:
        """As it stood at a view that may be an action behind the game's own."""
        finished = shown.round_number - (shown.phase is not Phase.BET)
        is_behind = self.sitting and finished < self.sitting.last_round
        return self._ledger.earlier_sitting if is_behind else self.sitting

    def off_ramp(self, before: TableView) -> "OffRamp | None":
        """What was wrong with the bet, if one was just made from this view under a ramp."""
        if self.view.round_number > before.round_number:
            # The bet is made and saved, so a fault here must not pass for its refusal.
            with suppress(SaveError):
                if ramp := self.record.ramps.adopted(before.rules):
                    from cardtable.counting.bets import judge_bet  # Most players have none.

                    return judge_bet(before, self.view.bets, ramp)
        return None

    def loss(self) -> SaveError | None:
        """Ask before saying "saved": the save may have been deleted, moved or replaced."""
        return self.record.database.loss()

    def remember_seat(self) -> None:
        """The next start comes back here, and not to a side game."""
        leave_off_at(self.record.database, None)

    @keeping_secrets
    def act(self, *actions: Action, ahead: bool = False) -> tuple[Event, ...]:
        """Take all of these actions and save them, or raise and take none.

        With `ahead` it returns while the disk is still at work. Show nothing until `confirm`.
        """
        self.confirm()
        state, waiting = self._state, self._waiting
        steps: list[Step] = []
        queue = self._with_buy_in(actions) if self.needs_seat else list(actions)
        while queue:
            if step := self._step(state, queue.pop(0)):
                steps.append(step)
                state = step.state
            if waiting and state.view.phase is Phase.BET:
                queue, waiting = waiting + queue, []
        if self.needs_seat:
            steps = _as_one_buy_in(steps)
        if steps:
            earlier = self._state, self._waiting, copy(self._ledger)
            self._ledger.commit(self._state, steps, ahead=ahead)
            self._unconfirmed_since = earlier if ahead else None
        self._state, self._waiting = state, waiting
        return tuple(event for step in steps for event in step.events)

    @keeping_secrets
    def confirm(self) -> None:
        """Wait for the actions taken `ahead`. If they could not be saved, undo them and raise."""
        if earlier := self._unconfirmed_since:
            self._unconfirmed_since = None
            try:
                self.record.database.confirm()
            except SaveError:
                self._state, self._waiting, self._ledger = earlier
                self.known_grades = KnownGrades()
                raise

    @keeping_secrets
    def what_if(self, round_number: int, decision_index: int) -> "WhatIf":
        """A finished round, taken up again just before one of its decisions, counted from 0."""
        from cardtable.game.whatif import LiveGame, branch  # Most games never ask.

        saved = self.record.round(round_number)
        shoe = self._ledger.shoe_of(round_number, saved.opening.rules.decks)
        open_round, view = self._ledger.open_round, self.view
        opened_on = self._ledger.shoe_of(view.round_number, view.rules.decks) if open_round else ()
        live = LiveGame(self._state, open_round, opened_on)
        return branch(saved, decision_index, shoe, live, self.others_chart)

    def _with_buy_in(self, actions: tuple[Action, ...]) -> list[Action]:
        before_betting = itertools.takewhile(lambda action: not isinstance(action, Bet), actions)
        if any(isinstance(action, SetBankroll) for action in before_betting):
            return list(actions)
        return [SetBankroll(self.view.bankroll), *actions]

    def _step(self, state: State, action: Action) -> Step | None:
        if reason := why_not(state.view, action) or _why_not_storable(state.view, action):
            raise IllegalActionError(reason)
        if isinstance(action, SetTable) and action.seed is None and not action.stack:
            has_same_rules = action.rules == state.view.rules
            if has_same_rules and action.others in (None, state.view.other_players):
                return None
            if self.needs_seat and not has_same_rules:
                # Choosing a table on sitting down deals what naming it at the start would.
                action = replace(action, seed=state.shoe.seed, stack=self._stack)
        return reduce(state, action, self.others_chart)


def _table_change(view: TableView, seating: Seating) -> list[Action]:
    rules = seating.rules or view.rules
    # Checked now: a refusal later would fall on the play that ends the open round.
    others = view.other_players if seating.others is None else seating.others
    if reason := why_not_stack(rules, seating.stack) or why_not_others(rules, others):
        raise IllegalActionError(reason)
    change = SetTable(rules, seating.seed, seating.stack, others)
    return [] if change == SetTable(view.rules, others=view.other_players) else [change]


def _as_one_buy_in(steps: list[Step]) -> list[Step]:
    """The bankroll shown before sitting down was only an offer, so none of it is cashed out."""
    index = next(i for i, step in enumerate(steps) if isinstance(step.events[0], BankrollSet))
    state = steps[index].state
    buy_in = BankrollSet(state.view.bankroll, change=state.view.bankroll)
    return [*steps[:index], Step(state, (buy_in,)), *steps[index + 1 :]]


def _why_not_storable(view: TableView, action: Action) -> str | None:
    """Asked before the deal, so that an open round can always be finished."""
    if (
        isinstance(action, Bet)
        and view.bankroll + _MOST_BETS_WON * sum(action.stakes) > MAX_INTEGER
    ):
        return (
            f"A save holds at most {dollars(MAX_INTEGER)}, and this bet could take you past it. "
            "Bet less, or set a smaller bankroll."
        )
    return None

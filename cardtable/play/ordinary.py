"""Ordinary play: the table whose money and rules are the player's to set."""

import itertools
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from typing import Self

from cardtable.blackjack.actions import Action, Bet, SetBankroll, SetTable
from cardtable.blackjack.events import BankrollSet
from cardtable.blackjack.legality import why_not_bankroll, why_not_others, why_not_stack
from cardtable.blackjack.reducer import Step
from cardtable.blackjack.rules import DEFAULT_TABLE, MAX_HANDS, TABLES, Rules
from cardtable.blackjack.side_bets import PAYS
from cardtable.blackjack.state import State, new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError, SaveError
from cardtable.common.money import DEFAULT_BANKROLL, Cents, dollars
from cardtable.counting.ramp import OffRamp, judge_bet
from cardtable.deck import Cards
from cardtable.play.game import Game, keeping_secrets
from cardtable.play.whatif import LiveGame, WhatIf, branch
from cardtable.store.opening import Progress, silently
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.store.rounds import Sitting
from cardtable.store.save import Save
from cardtable.store.schema import MAX_INTEGER, ORDINARY

_MOST_BETS_WON = 2 * MAX_HANDS
_LONGEST_ODDS = max(max(pays.values()) for pays in PAYS.values())


@dataclass(frozen=True)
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


class OrdinaryGame(Game):
    """The first `act` buys in, for the default bankroll if it names no amount."""

    def __init__(self, save: Save, seating: Seating) -> None:
        seed = fresh_seed() if seating.seed is None else seating.seed
        rules = seating.rules or TABLES[DEFAULT_TABLE]
        super().__init__(save, ORDINARY, new_game(rules, DEFAULT_BANKROLL, seed))
        if self.is_begun:
            changes = _table_change(self.view, seating)
        else:
            changes, stack, others = [], seating.stack, seating.others or 0
            self._first_state = new_game(rules, DEFAULT_BANKROLL, seed, stack, others)
        if seating.bankroll is not None:
            changes.append(SetBankroll(seating.bankroll))
        self._stack = seating.stack
        self._bet: Bet | None = None
        self._changes_after = {self.view.round_number: changes}
        if changes and self.view.phase is Phase.BET:
            self.act(*changes)

    @classmethod
    def open(cls, seating: Seating, progress: Progress = silently) -> Self:
        """With the profile's save, which is closed with it."""
        if seating.bankroll is not None and (reason := why_not_bankroll(seating.bankroll)):
            raise IllegalActionError(reason)
        if seating.rules and (reason := why_not_others(seating.rules, seating.others or 0)):
            raise IllegalActionError(reason)
        profile = DEFAULT_PROFILE if seating.profile is None else seating.profile
        save = Save.for_practice() if seating.is_practice else Save.to_play(profile, progress)
        with ExitStack() as unless_seated:
            game = cls(unless_seated.enter_context(save), seating)
            unless_seated.pop_all()
        return game

    def close(self) -> None:
        self.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def changes_waiting(self) -> bool:
        """Options given at the start are waiting for the open round to end."""
        return self.view.phase is not Phase.BET and bool(self._after_round(self.view))

    @property
    def sitting(self) -> Sitting | None:
        """None until a round has been finished since the game was opened."""
        return self._ledger.sitting

    def sitting_at(self, shown: TableView) -> Sitting | None:
        """As it stood at a view that may be an action behind the game's own."""
        is_behind = self.sitting and shown.rounds_finished < self.sitting.last_round
        return self._ledger.earlier_sitting if is_behind else self.sitting

    def off_ramp(self, before: TableView) -> OffRamp | None:
        """What was wrong with the bet, if one was just made from this view under a ramp."""
        if self._bet:
            # The bet is made and saved, so a fault here must not pass for its refusal.
            with suppress(SaveError):
                if ramp := self.save.ramps.adopted(before.rules):
                    return judge_bet(before, self._bet.stakes, ramp)
        return None

    @keeping_secrets()
    def what_if(self, round_number: int, decision_index: int) -> WhatIf:
        """A finished round, taken up again just before one of its decisions, counted from 0."""
        saved = self.rounds.get(round_number)
        shoe = self._ledger.shoe_of(round_number, saved.opening.rules.decks)
        open_round, view = self._ledger.open_round, self.view
        opened_on = self._ledger.shoe_of(view.round_number, view.rules.decks) if open_round else ()
        live = LiveGame(self._state, open_round, opened_on)
        return branch(saved, decision_index, shoe, live, self.others_chart)

    def _why_not(self, view: TableView, action: Action) -> str | None:
        return super()._why_not(view, action) or _why_not_storable(view, action)

    def _in_full(self, state: State, action: Action) -> Sequence[Action]:
        if isinstance(action, SetTable) and action.seed is None and not action.stack:
            has_same_rules = action.rules == state.view.rules
            if has_same_rules and action.others in (None, state.view.other_players):
                return ()
            if not (self.is_begun or has_same_rules):
                # Choosing a table on sitting down deals what naming it at the start would.
                return (replace(action, seed=state.shoe.seed, stack=self._stack),)
        return (action,)

    def _after_round(self, view: TableView) -> Sequence[Action]:
        return () if view.is_watched else self._changes_after.get(view.round_number, ())

    def _is_watch_on_ramp(self, view: TableView) -> bool | None:
        ramp = self.save.ramps.adopted(view.rules)
        return None if ramp is None else judge_bet(view, (), ramp) is None

    def _steps(self, actions: Sequence[Action]) -> list[Step]:
        self._bet = next((action for action in actions if isinstance(action, Bet)), None)
        if self.is_begun:
            return super()._steps(actions)
        before_betting = itertools.takewhile(lambda action: not isinstance(action, Bet), actions)
        if not any(isinstance(action, SetBankroll) for action in before_betting):
            actions = (SetBankroll(self.view.bankroll), *actions)
        return _as_one_buy_in(super()._steps(actions))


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
    stakes = action.stakes if isinstance(action, Bet) else ()
    on_the_side = _LONGEST_ODDS * view.side_cost(len(stakes))
    if view.bankroll + _MOST_BETS_WON * sum(stakes) + on_the_side > MAX_INTEGER:
        return (
            f"A save holds at most {dollars(MAX_INTEGER)}, and this bet could take you past it. "
            "Bet less, or set a smaller bankroll."
        )
    return None

"""A player's plans, one for each table: their terms, their simulation, and what is adopted."""

from dataclasses import replace
from typing import NamedTuple

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.coach.count import HI_LO, CountSystem
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import AmountError, IllegalActionError
from cardtable.common.money import Cents, parse_amount
from cardtable.counting.figures import CountTable
from cardtable.counting.plan import Plan
from cardtable.counting.ramp import COUNTS, Ramp, parse_bet_and_spots, parse_spread, why_not_spots
from cardtable.counting.tactics import Tactics
from cardtable.store.save import Save

ENOUGH_ROUNDS = 50_000_000
# Small enough that another table, or another screen's question, is not kept waiting.
BATCH_ROUNDS = 1_000_000
# One seed, so that a plan has the same figures whenever it is opened.
_SEED = "plan"
_HOURS = (10, 100, 1_000, 10_000)
_FIRST_HOURS = 1_000


class BatchToPlay(NamedTuple):
    """The arguments of `simulate_batch`."""

    rules: Rules
    standard: Standard
    system: CountSystem
    seed: str
    number: int
    rounds: int
    tactics: Tactics


class Planner:
    """`plan` is the one in hand, and `adopted` the ramp that bets at its table are graded by.

    `count` is the true count whose bet is being changed, and `hours` how far ahead is plotted.
    """

    def __init__(self, save: Save, rules: Rules) -> None:
        self._plan = Plan(rules)
        self._results: dict[tuple[Rules, Tactics], CountTable] = {}
        self.adopted: Ramp | None = None
        self.own_table: Rules | None = None
        self.count = 1
        self.hours: float = _FIRST_HOURS
        self._ramps = save.ramps
        self._put_aside: dict[Rules, Plan] = {}

    @property
    def plan(self) -> Plan:
        return self._plan

    @plan.setter
    def plan(self, plan: Plan) -> None:
        """Tactics that are taken up again have the rounds that they had."""
        dealt = plan.rules, plan.tactics
        if plan.results.rounds:
            self._results[dealt] = plan.results
        self._plan = replace(plan, results=self._results.get(dealt, plan.results))

    @property
    def tables(self) -> list[Rules]:
        """The named ones, and the player's own if it has no name."""
        return list(dict.fromkeys(filter(None, (*TABLES.values(), self.own_table))))

    @property
    def bet(self) -> Cents:
        return self.plan.ramp.bet_at(self.count)

    @property
    def is_adopted(self) -> bool:
        return self.adopted == self.plan.ramp

    @property
    def next_batch(self) -> BatchToPlay | None:
        """None once there are rounds enough. Those so far number it, so no two are alike."""
        plan, rounds = self.plan, self.plan.results.rounds
        if rounds >= ENOUGH_ROUNDS:
            return None
        return BatchToPlay(
            plan.rules, Standard.HILO, HI_LO, _SEED, rounds, BATCH_ROUNDS, plan.tactics
        )

    def add(self, batch: CountTable) -> None:
        self.plan = replace(self.plan, results=self.plan.results + batch)

    def follow(self, own_table: Rules) -> None:
        """To the player's table, unless it is the one they were at before."""
        if own_table != self.own_table:
            self.turn_to(own_table)
            self.own_table = own_table

    def turn_to(self, rules: Rules) -> None:
        """The terms given go along, but a ramp keeps its own spots. One adopted is shown first."""
        left, self.adopted = self.plan, self._ramps.adopted(rules)
        if self.own_table:
            self._put_aside[left.rules] = left
        plan = self._put_aside.get(rules) or self._first_plan(rules)
        if left.wanted and left.wanted != plan.wanted:
            plan = plan.with_spread(left.wanted)
        keeps_spots = plan.own_ramp or why_not_spots(max(left.tactics.spots), rules)
        spots = (plan if keeps_spots else left).tactics.spots
        plan = plan.with_tactics(Tactics(spots, left.tactics.leave_at))
        self.plan = replace(plan, bankroll=left.bankroll, pace=left.pace, risk=left.risk)

    def set_bankroll(self, text: str) -> None:
        if reason := why_not_bankroll(bankroll := parse_amount(text)):
            raise AmountError(reason)
        self.plan = replace(self.plan, bankroll=bankroll)

    def set_spread(self, text: str) -> None:
        self.plan = self.plan.with_spread(parse_spread(text))

    def set_terms(self, tactics: Tactics, pace: int, hours: float, risk: float | None) -> None:
        self.plan = replace(self.plan.with_tactics(tactics), pace=pace, risk=risk)
        self.hours = hours

    def turn_hours(self) -> None:
        self.hours = next((hours for hours in _HOURS if hours > self.hours), _HOURS[0])

    def choose(self, count: int) -> None:
        self.count = max(COUNTS[0], min(count, COUNTS[-1]))

    def set_bet(self, text: str) -> None:
        self.plan = self.plan.with_bet(self.count, *parse_bet_and_spots(text))

    def step_bet(self, step: int) -> None:
        self.plan = self.plan.with_step(self.count, step)

    def set_share(self, share: float) -> None:
        self.plan = self.plan.with_share(self.count, share)

    def restore(self) -> None:
        """Back to the best ramp."""
        self.plan = replace(self.plan, own_ramp=None)

    def adopt(self) -> None:
        """The ramp is held as it stands, though more rounds may find a better one."""
        if not self.plan.results.rounds:
            raise IllegalActionError("There is no ramp yet. Try again in a moment.")
        ramp = self.plan.ramp
        self._ramps.adopt(self.plan.rules, ramp)
        self.plan, self.adopted = replace(self.plan, own_ramp=ramp), ramp

    def drop(self) -> None:
        self._ramps.adopt(self.plan.rules, None)
        self.adopted = None

    def _first_plan(self, rules: Rules) -> Plan:
        ramp = self.adopted
        if not ramp:
            return Plan(rules)
        # A ramp that watches has a spread from 0.
        usual = replace(ramp.spread, low=min(ramp.bets.values()))
        return Plan(rules, usual=usual, own_ramp=ramp, tactics=Tactics.of(ramp))

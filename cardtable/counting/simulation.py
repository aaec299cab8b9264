"""What the simulator is asked, and a batch of its rounds.

Importing this does not load NumPy; the first batch does. Arguments and results can be pickled,
so batches can be played in other processes.
"""

import math
from dataclasses import KW_ONLY, dataclass, field

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import CountSystem
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.counting.figures import CountTable
from cardtable.counting.plan import best_ramp
from cardtable.counting.ramp import Ramp, Spread
from cardtable.counting.tactics import PLAIN, Tactics
from cardtable.counting.terms import checked_hours, checked_pace, checked_risk

DEFAULT_ROUNDS = 50_000_000
MOST_ROUNDS = 10**12
BATCH_ROUNDS = 1_000_000
STANDARDS = (Standard.BASIC, Standard.HILO)

# A little more than the average at any table, so that a batch is sure to have enough shoes.
_CARDS_IN_A_ROUND = 5.7
_CARDS_A_FURTHER_SPOT = 2.8
_SHOES_TO_SPARE = 1.02
# Fewer shoes pay more for each NumPy call, and more fall out of the processor's cache.
_MOST_SHOES_AT_ONCE = 32_768
# Most of these are soon left.
_MOST_SHOES_TO_LEAVE = 4 * _MOST_SHOES_AT_ONCE


@dataclass(frozen=True)
class Question:
    """It is checked as it is made, so that nothing is refused after a long run.

    `bets` is a ramp to price, or a spread to find the best ramp for. `hours` is the length of
    a trip to find the risk of, and `risk` a lifetime risk to find the bankroll for.
    """

    _: KW_ONLY
    rules: Rules
    standard: Standard
    system: CountSystem
    bets: Ramp | Spread
    bankroll: Cents
    rounds: int
    rounds_an_hour: int
    leave_at: int | None = None
    hours: float | None = None
    risk: float | None = None
    tactics: Tactics = field(init=False)

    def __post_init__(self) -> None:
        if isinstance(self.bets, Ramp) and (reason := self.bets.why_not_at(self.rules)):
            raise InputError(reason)
        if reason := why_not_bankroll(self.bankroll):
            raise InputError(reason)
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"A simulation plays from 1 to {MOST_ROUNDS:,} rounds.")
        checked_pace(self.rounds_an_hour)
        if self.hours is not None:
            checked_hours(self.hours)
        if self.risk is not None:
            checked_risk(self.risk)
        ramp = self.bets if isinstance(self.bets, Ramp) else Ramp.flat(self.rules)
        object.__setattr__(self, "tactics", Tactics.of(ramp, self.leave_at))

    @property
    def note(self) -> str | None:
        """How the table's limits changed the spread, if they did."""
        return self.bets.note_at(self.rules) if isinstance(self.bets, Spread) else None

    def ramp_for(self, table: CountTable) -> Ramp:
        if isinstance(self.bets, Ramp):
            return self.bets
        return best_ramp(table, self.bets, self.rules)


def bets_from(ramp: Ramp | None, spread: Spread | None, rules: Rules) -> Ramp | Spread:
    if ramp and spread:
        raise InputError("Give a ramp to price, or a spread to find a ramp for, but not both.")
    return ramp or spread or Ramp.flat(rules)


def simulate_batch(
    rules: Rules,
    standard: Standard,
    system: CountSystem,
    seed: str,
    number: int,
    rounds: int = BATCH_ROUNDS,
    tactics: Tactics = PLAIN,
) -> CountTable:
    """The `number`th batch under this seed, of `rounds` or a few more. Batches add up."""
    from cardtable.counting.simulator import lockstep
    from cardtable.counting.simulator.tables import tables_for

    tables = tables_for(rules, standard, system, max(tactics.spots))
    results, shoes_dealt, bits = CountTable(), 0, lockstep.random_bits(seed, number)
    cards_a_round = _CARDS_IN_A_ROUND + _CARDS_A_FURTHER_SPOT * (tactics.spots_at(0) - 1)
    rounds_a_shoe = max(1.0, rules.cut_position / cards_a_round)
    most = _MOST_SHOES_AT_ONCE if tactics.leave_at is None else _MOST_SHOES_TO_LEAVE
    while results.rounds < rounds:
        wanted = (rounds - results.rounds) / rounds_a_shoe
        at_once = math.ceil(wanted / math.ceil(wanted / most))
        shoes = lockstep.ShuffledShoes(rules.decks, at_once, bits)
        results += lockstep.by_count(lockstep.play_shoes(rules, tables, shoes, tactics))
        shoes_dealt += at_once
        if tactics != PLAIN:
            # How long their shoes last is known only by dealing some.
            rounds_a_shoe = max(1.0, results.rounds / shoes_dealt / _SHOES_TO_SPARE)
    return results

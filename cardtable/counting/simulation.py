"""What the simulator is asked, and a batch of its rounds.

Importing this does not load NumPy; the first batch does. Arguments and results can be pickled,
so batches can be played in other processes.
"""

import math
from dataclasses import KW_ONLY, dataclass

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import CountSystem
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.counting.figures import CountTable
from cardtable.counting.plan import best_ramp
from cardtable.counting.ramp import Ramp, Spread

DEFAULT_ROUNDS = 50_000_000
MOST_ROUNDS = 10**12
MOST_ROUNDS_AN_HOUR = 10_000
BATCH_ROUNDS = 1_000_000
STANDARDS = (Standard.BASIC, Standard.HILO)

# A little more than the average at any table, so that a batch is sure to have enough shoes.
_CARDS_IN_A_ROUND = 5.7
# Fewer shoes pay more for each NumPy call, and more fall out of the processor's cache.
_MOST_SHOES_AT_ONCE = 32_768


@dataclass(frozen=True)
class Question:
    """It is checked as it is made, so that nothing is refused after a long run.

    `bets` is a ramp to price, or a spread to find the best ramp for.
    """

    _: KW_ONLY
    rules: Rules
    standard: Standard
    system: CountSystem
    bets: Ramp | Spread
    bankroll: Cents
    rounds: int
    rounds_an_hour: int

    def __post_init__(self) -> None:
        if isinstance(self.bets, Ramp) and (reason := self.bets.why_not_at(self.rules)):
            raise InputError(reason)
        if reason := why_not_bankroll(self.bankroll):
            raise InputError(reason)
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"A simulation plays from 1 to {MOST_ROUNDS:,} rounds.")
        if not 1 <= self.rounds_an_hour <= MOST_ROUNDS_AN_HOUR:
            raise InputError(f"An hour has from 1 to {MOST_ROUNDS_AN_HOUR:,} rounds.")

    @property
    def note(self) -> str | None:
        """How the table's limits changed the spread, if they did."""
        return self.bets.note_at(self.rules) if isinstance(self.bets, Spread) else None

    def ramp_for(self, table: CountTable) -> Ramp:
        if isinstance(self.bets, Ramp):
            return self.bets
        return best_ramp(table, self.bets.at(self.rules))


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
) -> CountTable:
    """The `number`th batch under this seed, of `rounds` or a few more. Batches add up."""
    from cardtable.counting.simulator import lockstep
    from cardtable.counting.simulator.tables import tables_for

    tables, bits = tables_for(rules, standard, system), lockstep.random_bits(seed, number)
    results = CountTable()
    rounds_a_shoe = max(1.0, rules.cut_position / _CARDS_IN_A_ROUND)
    while results.rounds < rounds:
        wanted = (rounds - results.rounds) / rounds_a_shoe
        at_once = math.ceil(wanted / math.ceil(wanted / _MOST_SHOES_AT_ONCE))
        shoes = lockstep.ShuffledShoes(rules.decks, at_once, bits)
        results += lockstep.by_count(lockstep.play_shoes(rules, tables, shoes))
    return results

"""Plays one spot, alone, through whole shoes: millions of rounds a second, on NumPy.

Importing this does not load NumPy; the first batch does. Arguments and results can be pickled,
so batches can be played in other processes.
"""

import math

from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Standard
from cardtable.counting.results import CountTable

BATCH_ROUNDS = 1_000_000
STANDARDS = (Standard.BASIC, Standard.HILO)

# A little more than the average at any table, so that a batch is sure to have enough shoes.
_CARDS_IN_A_ROUND = 5.7
# Fewer shoes pay more for each NumPy call, and more fall out of the processor's cache.
_MOST_SHOES_AT_ONCE = 32_768


def simulate_batch(
    rules: Rules, standard: Standard, seed: str, number: int, rounds: int = BATCH_ROUNDS
) -> CountTable:
    """The `number`th batch under this seed, of `rounds` or a few more. Batches add up."""
    from cardtable.counting.simulator.lockstep import play_shoes, tally
    from cardtable.counting.simulator.shoes import ShuffledShoes, random_bits
    from cardtable.counting.simulator.tables import tables_for

    tables, bits, results = tables_for(rules, standard), random_bits(seed, number), CountTable()
    rounds_a_shoe = max(1.0, rules.cut_position / _CARDS_IN_A_ROUND)
    while results.rounds < rounds:
        wanted = (rounds - results.rounds) / rounds_a_shoe
        at_once = math.ceil(wanted / math.ceil(wanted / _MOST_SHOES_AT_ONCE))
        results += tally(play_shoes(rules, tables, ShuffledShoes(rules.decks, at_once, bits)))
    return results

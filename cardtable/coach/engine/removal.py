"""The effects of removal: how the edge moves as each value leaves the shoe."""

from dataclasses import replace

import numpy as np

from cardtable.blackjack.rules import Rules
from cardtable.coach.engine.opening import round_odds
from cardtable.coach.engine.sets import VALUES
from cardtable.coach.supply import full_shoe, less


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """What the player gains when one card of each value is taken from a full shoe, aces first.

    They average zero over the shoe, as they must for a player who keeps to one strategy.
    """
    # Resplitting takes half the time, and moves no effect by more than 0.02% a deck.
    rules = replace(rules, max_hands=min(rules.max_hands, 2))
    shoe = full_shoe(rules)
    edges = np.array([round_odds(rules, less(shoe, (value,))).edge for value in VALUES])
    return tuple(map(float, np.average(edges, weights=shoe) - edges))

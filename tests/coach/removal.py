"""How near the effects of removal come to the exact edge. Run it to repeat the manual's figures."""

import random
from statistics import mean, pstdev

from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import counted
from cardtable.coach import ask, supply
from cardtable.coach.luck import effects_of, shoe_gain
from cardtable.deck import new_deck


def sampled_gains(rules, left, shoes):
    """For each random shoe of `left` cards, its gain over a full one: estimated, and exact."""
    chance, full = random.Random(left), ask.odds(rules).edge
    for _ in range(shoes):
        shoe = supply.shoe_for_round(rules, counted(chance.sample(new_deck(rules.decks), left)))
        yield shoe_gain(effects_of(rules), rules, shoe), full - ask.next_round_edge(rules, shoe)


if __name__ == "__main__":
    print("Table, cards left: the exact edge's deviation; the error's mean and deviation")
    for table, depths in {"vegas": (156, 78), "single-deck": (39, 26, 16)}.items():
        for left in depths:
            pairs = list(sampled_gains(TABLES[table], left, 60))
            errors = [estimate - exact for estimate, exact in pairs]
            spread = pstdev(exact for _, exact in pairs)
            print(f"{table}, {left}: {spread:.2%}; {mean(errors):+.2%}, {pstdev(errors):.2%}")

"""How near the effects of removal come to the chart's edge. Run it for the manual's figures."""

import random
from functools import partial
from statistics import mean, pstdev

from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import counted
from cardtable.coach import cards_left
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import effects_of, next_round_edge
from cardtable.coach.verdicts import Standard
from cardtable.deck import new_deck
from cardtable.review.luck import shoe_gain, shoe_lack


def sampled_gains(rules, left, shoes):
    """For each random shoe of `left` cards, its gain over a full one: estimated, and exact."""
    chance, edge = (
        random.Random(left),
        partial(next_round_edge, rules, standard=Standard.BASIC, system=HI_LO),
    )
    full = edge(cards_left.full_shoe(rules))
    for _ in range(shoes):
        shoe = cards_left.shoe_for_round(rules, counted(chance.sample(new_deck(rules.decks), left)))
        yield shoe_gain(effects_of(rules), shoe_lack(rules, shoe)), full - edge(shoe)


if __name__ == "__main__":
    print("Table, cards left: the exact edge's deviation; the error's mean and deviation")
    for table, depths in {"vegas": (156, 78), "single-deck": (39, 26, 16)}.items():
        for left in depths:
            pairs = list(sampled_gains(TABLES[table], left, 60))
            errors = [estimate - exact for estimate, exact in pairs]
            spread = pstdev(exact for _, exact in pairs)
            print(f"{table}, {left}: {spread:.2%}; {mean(errors):+.2%}, {pstdev(errors):.2%}")

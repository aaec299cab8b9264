"""The coach's edges against the simulator. Run it to repeat the manual's figures, in minutes."""

import math
from dataclasses import replace

import numpy as np

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.coach import cards_left
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import chart_edge, effects_of, next_round_edge
from cardtable.coach.verdicts import Standard
from cardtable.counting.figures import UNIT, CountTable
from cardtable.counting.simulation import STANDARDS, simulate_batch
from cardtable.counting.simulator.lockstep import ShuffledShoes, play_shoes, random_bits
from cardtable.counting.simulator.tables import tables_for
from cardtable.deck import DECK_SIZE
from cardtable.review.luck import account, shoe_gain, shoe_lack, table_odds
from cardtable.store.grades import Stakes

WITHOUT_A_PEEK = {
    "london": TABLES["london"],
    "european, one deck": Rules(decks=1, naturals="european", penetration=0.5),
    "instant, one deck": Rules(decks=1, naturals="instant", penetration=0.5),
    "classic, half dealt": replace(TABLES["classic"], penetration=0.5),
    "classic": TABLES["classic"],
    "instant": Rules(naturals="instant"),
}


class WatchedShoes(ShuffledShoes):
    def __init__(self, decks, count):
        super().__init__(decks, count, random_bits("openings", 0))
        self.cards = []

    def draw(self, discards):
        self.cards.append(super().draw(discards))
        return self.cards[-1]


def openings(rules, standard, count):
    """A row of the cards unseen before each round, in this many simulated shoes."""
    shoes, left = WatchedShoes(rules.decks, count), np.tile(cards_left.full_shoe(rules), (count, 1))
    found, steps = [left.copy()], play_shoes(rules, tables_for(rules, standard, HI_LO), shoes)
    for place in range(rules.cut_position - 1):
        ended = next(steps).shoes
        left[np.arange(count), shoes.cards[place] - 1] -= 1
        found.append(left[ended])
    return np.concatenate(found)


def gains_of(rules, shoes):
    return shoe_gain(effects_of(rules), shoe_lack(rules, shoes.T))


def expected_loss(rules, count):
    """What luck and skill expects a flat chart player to lose, per bet, over this many shoes."""
    lacks, bet = np.array(shoe_lack(rules, openings(rules, Standard.BASIC, count).T)), 10_00
    rounds, lack = lacks.shape[1], lacks.sum(axis=1)
    stakes = Stakes(rules, rounds, rounds * bet, rounds * bet**2, 0, 0, lack, lack * bet)
    return -account([stakes], {rules: table_odds(rules)}, 0, 0).expected_cents / stakes.wagered


def simulated(rules, standard, batches):
    return sum(
        (simulate_batch(rules, standard, HI_LO, "edges", n) for n in range(batches)), CountTable()
    )


def mean_shown(rules, standard, shoes, sample=40):
    """The player's edge, and its error. Only what the effects of removal miss is sampled."""
    some = np.random.default_rng(0).choice(shoes, sample)
    shown = [-next_round_edge(rules, tuple(shoe.tolist()), standard, HI_LO) for shoe in some]
    rest = shown - gains_of(rules, some)
    return gains_of(rules, shoes).mean() + rest.mean(), rest.std(ddof=1) / math.sqrt(sample)


def report_counts(rules, standard):
    shoes = openings(rules, standard, 30_000)
    counts = -(shoes @ HI_LO.tags) * DECK_SIZE // shoes.sum(axis=1)
    for row in simulated(rules, standard, 100).rows:
        if row.true_count in (-4, 0, 3, 6):
            shown, error = mean_shown(rules, standard, shoes[counts == row.true_count])
            print(
                f"{standard} at {row.true_count:+}: shown {shown:.3%} ± {error:.3%}, simulated "
                f"{row.mean:.3%} ± {math.sqrt(row.variance / row.rounds):.3%}",
                flush=True,
            )


if __name__ == "__main__":
    for standard in STANDARDS:
        report_counts(TABLES["downtown"], standard)
    for name, rules in WITHOUT_A_PEEK.items():
        results = simulated(rules, Standard.BASIC, 200)
        loss = -sum(results.nets) / UNIT / results.rounds
        print(f"{name}: formula {chart_edge(rules):.3%}, simulated {loss:.3%}", flush=True)

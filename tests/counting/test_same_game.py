"""The simulator plays the reducer's game: the same shoes give the same counts and nets.

`python -m tests.counting.test_same_game 100` tries that many more sets of rules.
"""

import math
import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import chain, repeat

import numpy as np
import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.hand import value_of
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Doubling, Naturals, Payout, Rules
from cardtable.blackjack.state import Shoe, new_game
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.count import HI_LO, count_of
from cardtable.coach.indices import index_for
from cardtable.coach.verdicts import Standard
from cardtable.counting.figures import UNIT
from cardtable.counting.ramp import COUNTS, MAX_COUNT
from cardtable.counting.simulation import STANDARDS
from cardtable.counting.simulator.lockstep import play_shoes
from cardtable.counting.simulator.tables import tables_for
from cardtable.counting.tactics import PLAIN, Tactics
from cardtable.deck import new_deck, without

BET = 20_00


class StackedShoes:
    """Deals the cards that the reducer dealt. The simulator may look beyond the last."""

    def __init__(self, orders):
        self.in_play = list(range(len(orders)))
        self._orders = [chain(map(value_of, order), repeat(2)) for order in orders]

    def __len__(self):
        return len(self.in_play)

    def draw(self, _discards):
        return np.array([next(self._orders[shoe]) for shoe in self.in_play], np.int8)

    def keep(self, shoes):
        self.in_play = [self.in_play[at] for at in shoes]


def clumped(decks, chance):
    """A shuffle that tends to keep like values together, for resplits and far counts."""
    cards = list(new_deck(decks))
    chance.shuffle(cards)
    for at in range(1, len(cards)):
        if chance.random() < 0.4:
            like = value_of(cards[max(0, at - chance.choice((1, 2, 2)))])
            found = next((n for n in range(at, len(cards)) if value_of(cards[n]) == like), at)
            cards[at], cards[found] = cards[found], cards[at]
    if chance.random() < 0.5:
        # Small cards at the bottom make a long last round, which can run the shoe dry.
        small = [card for card in cards if 2 <= value_of(card) <= 4][:9]
        cards = [*without(cards, small), *small]
    return tuple(cards)


def by_reducer(rules, standard, system, cards, met, tactics):
    """One shoe's counts and nets, and its cards in the order dealt, with any discards after."""
    state = replace(new_game(rules, 10**9, "discards"), shoe=Shoe(cards=cards, seed="discards"))
    chart, rounds, events = ask.chart(rules), [], []
    while ev.Shuffled() not in events:
        count = max(-MAX_COUNT, min(math.floor(count_of(state.view, system).true), MAX_COUNT))
        if tactics.leaves_at(math.floor(count_of(state.view, system).true)):
            met["left"] += 1
            break
        state, dealt = reduce(state, Bet(*[BET] * tactics.spots_at(count)))
        met[f"{tactics.spots_at(count)} spots"] += 1
        events += dealt
        while legal_plays(state.view):
            play = chart.play_for(state.view)
            if standard is Standard.HILO and (entry := index_for(state.view, system)):
                play = entry.at(count_of(state.view, system).true)
            met[play] += 1
            met["after a refill"] += state.shoe.from_discards
            state, dealt = reduce(state, play)
            events += dealt
        met[f"{len(state.view.hands)} hands"] += 1
        rounds.append((count, state.view.net * UNIT / BET))
    holes = (event.card for event in events if isinstance(event, ev.HoleShown))
    dealt = [
        next(holes) if isinstance(event, ev.HoleDealt) else event.card
        for event in events
        if isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt)
    ]
    return rounds, (*cards, *dealt[len(cards) :])


def by_simulator(rules, standard, system, orders, tactics):
    shoes, rounds = StackedShoes(orders), [[] for _ in orders]
    in_play = shoes.in_play
    tables = tables_for(rules, standard, system, max(tactics.spots))
    for settled in play_shoes(rules, tables, shoes, tactics):
        for at, count, net in zip(*settled, strict=True):
            rounds[in_play[at]].append((max(int(count), -MAX_COUNT), int(net)))
        in_play = shoes.in_play
    return rounds


def compare(rules, standard, rounds_wanted, system=HI_LO, tactics=PLAIN):
    """Returns how often each play and each rare turn of events was met."""
    chance, met = random.Random(repr(rules)), Counter()
    expected, orders = [], []
    while sum(map(len, expected)) < rounds_wanted:
        cards = clumped(rules.decks, chance)
        rounds, order = by_reducer(rules, standard, system, cards, met, tactics)
        expected.append(rounds)
        orders.append(order)
    assert by_simulator(rules, standard, system, orders, tactics) == expected
    return met


def random_rules(seed):
    chance = random.Random(seed)
    return Rules(
        decks=chance.choice((1, 2, 4, 6, 8)),
        h17=chance.random() < 0.5,
        payout=chance.choice(list(Payout)),
        double=list(Doubling)[seed % len(Doubling)],
        das=chance.random() < 0.5,
        max_hands=chance.randint(1, 4),
        resplit_aces=chance.random() < 0.5,
        surrender=chance.random() < 0.5,
        naturals=list(Naturals)[seed % len(Naturals)],
        penetration=chance.choice((0, 0.3, 0.75, 0.95)),
    )


def random_tactics(rules, seed):
    chance = random.Random(f"tactics {seed}")
    spots = tuple(chance.randint(1, min(3, rules.seats)) for _ in COUNTS)
    return Tactics(spots, chance.choice((None, -1, -3, -10)))


@pytest.mark.parametrize("seed", range(1, 4))
def test_random_rules(seed):
    assert compare(random_rules(seed), STANDARDS[seed % 2], 200)[Play.STAND]


@pytest.mark.parametrize("naturals", [Naturals.PEEK, Naturals.EUROPEAN])
def test_every_play_the_most_hands_and_a_shoe_that_runs_dry(naturals):
    rules = Rules(decks=1, penetration=0.9, resplit_aces=True, naturals=naturals)
    met = compare(rules, Standard.HILO, 600)
    assert [kind for kind in (*Play, "4 hands", "after a refill") if not met[kind]] == []


@pytest.mark.parametrize("naturals", list(Naturals))
def test_spots_by_the_count_and_leaving(naturals):
    rules = Rules(decks=1, penetration=0.95, max_hands=2, naturals=naturals)
    tactics = Tactics(tuple(1 + count % 3 for count in COUNTS), leave_at=-10)
    met = compare(rules, Standard.HILO, 300, tactics=tactics)
    wanted = ("1 spots", "2 spots", "3 spots", "left", "after a refill", Play.SPLIT)
    assert [kind for kind in wanted if not met[kind]] == []


def test_three_spots_may_win_more_than_a_byte_holds():
    rules, tactics = Rules(decks=8, penetration=0), Tactics((3,) * len(COUNTS))
    start = parse_cards("8S 8S 8S 6S 8H 8H 8H TS" + " 8D 8C 3S TS 3H TH 3D TD 3C TC" * 3 + " 9S")
    cards = (*start, *without(new_deck(8), start))
    rounds, order = by_reducer(rules, Standard.BASIC, HI_LO, cards, Counter(), tactics)
    assert by_simulator(rules, Standard.BASIC, HI_LO, [order], tactics) == [rounds] == [[(0, 240)]]


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        for standard in STANDARDS:
            compare(rules := random_rules(seed), standard, 1000)
            compare(rules, standard, 1000, tactics=random_tactics(rules, seed))
    print("The simulator and the reducer agree.")

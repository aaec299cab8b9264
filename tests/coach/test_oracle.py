"""The engine against plain recursion, on random thin shoes under random rules."""

import random

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.cards_left import full_shoe, most_hands
from cardtable.coach.engine.rounds import round_odds
from cardtable.coach.engine.splits import Split
from cardtable.coach.position import position
from tests.coach.oracle import BUST, Oracle, score
from tests.coach.positions import leaving, random_rules

VALUES = range(1, 11)


def thin_view(rules, hand, up, cards):
    view = position(rules, tuple(value - 1 for value in hand), up - 1)
    unseen = [min(cards.count(value), view.unseen[value - 1]) for value in VALUES]
    return leaving(view, unseen)


@pytest.mark.parametrize("seed", range(60))
def test_unsplit_plays(seed):
    chance = random.Random(seed)
    rules, up = random_rules(chance, max_hands=1), chance.choice([*VALUES, 1, 10])
    hand = (10, 10, 10)
    while score(hand)[0] >= 21:
        hand = tuple(chance.choices(VALUES, k=chance.choice((2, 2, 3))))
    view = thin_view(rules, hand, up, [10, 9, 8, *chance.choices(VALUES, k=chance.randint(4, 14))])
    oracle, shoe = Oracle(rules, up), view.unseen
    expected = {
        play: -0.5 if play is Play.SURRENDER else getattr(oracle, play)(shoe, hand)
        for play in legal_plays(view)
    }
    advice = ask.advise(view)
    assert advice.values == pytest.approx(expected, abs=1e-11)
    assert advice.values[advice.best] == pytest.approx(max(expected.values()), abs=1e-11)
    assert advice.dealer_busts == pytest.approx(oracle.dealer(shoe)[BUST], abs=1e-11)
    busts = sum(p for card, p, _ in oracle.draws(shoe) if sum(hand) + card > 21)
    assert advice.hit_busts == pytest.approx(busts, abs=1e-11)


@pytest.mark.parametrize("seed", range(30))
def test_splits_and_resplits(seed):
    chance = random.Random(seed)
    rules = random_rules(chance, decks=chance.randint(2, 8), max_hands=chance.randint(2, 4))
    pair, up = seed % 10 + 1, chance.choice([*VALUES, 1, 10])
    others = chance.choices(chance.sample(VALUES, 3), k=9)
    view = thin_view(rules, (pair, pair), up, [pair] * chance.randint(1, 6) + [10, 9] * 4 + others)
    oracle = Oracle(rules, up)
    expected = max(oracle.split(view.unseen, pair, n) for n in {2, most_hands(rules, pair)})
    assert ask.advise(view).values[Play.SPLIT] == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("rules", [Rules(decks=1, resplit_aces=True), Rules(decks=2, das=False)])
def test_skipping_hopeless_resplits_leaves_the_edge_alone(rules, monkeypatch):
    quick = round_odds(rules, full_shoe(rules))
    monkeypatch.setattr(Split, "best_if_chosen", Split.best)
    assert quick.edge == pytest.approx(round_odds(rules, full_shoe(rules)).edge, abs=1e-14)

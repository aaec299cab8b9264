import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from cardtable.cards.notation import code_of, parse_cards
from cardtable.deck import BLACK_JOKER, RED_JOKER, card_of, rank_of, suit_of
from cardtable.poker.hands import evaluate, full_name
from cardtable.poker.holdem import Holdem
from cardtable.poker.strength import Category, category_of, strength_of, values_of
from tests.poker.oracles import PLAIN, class_rank, wild_class_rank
from tests.support.commands import reference

JOKERS = (BLACK_JOKER, RED_JOKER)


@cache
def strengths_with(*jokers):
    """How often each strength occurs over every five-card hand that holds just these jokers."""
    hands = combinations(PLAIN, 5 - len(jokers))
    return Counter(map(strength_of, (hand + jokers for hand in hands) if jokers else hands))


@cache
def class_ranks():
    """Each strength's rank on the oracles' scale, from nothing but the order of strengths."""
    natural = sorted(strengths_with(), reverse=True)
    fives = sorted(set(strengths_with(*JOKERS)) - set(natural), reverse=True)
    return {strength: rank for rank, strength in enumerate(fives + natural, 1 - len(fives))}


def hands_of_every_shape(size):
    """One hand for each multiset of ranks, suits spread out, and one for each flush."""
    cards = [[card_of(rank, suit) for suit in range(4)] for rank in range(13)]
    for ranks in combinations_with_replacement(range(13), size):
        if all(ranks[at] != ranks[at + 4] for at in range(size - 4)):
            yield [cards[rank][at % 4] for at, rank in enumerate(ranks)]
    for ranks in combinations(range(13), size):
        yield [cards[rank][0] for rank in ranks]


def crowded_hand(chance, size):
    """Drawn from a few ranks or suits, so that the rare categories are common."""
    low, ranks, suits = chance.randrange(13), chance.choice([4, 6, 13]), chance.choice([2, 4])
    stock = [card for card in PLAIN if (rank_of(card) - low) % 13 < ranks and suit_of(card) < suits]
    return chance.sample(stock, size)


@pytest.mark.parametrize(
    ("deck", "joker_sets"),
    [
        ("five_card_52", [()]),
        ("five_card_53_one_joker", [(), (BLACK_JOKER,)]),
        ("five_card_54_two_jokers", [(), (BLACK_JOKER,), (RED_JOKER,), JOKERS]),
    ],
)
def test_counts_over_every_five_card_hand(deck, joker_sets):
    expected = reference("poker_frequencies")[deck]
    counts = Counter()
    for jokers in joker_sets:
        for strength, hands in strengths_with(*jokers).items():
            counts[category_of(strength)] += hands
    assert counts.total() == expected["total"]
    royals = counts.pop(Category.ROYAL_FLUSH)
    counts[Category.STRAIGHT_FLUSH] += royals
    assert royals == expected["royals_within_straight_flush"]
    assert counts == Counter(expected["counts"])


def test_every_strength_has_a_name_of_its_own():
    assert (
        len(strengths_with()) == reference("poker_frequencies")["five_card_52"]["distinct_values"]
    )
    assert len({full_name(strength) for strength in class_ranks()}) == 7462 + 13


@pytest.mark.parametrize("size", [5, 6, 7])
def test_every_shape_of_hand_ranks_as_phevaluator_ranks_it(size):
    hands = list(hands_of_every_shape(size))
    assert len(hands) >= 7462
    for hand in hands:
        assert class_ranks()[strength_of(hand)] == class_rank(hand), hand


def test_seven_cards_of_mixed_suits_rank_as_phevaluator_ranks_them():
    chance = random.Random(7)
    for _ in range(10_000):
        hand = crowded_hand(chance, 7)
        assert class_ranks()[strength_of(hand)] == class_rank(hand), hand


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize(("jokers", "trials"), [(1, 1500), (2, 200)])
def test_jokers_agree_with_trying_every_substitution(size, jokers, trials):
    chance = random.Random(size)
    met = set()
    for _ in range(trials):
        hand = [*crowded_hand(chance, size - jokers), *JOKERS[:jokers]]
        assert class_ranks()[strength_of(hand)] == wild_class_rank(hand), hand
        met.add(category_of(strength_of(hand)))
    assert {Category.FLUSH, Category.STRAIGHT, Category.STRAIGHT_FLUSH} <= met


@pytest.mark.parametrize("jokers", [0, 1, 2])
def test_the_best_five_are_held_and_as_strong_as_the_whole_hand(jokers):
    chance = random.Random(jokers)
    for _ in range(3000):
        hand = evaluate([*crowded_hand(chance, 7 - jokers), *JOKERS[:jokers]])
        assert sorted(hand.best + hand.unused) == sorted(hand.cards)
        assert evaluate(hand.best).strength == hand.strength
        for card, value in zip(hand.best, values_of(hand.strength), strict=True):
            assert card in JOKERS or rank_of(card) == (value - 1) % 13


@pytest.mark.parametrize("case", reference("poker_showdowns")["cases"], ids=lambda c: c["note"])
def test_reference_showdowns(case):
    game = Holdem(tuple(map(parse_cards, case["hands"])), parse_cards(case["board"]))
    seats = sorted(game.standings(), key=lambda entry: entry.index)
    assert [entry.index for entry in seats if entry.place == 1] == case["winners"]
    hands = [entry.hand for entry in seats]
    assert [hand.category.replace("royal", "straight") for hand in hands] == case["categories"]
    assert [class_ranks()[hand.strength] for hand in hands] == case["class_rank"]
    for hand, ranks in zip(hands, case["best_ranks"], strict=True):
        assert sorted(code_of(card)[0] for card in hand.best) == sorted(ranks)

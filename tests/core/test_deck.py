import hashlib
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable import deck
from cardtable.common.errors import InputError
from cardtable.deck import (
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    SUITS,
    Stream,
    card_of,
    deal,
    is_joker,
    is_red,
    new_deck,
    rank_of,
    shuffled,
    suit_of,
    swapped,
    swaps,
    without,
)


def chi_squared(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_card_is_its_two_remainders():
    codes = [RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in new_deck()]
    assert codes[:5] + codes[-3:] == ["AH", "2D", "3S", "4C", "5H", "JD", "QS", "KC"]
    assert len(set(codes)) == 52
    assert [card_of(n % 13, n % 4) for n in range(52)] == list(range(52))


def test_jokers_and_colours():
    cards = new_deck(jokers=True)
    assert [card for card in cards if is_joker(card)] == [BLACK_JOKER, RED_JOKER] == [52, 53]
    assert [card for card in cards if is_red(card)] == [n for n in range(52) if n % 4 < 2] + [53]


def test_several_decks_lie_end_to_end():
    assert new_deck(2, jokers=True) == (*range(54), *range(54))
    assert len(new_deck(8)) == 416


@pytest.mark.parametrize("decks", [-1, 0, 9, 10**20])
def test_decks_outside_the_limit(decks):
    with pytest.raises(InputError, match="1 to 8"):
        new_deck(decks)


def test_without_takes_one_copy_for_each_card():
    assert without((1, 2, 1, 3, 1), (1, 1, 3, 9)) == (2, 1)


@pytest.mark.parametrize(
    ("seed", "number", "top"),
    [
        ("", 0, (40, 5, 46, 33, 11, 36, 10, 43, 15, 0, 3, 29)),
        ("1", 0, (5, 26, 51, 32, 44, 10, 8, 38, 47, 20, 40, 1)),
        ("friday", 0, (21, 28, 8, 2, 42, 51, 18, 20, 26, 38, 40, 46)),
        ("friday", 1, (0, 14, 36, 19, 49, 21, 26, 40, 11, 1, 29, 13)),
        ("café ♠", 7, (11, 0, 19, 37, 20, 3, 49, 14, 33, 4, 13, 10)),
    ],
)
def test_a_seed_gives_the_same_cards_everywhere(seed, number, top):
    assert shuffled(new_deck(), seed, number)[: len(top)] == top


def test_a_whole_shoe_is_pinned_past_the_first_block_of_the_stream():
    digest = hashlib.sha256(bytes(shuffled(new_deck(8), "shoe", 3))).hexdigest()
    assert digest == "1cf0b983f88982ec76d05c4c5bac356b897619b1d08e3c122a31c63a900d00f8"


def test_an_accent_typed_either_way_is_one_seed():
    assert shuffled(new_deck(), "caf\u00e9") == shuffled(new_deck(), "cafe\u0301")


@given(st.lists(st.integers(0, 53)), st.text(st.characters()), st.integers(0, 2**32))
def test_a_shuffle_is_its_swaps_and_loses_no_card(cards, seed, number):
    steps = list(swaps(len(cards), seed, number))
    assert [here for here, _ in steps] == list(range(len(cards) - 1))
    assert all(here <= there < len(cards) for here, there in steps)
    assert shuffled(cards, seed, number) == swapped(cards, steps)
    assert sorted(swapped(cards, steps)) == sorted(cards)


def test_every_order_of_four_cards_is_equally_likely():
    orders = Counter(shuffled(range(4), "uniform", number) for number in range(24_000))
    assert set(orders) == set(permutations(range(4)))
    assert chi_squared(orders, 24) < 49.7  # Passed by 999 fair samples in 1,000.


def test_every_card_is_equally_likely_in_every_position():
    places = Counter()
    for seed in range(2600):
        places.update(enumerate(shuffled(new_deck(), str(seed))))
    assert chi_squared(places, 52 * 52) < 2890  # Passed by 999 fair samples in 1,000.


def test_no_modulo_bias_where_it_would_be_plain_to_see():
    # Folding 2**32 words onto this bound would put half the draws in its first third.
    stream, third = Stream("bias"), 2**30
    assert chi_squared(Counter(stream.below(3 * third) // third for _ in range(6000)), 3) < 13.8


def test_words_past_the_last_whole_multiple_are_thrown_away(monkeypatch):
    first_unfair = 2**32 // 52 * 52
    monkeypatch.setattr(
        deck, "_words", lambda *_: iter([2**32 - 1, first_unfair, first_unfair - 1])
    )
    assert Stream("any").below(52) == 51


def test_a_deal_goes_round_the_table():
    assert deal(range(8), 3, 2) == (((0, 3), (1, 4), (2, 5)), (6, 7))
    assert deal(range(2), 2, 1) == (((0,), (1,)), ())


@pytest.mark.parametrize(
    ("players", "each", "reason"),
    [(11, 5, "needs 55 cards, and there are only 52"), (0, 5, "at least"), (-2, -2, "at least")],
)
def test_impossible_deals(players, each, reason):
    with pytest.raises(InputError, match=reason):
        deal(new_deck(), players, each)

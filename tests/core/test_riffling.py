"""The riffle and the cut, against what is known of them."""

from collections import Counter

import pytest

from cardtable.cards.riffling import cut, riffle, rising_sequences
from cardtable.deck import new_deck


def test_a_riffle_of_three_cards_has_the_gilbert_shannon_reeds_odds():
    seen = Counter(riffle((0, 1, 2), "odds", number).after for number in range(8000))
    eighths = {(0, 1, 2): 4, (0, 2, 1): 1, (1, 0, 2): 1, (1, 2, 0): 1, (2, 0, 1): 1}
    assert {order: count / 1000 for order, count in seen.items()} == pytest.approx(eighths, rel=0.1)


def test_each_riffle_keeps_the_cards_and_at_most_doubles_the_rising_sequences():
    cards = new_deck()
    for number in range(10):
        before, cards = cards, riffle(cards, "mixing", number).after
        assert sorted(cards) == list(new_deck())
        assert rising_sequences(cards) <= 2 * rising_sequences(before)
    assert 20 <= rising_sequences(cards) <= 33


def test_a_cut_turns_the_deck_by_a_quarter_to_three_quarters():
    decks = {cut(new_deck(), "cuts", number).after for number in range(400)}
    assert decks == {new_deck()[top:] + new_deck()[:top] for top in range(13, 40)}


@pytest.mark.parametrize(("cards", "count"), [((0, 1, 2), 1), ((2, 0, 3, 1), 2), ((2, 1, 0), 3)])
def test_rising_sequences(cards, count):
    assert rising_sequences(cards) == count

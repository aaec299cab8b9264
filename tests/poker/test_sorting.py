from itertools import groupby, pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cardtable.cards.dealing import Order, arranged
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.deck import is_red, suit_of


@pytest.mark.parametrize(
    ("order", "cards", "expected"),
    [
        (Order.SUIT, "2D KC JB AH 2S AS JR TH AS", "JR JB AS AS 2S AH TH KC 2D"),
        (Order.RANK, "2D KC JB AH 2S AS JR TH AS", "JR JB AS AS AH KC TH 2S 2D"),
        (Order.NONE, "2D KC JB AH", "2D KC JB AH"),
        (Order.SUIT, "2C 2S 2D", "2S 2D 2C"),
        (Order.SUIT, "2D 2H 2S", "2H 2S 2D"),
    ],
)
def test_orders(order, cards, expected):
    assert codes_of(arranged(parse_cards(cards), order)) == expected.split()


@given(st.lists(st.integers(0, 53)), st.sampled_from([Order.SUIT, Order.RANK]))
def test_the_same_cards_come_back_however_they_were_dealt(cards, order):
    assert sorted(arranged(cards, order)) == sorted(cards)
    assert arranged(cards, order) == arranged(reversed(cards), order)


@given(st.lists(st.integers(0, 51), max_size=8))
@example([0, 1, 2])
def test_suits_stay_together_and_colours_alternate_when_they_can(cards):
    firsts = [next(run) for _, run in groupby(arranged(cards, Order.SUIT), key=suit_of)]
    assert len(firsts) == len({suit_of(card) for card in cards})
    if len({is_red(card) for card in cards}) == 2:
        assert all(is_red(left) != is_red(right) for left, right in pairwise(firsts))

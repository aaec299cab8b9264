"""The simulator's figures match the reference, and its shoes deal fairly."""

from collections import Counter

import numpy as np
import pytest

from cardtable.blackjack.hand import value_of
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.coach.count import HI_LO
from cardtable.coach.verdicts import Standard
from cardtable.counting.simulation import simulate_batch
from cardtable.counting.simulator.lockstep import ShuffledShoes, random_bits
from cardtable.counting.tactics import Tactics
from cardtable.deck import new_deck
from tests.counting.published import errors_off


@pytest.mark.parametrize(
    ("standard", "name"), [(Standard.BASIC, "vegas_chart"), (Standard.HILO, "vegas_indices")]
)
def test_every_figure_is_within_four_standard_errors(standard, name):
    off = errors_off(simulate_batch(Rules(), standard, HI_LO, "reference", 0, 2_000_000), name)
    assert len(off) == 65
    assert {figure: errors for figure, errors in off.items() if abs(errors) > 4} == {}


def test_a_batch_is_fixed_by_its_seed_and_number():
    def batch(seed, number):
        return simulate_batch(TABLES["classic"], Standard.BASIC, HI_LO, seed, number, 1000)

    assert batch("a", 0) == batch("a", 0)
    assert len({batch("a", 0), batch("a", 1), batch("b", 0)}) == 3


def test_a_shuffle_after_every_round_leaves_every_bet_at_a_count_of_zero():
    table = simulate_batch(TABLES["classic"], Standard.BASIC, HI_LO, "", 0, 1000)
    assert [(row.true_count, row.rounds) for row in table.rows if row.rounds] == [(0, 1000)]


def test_no_round_is_dealt_at_the_count_to_leave_at_or_below():
    table = simulate_batch(Rules(), Standard.BASIC, HI_LO, "", 0, 5000, Tactics(leave_at=-2))
    assert min(row.true_count for row in table.rows if row.rounds) == -1


@pytest.mark.parametrize("decks", [1, 7, 8])
def test_a_shoe_deals_each_card_once_and_then_its_discards(decks):
    shoes, cards = ShuffledShoes(decks, 3, random_bits("", 0)), new_deck(decks)
    discards = np.array([30, 30, 30], np.int16)
    start = np.array([shoes.draw(discards) for _ in range(40)])[:, [0, 2]]
    shoes.keep(np.array([0, 2]))
    rest = [shoes.draw(discards[:2]) for _ in range(len(cards) - 40 + 30)]
    first, second = np.vstack([start, *rest]).T.tolist()
    assert first != second
    for dealt in (first, second):
        assert Counter(dealt[: len(cards)]) == Counter(map(value_of, cards))
        assert Counter(dealt[len(cards) :]) == Counter(dealt[:30])


def test_every_value_is_as_likely_at_every_depth():
    count = 20_000
    shoes = ShuffledShoes(1, count, random_bits("fair", 0))
    times = np.array([np.bincount(shoes.draw(np.zeros(count, np.int16)))[1:] for _ in range(52)])
    chances = np.array([1] * 9 + [4]) / 13
    assert np.abs((times - count * chances) / np.sqrt(count * chances * (1 - chances))).max() < 4.5

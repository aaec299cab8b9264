import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from cardtable.api import IllegalActionError, InputError, Table
from cardtable.blackjack.side_bets import (
    HandKind,
    Side,
    kind_of,
    parse_side_bet,
    side_edges,
    side_variance,
    ways_to_win,
)
from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck, without

REFERENCE = json.loads((Path(__file__).parents[1] / "reference" / "side_bets.json").read_text())
NAMES = {Side.PAIRS: "perfect pairs", Side.THREE_CARDS: "21+3 tiered"}
BOTH = {"pairs": 5_00, "21+3": 2_00}


@pytest.mark.parametrize("hand", REFERENCE["hands"], ids=lambda hand: hand["cards"])
def test_each_hand_is_of_its_kind(hand):
    assert kind_of(parse_cards(hand["cards"])) == hand["kind"]


@pytest.mark.parametrize("case", REFERENCE["cases"], ids=lambda case: str(case["cards"]))
def test_the_prices_are_the_references(case):
    cards = without(new_deck(case["decks"]), parse_cards(case["seen"]))
    counts = case["two_cards"]["counts"] | case["three_cards"]["counts"]
    assert ways_to_win(cards) == {
        kind: counts[kind] for kind in HandKind if kind is not HandKind.NOTHING
    }
    for name, edge in side_edges(case["decks"], cards).items():
        assert edge == case["bets"][NAMES[name]]["edge"]
        if not case["seen"]:
            variance = case["bets"][NAMES[name]]["variance"]
            assert side_variance(name, case["decks"]) == pytest.approx(variance, abs=1e-12)


@pytest.mark.parametrize("seed", range(5))
def test_the_formula_counts_what_listing_every_set_does(seed):
    cards = random.Random(seed).sample(new_deck(3), 30)
    listed = Counter(kind_of(each) for size in (2, 3) for each in combinations(cards, size))
    del listed[HandKind.NOTHING]
    assert +Counter(ways_to_win(cards)) == listed


def test_they_settle_before_insurance_and_the_net_waits_for_the_round():
    table = Table(stack="AH AH AH KS", bankroll=100_00)
    table.bet(10_00, side=BOTH)
    view = table.view
    assert [(bet.name, bet.kind, bet.net) for bet in view.side_bets] == [
        ("pairs", "perfect_pair", 125_00),
        ("21+3", "suited_three_of_a_kind", 200_00),
    ]
    assert (view.phase, view.bankroll, view.net) == ("insurance", 415_00, None)
    assert view.settled_bankroll == 100_00
    table.play("no")
    assert table.view.net == 315_00


def test_winnings_can_fund_a_double():
    table = Table(stack="5H 9S 5S 8D TC", bankroll=15_00)
    table.bet(10_00, side={"pairs": 5_00})
    table.play("double")
    assert table.view.bankroll == 15_00 + 30_00 + 20_00


def test_each_spot_has_its_own_and_other_players_have_none():
    table = Table(stack="9C 7H 2S 8H 9C 7D 9H", others=1)
    table.bet(10_00, 10_00, side=BOTH)
    assert [(bet.spot, bet.kind) for bet in table.view.side_bets] == [
        *((0, "coloured_pair"), (0, "nothing")),
        *((1, "nothing"), (1, "nothing")),
    ]


def test_in_the_api_they_are_for_one_deal_and_a_tables_limits_do_not_bind_them():
    table = Table("strip", stack="TH 9S TD 9D " * 2)
    table.bet(15_00, side={"21+3": 1})
    table.play("stand")
    table.bet(15_00)
    assert table.view.side_bets == ()


@pytest.mark.parametrize(
    ("bets", "side", "refusal", "words"),
    [
        ((10_00, 4_00), BOTH, IllegalActionError, "more than your bet of \\$4"),
        ((45_00, 45_00), BOTH, IllegalActionError, "that is \\$104, and you have \\$100"),
        ((10_00,), {"pairs": -1}, IllegalActionError, "from \\$0"),
        ((10_00,), {"pairs": 1.5}, IllegalActionError, "whole cents"),
        ((10_00,), {"sevens": 1}, InputError, "Choose from pairs, 21\\+3"),
        ((10_00,), 5, InputError, "Give side bets as"),
    ],
)
def test_a_refused_deal_changes_nothing(bets, side, refusal, words):
    table = Table(bankroll=100_00)
    before = table.view
    with pytest.raises(refusal, match=words):
        table.bet(*bets, side=side)
    assert table.view == before


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("pairs 5", (5_00, 0)),
        ("Perfect Pairs  $2.50", (2_50, 0)),
        ("21+3 5", (0, 5_00)),
        ("21 + 3 1k", (0, 1000_00)),
        ("pairs 0", (0, 0)),
        ("pairs $0.00", (0, 0)),
        ("NONE", (0, 0)),
    ],
)
def test_they_are_read_as_people_type_them(typed, stakes):
    assert parse_side_bet(typed, (0, 0)) == stakes


@pytest.mark.parametrize("typed", ["", "5", "pairs", "21+35", "pairs -5", "pairs five", "top 5"])
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError):
        parse_side_bet(typed, (0, 0))

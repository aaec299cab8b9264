import pickle
import random
from dataclasses import astuple
from fractions import Fraction
from math import comb

import pytest

from cardtable.cards.notation import parse_cards, parse_groups
from cardtable.common.errors import InputError
from cardtable.deck import suit_of
from cardtable.poker.equity import Chance, Equities, equity
from tests.poker.oracles import PLAIN, every_board
from tests.support.commands import reference


@pytest.mark.parametrize(
    "case", reference("poker_equity")["cases"], ids=lambda c: "|".join([*c["hands"], c["board"]])
)
def test_reference_equities(case):
    odds = equity(parse_groups(case["hands"]), parse_cards(case["board"]))
    shares = [float(Fraction(text)) for text in case["equity_fraction"]]
    assert odds == Equities(case["boards"], tuple(map(Chance, case["wins"], case["ties"], shares)))


@pytest.mark.parametrize(
    ("players", "shown", "deals"),
    [(2, 3, 20), (3, 4, 60), (6, 5, 100), (10, 3, 10), (3, 2, 2), (10, 2, 1), (8, 1, 1)],
)
def test_agrees_with_judging_every_board(players, shown, deals):
    chance = random.Random(players * 10 + shown)
    for deal in range(deals):
        deck = chance.sample(PLAIN, 52)
        if deal % 2:
            deck.sort(key=lambda card: suit_of(card) < 2)  # Two suits: flushes everywhere.
        board = deck[:shown]
        holes = [deck[5 + 2 * seat : 7 + 2 * seat] for seat in range(players)]
        odds = equity(holes, board)
        assert (odds.boards, [astuple(one) for one in odds.chances]) == every_board(holes, board)


def test_ten_players_before_the_flop_is_the_sum_over_the_first_board_card():
    holes = parse_groups(["AsKs", "QhQd", "JcTc", "9d8d", "7h6h", "2s2c", "5s4s", "3h3d"])
    holes += parse_groups(["AdKc", "Th9s"])
    whole = equity(holes)
    parts = [equity(holes, [card]) for card in PLAIN if not any(card in hole for hole in holes)]
    assert (whole.boards, len(whole.chances)) == (comb(32, 5), 10)
    for seat, chance in enumerate(whole.chances):
        # Each board is met once for each of its five cards.
        assert 5 * chance.wins == sum(part.chances[seat].wins for part in parts)
        assert 5 * chance.ties == sum(part.chances[seat].ties for part in parts)


def test_a_lone_player_wins_every_board():
    odds = equity([parse_cards("7c2d")])
    assert odds == Equities(comb(50, 5), (Chance(comb(50, 5), 0, 1.0),))
    assert pickle.loads(pickle.dumps(odds)) == odds


@pytest.mark.parametrize(
    ("hands", "board", "reason"),
    [
        ([], "", "1 to 10 players"),
        (["AsKs", "Qh"], "", "Player 2 has 1 card"),
        (["AsKs", "QhJK"], "", "without jokers"),
        (["AsKs", "QhQd"], "2c 3c Ks", "king of spades"),
    ],
)
def test_refusals(hands, board, reason):
    with pytest.raises(InputError, match=reason):
        equity(parse_groups(hands), parse_cards(board))

"""Advice, grades and luck with several spots and other players at the table."""

import math
from dataclasses import replace
from statistics import pvariance

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import new_game
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import next_round_edge, odds
from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import SPOT_CORRELATION
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.review.luck import joint_square
from tests.coach.correlation import between_spots, nets_by_spot
from tests.coach.positions import described
from tests.play.playing import every_round, play_rounds, review_of


def after(rules, stack, *actions, others=0):
    state = new_game(rules, 1000_00, "spots", parse_cards(stack))
    for action in (SetTable(rules, "spots", parse_cards(stack), others), *actions):
        state = reduce(state, action, ask.basic_play).state
    return state.view


@pytest.mark.parametrize(
    ("naturals", "hole"), [("peek", "9C"), ("instant", "9C"), ("european", "")]
)
def test_a_later_spot_is_advised_on_every_card_shown_and_graded_on_its_own_bet(naturals, hole):
    # Another player hits 2 3 to 20, the first spot splits nines, and the second holds 8 8.
    stack = f"2S 9S 8S 7S TH  3S 9H 8H 7H {hole}  5S TS  KS KH"
    plays = (Bet(10_00, 40_00), Play.SPLIT, Play.STAND, Play.STAND)
    view = after(Rules(decks=2, naturals=naturals), stack, *plays, others=2)
    alone = described("88", "T", "235T99TT77", decks=2, naturals=naturals)
    assert ask.advise(view) == ask.advise(alone)
    here, there = (ask.grade(each, Play.DOUBLE, Standard.BASIC) for each in (view, alone))
    assert here == replace(there, cost=pytest.approx(4 * there.cost))


def test_insurance_is_valued_for_each_spot_on_everyones_cards():
    rules = Rules(decks=1, max_hands=2, naturals="european")
    view = after(rules, "TS 5S 6S AH KS 7S 8S", Bet(10_00, 40_00), Play.NO, others=1)
    mistake = ask.grade(view, Play.YES, Standard.BASIC)
    assert mistake.cost == pytest.approx(20_00 * (1 - 3 * 14 / 45))


def test_spots_are_as_correlated_as_the_luck_account_takes_them_to_be():
    rounds = list(nets_by_spot(Rules(), (10_00, 20_00, 20_00), 2_500))
    per_bet = [(first / 10, second / 20, third / 20) for first, second, third in rounds]
    assert between_spots(per_bet) == pytest.approx(SPOT_CORRELATION, abs=0.04)
    expected = odds(Rules()).variance * joint_square(900e4, 800e4)
    assert pvariance(map(sum, rounds)) == pytest.approx(expected, rel=0.1)


def test_a_saves_luck_allows_for_the_dealer_that_its_spots_share():
    with OrdinaryGame.open(Seating(seed="luck")) as game:
        for bets in ((10_00,), (10_00, 30_00), (10_00, 10_00, 20_00)):
            game.act(Bet(*bets))
            play_rounds(game, 0)
        account = review_of(game.save, Standard.BASIC).account
        rounds = every_round(game)
    variance = odds(Rules()).variance
    spread = 100 * math.sqrt(variance * (100 + 1000 + 600 + 2 * 0.37 * (300 + 500)))
    exact = sum(
        -next_round_edge(Rules(), each.opening.unseen, Standard.BASIC, HI_LO)
        * each.final.opening_bet
        for each in rounds
    )
    assert account.expected_cents - account.plays_cents == pytest.approx(exact, abs=3)
    assert account.luck_cents / account.deviations == pytest.approx(spread)

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import effects_of, next_round_edge
from cardtable.coach.verdicts import Standard
from cardtable.review.luck import Account
from tests.coach.removal import sampled_gains
from tests.play.playing import review_of, stacked

# Each takes six low cards from the shoe, and is played as the chart says.
LOW_ROUND, LOW_PLAYS = "5H 6S 4D 5C 5D 6H ", (Play.DOUBLE,)


def account_of(game, standard=Standard.BASIC):
    return review_of(game.save, standard).account


def test_low_cards_leaving_help_the_player_and_fives_most():
    ace, *low, _eight, nine, ten = effects = effects_of(Rules())
    assert max(ace, nine, ten) < 0 < min(low)
    assert max(effects) == effects[5 - 1]


def test_the_estimate_is_near_the_exact_edge():
    estimates, exact = zip(*sampled_gains(Rules(), 156, 4), strict=True)
    assert estimates == pytest.approx(exact, abs=0.002)
    assert max(map(abs, exact)) > 0.006


@pytest.mark.parametrize(
    ("bets", "sign"), [((10, 10, 10), 0), ((10, 10, 200), 1), ((200, 10, 10), -1)]
)
def test_betting_earns_by_rising_with_the_shoe(bets, sign):
    with stacked(LOW_ROUND * 3, bankroll=5_000_00) as game:
        exact = 0
        for bet in bets:
            exact -= 100 * bet * next_round_edge(Rules(), game.view.unseen, Standard.BASIC, HI_LO)
            game.act(Bet(100 * bet), *LOW_PLAYS)
        found = account_of(game)
    assert (found.betting_cents > 0) - (found.betting_cents < 0) == sign
    assert found.expected_cents == pytest.approx(exact, abs=0.001 * 100 * sum(bets))


def test_a_play_that_beats_the_chart_is_not_luck_and_luck_is_the_same_by_any_standard():
    with stacked(LOW_ROUND * 3 + "TH TS 6D 7C " * 2 + "KD", rules=Rules(surrender=False)) as game:
        game.act(*(Bet(1_00), *LOW_PLAYS) * 3)
        game.act(Bet(40_00), Play.STAND, Bet(40_00), Play.HIT)
        basic, perfect = account_of(game), account_of(game, Standard.PERFECT)
    assert perfect.plays_cents > basic.plays_cents > 0 == basic.mistakes_cents
    assert perfect.luck_cents == pytest.approx(basic.luck_cents, abs=1)


def test_no_luck_has_no_sign():
    assert Account(0, 0, 0, 0, -0.04).deviation_words == "0.0 standard deviations"

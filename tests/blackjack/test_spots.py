"""Several spots, other players, limits and the European deal, each shown on a stacked shoe."""

from dataclasses import replace

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.betting import bet_text, offered_bets, parse_bet
from cardtable.blackjack.legality import is_even_money, legal_plays, why_broke, why_not
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.common.errors import InputError
from cardtable.play.ordinary import OrdinaryGame, Seating

EUROPEAN = Rules(naturals="european")


@pytest.fixture
def table():
    games = []

    def seated(stack="", rules=None, bankroll=1000_00, others=0):
        seating = Seating(None, rules, bankroll, "spots", parse_cards(stack), others)
        games.append(OrdinaryGame.open(seating))
        return games[-1]

    yield seated
    for game in games:
        game.close()


def outcomes(view):
    return [hand.outcome for hand in view.hands]


def test_the_deal_goes_round_the_seats_with_half_of_the_others_first(table):
    game = table("KH KD 2H 3H KS 9C TH TD 4H 5H TS 8C", others=3)
    game.act(Bet(10_00, 20_00))
    assert [codes_of(spot.hands[0].cards) for spot in game.view.spots] == [
        *(["KH", "TH"], ["KD", "TD"]),
        *(["2H", "4H"], ["3H", "5H"]),
        ["KS", "TS"],
    ]
    assert [(hand.spot, hand.bet) for hand in game.view.hands] == [(0, 10_00), (1, 20_00)]
    assert (game.view.active, game.view.opening_bet, game.view.bankroll) == (0, 30_00, 970_00)


def test_the_bankroll_must_cover_the_sum_of_the_spots(table):
    game = table(rules=Rules(min_bet=1_00), bankroll=10_00)
    with pytest.raises(InputError, match=r"more than your bankroll of \$10"):
        game.act(parse_bet("9+1+1", game.view))
    game.act(parse_bet("8+1+1", game.view))
    assert game.view.bets == (8_00, 1_00, 1_00)


def test_a_natural_and_a_surrender_leave_the_third_spot_in_play(table):
    game = table("AH TH 9H 9S KH 6H 9D 8S")
    game.act(Bet(10_00, 10_00, 10_00))
    assert (outcomes(game.view), game.view.bankroll) == (["blackjack", None, None], 995_00)
    game.act(Play.SURRENDER)
    assert (outcomes(game.view), game.view.active) == (["blackjack", "surrender", None], 2)
    game.act(Play.STAND)
    assert game.view.net == 15_00 - 5_00 + 10_00


def test_insurance_is_asked_for_each_spot_that_the_bankroll_covers(table):
    game = table("9H AH 9D AS 8H KH 8D KS", bankroll=80_00)
    game.act(Bet(40_00, 20_00, 10_00))
    assert (game.view.phase, game.view.active) == (Phase.INSURANCE, 1)
    assert is_even_money(game.view)
    game.act(Play.YES)
    assert (game.view.phase, game.view.active, game.view.bankroll) == (Phase.INSURANCE, 2, 50_00)
    game.act(Play.YES)
    assert (game.view.phase, game.view.insurance) == (Phase.BET, 5_00)
    assert [spot.net for spot in game.view.spots] == [-40_00, 20_00, 0]


def test_splits_and_doubles_go_by_the_spot_s_own_bet_and_hands(table):
    game = table("8H 9H 6S 8D 9D TC 8S TH 2D 9C", Rules(max_hands=2, max_bet=30_00))
    game.act(Bet(10_00, 30_00), Play.SPLIT)
    assert Play.SPLIT not in legal_plays(game.view)
    game.act(Play.STAND, Play.STAND, Play.SPLIT, Play.DOUBLE)
    assert [(hand.spot, hand.bet) for hand in game.view.hands] == [
        *((0, 10_00), (0, 10_00)),
        *((1, 60_00), (1, 30_00)),
    ]


def test_the_dealer_draws_for_another_player_s_live_hand(table):
    game = table("KH TH 6S TD 6H TC KS 5D", others=1)
    events = game.act(Bet(10_00), Play.HIT)
    assert (outcomes(game.view), codes_of(game.view.dealer)) == (["bust"], ["6S", "TC", "5D"])
    assert [event.play for event in events if isinstance(event, ev.Decided)] == [Play.HIT]
    assert (game.view.others[0][0].outcome, game.rounds.totals().net) == ("lose", -10_00)


def test_other_players_follow_the_chart_and_never_insure(table):
    game = table("8H TH AS 8D 9H 6C TD TC", others=1, bankroll=10_00)
    game.act(Bet(10_00))
    assert [codes_of(hand.cards) for hand in game.view.others[0]] == [["8H", "TD"], ["8D", "TC"]]
    assert (game.view.phase, game.view.insurance, game.view.bankroll) == (Phase.PLAY, 0, 0)


def test_a_table_seats_only_what_its_shoe_can_serve(table):
    with pytest.raises(InputError, match="only 2 seats, so it fits you and 1 other player"):
        table(rules=Rules(decks=1), others=2)
    game = table(rules=Rules(decks=1), others=1)
    assert "you can play 1 spot" in why_not(game.view, Bet(1_00, 1_00))


def test_seating_others_keeps_the_shoe(table):
    game = table("TH 9S TD 8C")
    game.act(Bet(10_00), Play.STAND)
    assert game.act(SetTable(Rules(), others=2)) == (ev.OthersSeated(2),)
    assert (game.view.undealt, game.view.others) == (308, ((), ()))


def test_seating_others_leaves_the_last_result_in_view(table):
    game = table("KH TH 9S KD TD 8C", others=1)
    game.act(Bet(10_00), Play.STAND, SetTable(Rules(), others=2))
    assert (outcomes(game.view), game.view.net, game.view.others) == (["win"], 10_00, ((), ()))
    assert codes_of(game.view.dealer) == ["9S", "8C"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("14.99", r"minimum is \$15\."),
        ("15+5", r"minimum is \$15 on each spot"),
        ("2000.01", r"maximum is \$2,000\."),
        ("15+2000.01", r"maximum is \$2,000 on each spot"),
        ("25x4", "1 to 3"),
        ("2x25", "25x2"),
        ("25+25+25+25", "1 to 3"),
        ("25+", "Enter an amount"),
        ("25x0", "1 to 3"),
        ("25x2+25", "not an amount"),
    ],
)
def test_a_bet_that_the_table_will_not_take_says_why(table, typed, reason):
    game = table(rules=TABLES["strip"], bankroll=5000_00)
    with pytest.raises(InputError, match=reason):
        game.act(parse_bet(typed, game.view))


@pytest.mark.parametrize(
    ("typed", "dollars"),
    [
        ("+25", [25]),
        ("25 + $25 + 50", [25, 25, 50]),
        *((typed, [25, 25]) for typed in ("25x2", "25 X 2", "25×2", "25*2", "２５ｘ２")),
        ("1kx3", [1000] * 3),
        ("all", [2000]),
        ("max", [2000]),
        ("max x2", [2000, 2000]),
        ("maxx3", [1500] * 3),
        ("all+all+all", [2000, 2000, 500]),
    ],
)
def test_spots_as_people_type_them(table, typed, dollars):
    view = table(rules=TABLES["strip"], bankroll=4500_00).view
    stakes = parse_bet(typed, view).stakes
    assert stakes == tuple(100 * each for each in dollars)
    assert parse_bet(bet_text(stakes), view).stakes == stakes


@pytest.mark.parametrize(
    ("bets", "bankroll", "offered"),
    [
        ((25_00, 50_00), 1000_00, (25_00, 50_00)),
        ((25_00, 50_00), 60_00, (25_00,)),
        ((25_00, 50_00), 20_00, (20_00,)),
        ((10_00, 3000_00), 9000_00, (15_00, 2000_00)),
    ],
)
def test_the_same_spots_are_offered_again_as_far_as_they_can_be(table, bets, bankroll, offered):
    view = replace(table(rules=TABLES["strip"]).view, bets=bets, bankroll=bankroll)
    assert offered_bets(view) == offered


def test_less_than_the_minimum_says_so_and_offers_a_way_on(table):
    game = table(rules=TABLES["london"], bankroll=4_00)
    reason = "You have $4, and the minimum here is $5. Set a new bankroll, or change tables."
    assert why_broke(game.view) == why_not(game.view, Bet(4_00)) == reason
    game.act(SetBankroll(5_00), Bet(5_00))
    assert game.view.round_number == 1


def test_doubling_11_to_21_against_a_european_natural_loses_both_bets(table):
    game = table("6H KS 5D TC AD", EUROPEAN)
    game.act(Bet(10_00))
    assert codes_of(game.view.dealer) == ["KS"]
    game.act(Play.DOUBLE)
    assert (game.view.hands[0].total, outcomes(game.view), game.view.net) == (21, ["lose"], -20_00)


@pytest.mark.parametrize(
    ("up", "second", "before_play", "outcome"),
    [
        ("9S", "9C", "blackjack", "blackjack"),
        ("KS", "AD", None, "push"),
        ("KS", "5D", None, "blackjack"),
    ],
)
def test_a_european_natural_waits_only_against_a_ten_or_an_ace(
    table, up, second, before_play, outcome
):
    game = table(f"AH TH {up} KH 6H TD {second}", EUROPEAN)
    game.act(Bet(10_00, 10_00))
    assert outcomes(game.view) == [before_play, None]
    game.act(Play.HIT)
    assert outcomes(game.view) == [outcome, "bust"]
    assert codes_of(game.view.dealer) == [up, second]


def test_european_insurance_is_settled_by_the_second_card_even_after_a_bust(table):
    game = table("TH AS 6H TD KS", EUROPEAN)
    game.act(Bet(10_00), Play.YES)
    assert "no surrender against an ace" in why_not(game.view, Play.SURRENDER)
    game.act(Play.HIT)
    assert (outcomes(game.view), game.view.net) == (["bust"], 0)


def test_european_surrender_is_early(table):
    game = table("TH KS 6H AS", EUROPEAN)
    game.act(Bet(10_00), Play.SURRENDER)
    assert (codes_of(game.view.dealer), game.view.net) == (["KS", "AS"], -5_00)


def test_a_lone_european_natural_is_paid_before_the_dealer_s_second_card(table):
    events = table("AH 6S KH 5C", rules=EUROPEAN).act(Bet(10_00))
    kinds = [type(event) for event in events[-3:]]
    assert kinds == [ev.HandSettled, ev.DealerDealt, ev.RoundSettled]

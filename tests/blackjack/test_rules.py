"""Single rules, each shown on a stacked shoe."""

import pytest

from cardtable.api import TABLES, IllegalActionError, Play, Rules, Table
from cardtable.blackjack.betting import offered_bets
from cardtable.cards.notation import codes_of
from cardtable.deck import new_deck


def dealt(stack, *plays, bet=10_00, bankroll=100_00, **rules):
    table = Table(Rules(**rules), bankroll=bankroll, seed="rules", stack=stack)
    table.bet(bet)
    for play in plays:
        table.play(play)
    return table


def test_the_first_split_hand_is_played_before_the_second_gets_a_card():
    view = dealt("8H 6S 8D TC 3S", "split").view
    assert [codes_of(hand.cards) for hand in view.hands] == [["8H", "3S"], ["8D"]]


def test_a_resplit_hand_sits_next_to_the_one_it_came_from():
    view = dealt("8H 6S 8D TC 8S 2C", "split", "split").view
    assert [codes_of(hand.cards)[0] for hand in view.hands] == ["8H", "8S", "8D"]


def test_a_bust_split_hand_loses_at_once():
    view = dealt("8H 6S 8D TC TS KD 2C", "split", "hit").view
    assert [hand.outcome for hand in view.hands] == ["bust", None]


@pytest.mark.parametrize(("bankroll", "legal"), [(30_00, (Play.STAND, Play.SPLIT)), (29_99, ())])
def test_a_second_ace_offers_stand_or_split_if_it_can_be_paid_for(bankroll, legal):
    table = dealt("AH 7S AD TC AS 9H", "split", bankroll=bankroll, resplit_aces=True)
    assert table.legal == legal


@pytest.mark.parametrize(
    ("bet", "bankroll", "offered"),
    [(10_00, 15_00, True), (10_00, 14_99, False), (1, 1_00, False), (2, 1_00, True)],
)
def test_insurance_is_offered_only_when_it_can_be_paid_for(bet, bankroll, offered):
    table = dealt("9H AS 9D 5C", bet=bet, bankroll=bankroll)
    assert (table.legal == (Play.YES, Play.NO)) is offered


@pytest.mark.parametrize("bet", [1, 5, 10_00, 10_01])
@pytest.mark.parametrize("hole", ["KC", "5C"])
def test_even_money_needs_no_spare_cash_and_wins_exactly_the_bet(bet, hole):
    view = dealt(f"AH AS KD {hole}", "yes", bet=bet, bankroll=bet).view
    assert (view.net, view.bankroll, view.insurance) == (bet, 2 * bet, 0)
    assert len(view.dealer) == 2


@pytest.mark.parametrize(
    ("hand", "double", "allowed"),
    [
        ("4H 5D", "9-11", True),
        ("4H 5D", "10-11", False),
        ("AH 8D", "9-11", False),
        ("AH 8D", "any", True),
    ],
)
def test_a_double_limited_by_total_means_hard_totals(hand, double, allowed):
    first, second = hand.split()
    assert (Play.DOUBLE in dealt(f"{first} 6S {second} TC", double=double).legal) is allowed


@pytest.mark.parametrize("das", [True, False])
def test_a_split_hand_may_double_only_where_the_table_allows_it(das):
    assert (Play.DOUBLE in dealt("8H 6S 8D TC 3S", "split", das=das).legal) is das


@pytest.mark.parametrize(("payout", "net"), [("6:5", 7_00), ("1:1", 5_00)])
def test_a_natural_that_pays_less_than_3_to_2_is_offered_plain_insurance(payout, net):
    view = dealt("AH AS KD 5C", "yes", payout=payout).view
    assert (view.insurance, view.net) == (5_00, net)


def test_a_surrender_refund_rounds_down_and_the_dealer_draws_nothing():
    view = dealt("TH TS 6D 2C", "surrender", bet=25).view
    assert (view.net, len(view.dealer)) == (-13, 2)


def test_the_next_bet_is_capped_at_the_bankroll():
    assert offered_bets(dealt("TH TS 6D 9C", "stand", bet=70_00).view) == (30_00,)


def test_the_shoe_is_shuffled_by_the_round_in_which_the_cut_card_comes_out():
    table = Table(TABLES["single-deck"], seed="cut")
    dealt_before = 0
    while not table.view.shuffled:
        assert dealt_before < 26
        table.bet(1)
        while table.legal:
            table.play("stand")
        dealt_before += len(table.view.shown)
    assert dealt_before >= 26
    assert table.view.undealt == 52


def test_a_stack_holds_off_the_shuffle_until_it_is_dealt():
    table = Table(TABLES["classic"], seed="stack", stack="TH 9S TD 8C KH 7S KD QC")
    for undealt in (48, 52):
        table.bet(1)
        table.play("stand")
        assert table.view.undealt == undealt


def test_a_shoe_can_run_dry_during_the_deal():
    table = Table(TABLES["classic"], seed="dry", stack=" ".join(codes_of(new_deck())))
    dealt = 0
    while not table.view.shuffled:
        table.bet(1)
        while table.legal:
            table.play("stand")
        assert len(set(table.view.shown)) == len(table.view.shown)
        dealt += len(table.view.shown)
    assert dealt > 52


@pytest.mark.parametrize(("stack", "reason"), [("AS AS", "2 copies of AS"), ("JK", "no jokers")])
def test_a_stack_the_shoe_cannot_hold_is_refused(stack, reason):
    with pytest.raises(IllegalActionError, match=reason):
        Table(TABLES["classic"], stack=stack)

"""Who leads at each street of Hold'em, and the cards chosen for a deal."""

import pytest

from cardtable.cards.notation import parse_cards, parse_groups
from cardtable.common.errors import CardError, InputError
from cardtable.poker.holdem import HoldemSoFar, Street
from cardtable.tui.deck.chosen import ChosenCards


def chosen(*typed):
    *holes, board = parse_groups(typed)
    return ChosenCards().with_cards(holes, board)


@pytest.mark.parametrize(
    ("street", "leaders", "winners", "following"),
    [
        (Street.PREFLOP, [], [], Street.FLOP),
        (Street.FLOP, [1], [], Street.TURN),
        (Street.TURN, [0, 2], [], Street.RIVER),
        (Street.RIVER, [1], [1], None),
    ],
)
def test_the_lead_changes_hands_and_only_the_river_wins(street, leaders, winners, following):
    so_far = HoldemSoFar(chosen("AsKs", "QhQd", "AhKh", "2c 7d 9s Kd Qc").dealt("seed"), street)
    assert (so_far.leaders, so_far.winners, so_far.next_street) == (leaders, winners, following)


def test_a_board_that_plays_splits_the_pot():
    deal = chosen("2h3d", "4d4c", "As Ks Qs Js Ts").dealt("seed")
    assert HoldemSoFar(deal, Street.RIVER).winners == [0, 1]


def test_a_deal_opens_on_the_street_that_shows_the_chosen_board():
    board = ["2h", "3h", "4h", "5h", "6h"]
    streets = [chosen("", " ".join(board[:count])).first_street for count in range(6)]
    assert streets == [0, 3, 3, 3, 4, 5]


def test_a_chosen_joker_comes_and_goes_with_the_jokers():
    wild = chosen("joker As", "", "Th")
    assert wild.jokers
    assert wild.with_jokers(False) == chosen("As", "", "Th")
    assert wild.with_cards([(), ()], ()).jokers


def test_seats_keep_their_cards_as_others_come_and_go():
    two = chosen("As", "Kd", "")
    assert two.with_players(3).holes == (*two.holes, ())
    assert two.with_players(1).cards == parse_cards("As")
    with pytest.raises(InputError, match="not 11"):
        two.with_players(11)


def test_cards_that_cannot_be_dealt_cannot_be_chosen():
    with pytest.raises(CardError, match="Player 2 has 3 cards"):
        chosen("", "AsKsQs", "")

import pickle

import pytest

from cardtable.cards.notation import codes_of, parse_cards
from cardtable.common.errors import CardError, InputError
from cardtable.deck import is_joker
from cardtable.poker.hands import deal_hands, evaluate, ranked
from cardtable.poker.holdem import Street, deal_holdem


def hand(text):
    return evaluate(parse_cards(text))


@pytest.mark.parametrize(
    ("cards", "best", "name"),
    [
        ("6S 6H JB 6D 6C", "6S 6H 6D 6C JB", "Five of a kind, sixes"),
        ("TS JS QS KS AS 9S", "AS KS QS JS TS", "Royal flush"),
        ("AH 2H 3H 4H 5H 6S", "5H 4H 3H 2H AH", "Straight flush, five high"),
        ("9S 9H 9D 9C 2S 2H KD", "9S 9H 9D 9C KD", "Four of a kind, nines, king kicker"),
        ("4S 4H 4D KS KH KD", "KS KH KD 4S 4H", "Full house, kings over fours"),
        ("AS AH JH 9H 6H 4H 2H", "AH JH 9H 6H 4H", "Flush, ace-jack-nine-six-four"),
        ("5S 6H 7D 8C 9S 4H", "9S 8C 7D 6H 5S", "Straight, nine high"),
        ("7S 7H 7D QC 8S", "7S 7H 7D QC 8S", "Three of a kind, sevens, queen-eight kickers"),
        ("4D KS AS 4C KH", "KS KH 4D 4C AS", "Two pair, kings and fours, ace kicker"),
        ("2S 2H AD 9C 5S", "2S 2H AD 9C 5S", "Pair of twos, ace-nine-five kickers"),
        ("QS KH AD 2C 3S", "AD KH QS 3S 2C", "High card, ace-king-queen-three-two"),
        ("JR AH 9H 6H 4H", "AH JR 9H 6H 4H", "Flush, ace-king-nine-six-four"),
        ("9H 8S JB 6D 5C", "9H 8S JB 6D 5C", "Straight, nine high"),
        ("JB JR AS KS QS", "AS KS QS JB JR", "Royal flush"),
        ("JB AS 2D 3C 4H", "JB 4H 3C 2D AS", "Straight, five high"),
        ("JB 3S 3D KC KH", "KC KH JB 3S 3D", "Full house, kings over threes"),
    ],
)
def test_the_best_five_in_order_and_their_name(cards, best, name):
    assert (codes_of(hand(cards).best), hand(cards).name) == (best.split(), name)


def test_the_short_name_leaves_out_the_kickers():
    assert hand("4D KS AS 4C KH").short_name == "Two pair, kings and fours"
    assert hand("AH JH 9H 6H 4H").short_name == "Flush, ace high"


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("AS KS QS JS", "5 to 7 cards, not 4"),
        ("AS KS QS JS TS 9S 8S 7S", "5 to 7 cards, not 8"),
        ("AS KS QS JS ks", r"king of spades \(KS\) appears more than once"),
        ("JR JR AS KS QS", "red joker"),
        ("JK JK JK AS KS", "3 jokers"),
    ],
)
def test_impossible_hands_are_refused(cards, reason):
    with pytest.raises(CardError, match=reason):
        hand(cards)


def test_tied_hands_share_a_place_and_keep_their_order():
    texts = ["2S 3S 4S 5S 7H", "AS AH KD QC 9S", "JB AC KS QH 9D", "KS KH 2D 3C 4S"]
    standings = ranked([hand(text) for text in texts])
    assert [(entry.index, entry.place, entry.tied) for entry in standings] == [
        (1, 1, True),
        (2, 1, True),
        (3, 3, False),
        (0, 4, False),
    ]


def test_dealt_hands_come_from_one_deck():
    cards = [card for dealt in deal_hands(10, "a") for card in dealt.cards]
    assert len(set(cards)) == 50
    assert not any(map(is_joker, cards))
    assert any(is_joker(card) for dealt in deal_hands(10, "a", jokers=True) for card in dealt.cards)
    assert deal_hands(3, "a") == deal_hands(3, "a") != deal_hands(3, "b")


@pytest.mark.parametrize("seed", "abcdefgh")
def test_holdem_keeps_what_is_given_and_deals_the_rest_from_what_remains(seed):
    holes, board = [parse_cards("AsKs"), (), parse_cards("Qh")], parse_cards("2h 7h")
    game = deal_holdem(10, seed, holes=holes, board=board)
    assert (game.holes[0], game.holes[2][:1], game.board[:2]) == (holes[0], holes[2], board)
    assert [len(hole) for hole in game.holes] == [2] * 10
    assert len({*game.board, *(card for hole in game.holes for card in hole)}) == 25


def test_each_street_uses_only_the_board_so_far():
    game = deal_holdem(2, "", holes=[parse_cards("AsKs"), parse_cards("QhQd")], board=(0, 1, 6))
    assert game.standings(Street.PREFLOP) == ()
    for street in (Street.FLOP, Street.TURN, Street.RIVER):
        standings = game.standings(street)
        assert len(standings) == 2
        for entry in standings:
            assert entry.hand.cards == game.holes[entry.index] + game.board[: street.value]


@pytest.mark.parametrize(
    ("players", "given", "reason"),
    [
        (0, {}, "1 to 10 players, not 0"),
        (10**12, {}, "1 to 10 players"),
        (1, {"holes": [(0,), (1,)]}, "2 hands are given for 1 player"),
        (2, {"holes": [(), (0, 1, 2)]}, "Player 2 has 3 cards"),
        (2, {"board": range(6)}, "board has 6 cards"),
        (2, {"holes": [(0,)], "board": (0,)}, "ace of hearts"),
        (2, {"board": (52,)}, "no jokers"),
    ],
)
def test_impossible_holdem_deals_are_refused(players, given, reason):
    with pytest.raises(InputError, match=reason):
        deal_holdem(players, "seed", **given)


def test_a_deal_and_its_standings_can_cross_to_another_process():
    game = deal_holdem(4, "seed", jokers=True)
    assert pickle.loads(pickle.dumps((game, game.standings()))) == (game, game.standings())

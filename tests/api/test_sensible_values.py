"""What programs really pass to the API works, and means what it says."""

import pickle
import random
import uuid
from dataclasses import replace

import numpy as np
import pytest

from cardtable import api, deck

ROYAL = api.parse_cards("AS KS QS JS TS")


def first_deal(*rules, **options):
    table = api.Table(*rules, **options)
    table.bet(10_00)
    return table


def test_a_face_down_card_has_a_code():
    view = first_deal(stack="9H KS 7C 8D").view
    assert [api.code_of(card) for card in view.dealer] == ["KS", "XX"]


@pytest.mark.parametrize("seed", [42, np.int64(42), 1.5, 2**2048], ids=type)
def test_a_seed_stands_for_its_text(seed):
    assert api.shuffled(ROYAL, seed) == deck.shuffled(ROYAL, str(seed))
    assert first_deal(seed=seed).view == first_deal(seed=str(seed)).view


@pytest.mark.parametrize("seed", [b"x", ("run", 3), uuid.UUID(int=7)])
def test_any_other_seed_is_refused(seed):
    with pytest.raises(api.InputError, match="Give text or a number"):
        api.Table(seed=seed)


@pytest.mark.parametrize("name", ["single-deck", "Single Deck", "single_deck"])
def test_a_table_s_name_stands_for_its_rules(name):
    assert api.Table(name).view.rules == api.TABLES["single-deck"]
    assert api.house_edge(name) == api.house_edge(api.TABLES["single-deck"])


def test_a_name_that_no_table_has_is_refused():
    assert api.TABLES.get("reno") is None
    with pytest.raises(api.InputError, match=r'^"reno" is not a table\. Choose from vegas'):
        api.Table("reno")


def as_codes(cards):
    return [api.code_of(card) for card in cards]


@pytest.mark.parametrize(
    "form",
    [list, iter, set, np.array, np.uint8, as_codes, lambda cards: " ".join(as_codes(cards))],
)
def test_cards_come_in_any_collection(form):
    assert api.evaluate(form(ROYAL)).best == ROYAL
    holes, board = [ROYAL[:2], (0, 1)], ROYAL[2:]
    assert api.equity(map(form, holes), form(board)) == api.equity(holes, board)


def test_numpy_integers_come_back_as_plain_ones():
    cards = api.shuffled(np.array(api.new_deck(np.int8(2), np.True_)), "s", np.uint64(1))
    assert cards == deck.shuffled(deck.new_deck(2, True), "s", 1)
    (hand, _), rest = api.deal(np.array(cards), np.int8(2), np.int8(50))
    table = api.Table(bankroll=np.int32(500), seed="s", stack=np.array(ROYAL))
    table.set_bankroll(np.int16(32_000))
    table.bet(np.int16(30_000))
    assert table.view.bankroll == 77_000
    assert {type(n) for n in (*cards, *hand, *rest, table.view.bankroll)} == {int}


def test_codes_are_shuffled_and_dealt_as_codes():
    assert list(api.shuffled(as_codes(ROYAL), "s")) == as_codes(api.shuffled(ROYAL, "s"))
    assert api.shuffled(set(as_codes(ROYAL)), "s") == api.shuffled(sorted(as_codes(ROYAL)), "s")
    assert api.deal(["AS", "KH", "2C"], 2, 1) == ((("AS",), ("KH",)), ("2C",))


def test_jokers_are_in_or_out():
    assert [len(api.new_deck(jokers=jokers)) for jokers in (0, 1)] == [52, 54]
    with pytest.raises(api.InputError, match="True or False"):
        api.new_deck(jokers=2)


def test_a_card_cannot_be_in_two_places():
    with pytest.raises(api.InputError, match="more than once"):
        api.equity(["AsKs", "QhQd"], np.array(ROYAL[:3]))


@pytest.mark.parametrize("cents", [10.5, "10", True, 10**5000], ids=type)
def test_an_unusable_bet_is_an_illegal_action(cents):
    with pytest.raises(api.IllegalActionError, match="whole cents"):
        api.Table().bet(cents)


def test_the_coach_has_nothing_to_say_between_rounds():
    with pytest.raises(api.IllegalActionError, match="Place a bet"):
        api.advise(api.Table().view)


@pytest.mark.parametrize("rules", [*api.TABLES, api.Rules(decks=1, penetration=0.9)])
@pytest.mark.parametrize("others", [0, 1])
def test_the_coach_takes_every_view_that_a_table_shows(rules, others):
    table, chance = api.Table(rules, bankroll=10**9, seed="views", others=others), random.Random(0)
    least, spots = table.view.rules.least_bet, min(3, table.view.rules.seats - others)
    decisions = 0
    while decisions < 600:
        table.bet(*chance.choices([least, 20_00], k=chance.randint(1, spots)))
        while table.legal:
            assert api.basic_play(pickle.loads(pickle.dumps(table.view))) in table.legal
            table.play("split" if "split" in table.legal else chance.choice(table.legal))
            decisions += 1


def test_the_coach_takes_a_view_under_other_rules():
    view = first_deal("single-deck", stack="8H AS 8C 7D").view
    assert api.advise(replace(view, rules=api.Rules(decks=8))).best == "no"


def test_spots_other_players_and_limits():
    rules = api.Rules(min_bet=np.int32(5_00), max_bet=50_00)
    table = api.Table(rules, stack="KH TH 9H 7S KD TD 9D TC", others=np.int8(1))
    for stakes, reason in (([5_00, 4_99], "minimum"), ([50_01], "maximum"), ([5_00] * 4, "1 to 3")):
        with pytest.raises(api.IllegalActionError, match=reason):
            table.bet(*stakes)
    table.bet(5_00, 50_00)
    table.play("stand")
    table.play("stand")
    view = table.view
    assert (view.opening_bet, view.net, [hand.spot for hand in view.hands]) == (
        55_00,
        55_00,
        [0, 1],
    )
    assert [(hand.total, hand.outcome) for (hand,) in view.others] == [(20, "win")]
    with pytest.raises(api.InputError, match="fits you and 1 other player"):
        api.Table(api.Rules(decks=1), others=2)

"""Felt lies between one hand and the next, and between the cards and what is written on it."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from textual.geometry import Region, Size

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand, Outcome
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import Owner, Spot, Turn, seated_before
from cardtable.blackjack.view import Phase, TableView
from cardtable.cards.notation import parse_cards
from cardtable.coach.verdicts import Mistake, Reason, Situation
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.faces import CardSize, card_text
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.felt.circles import Betting
from cardtable.tui.widgets.felt.cloth import empty_table
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.felt.picture import paint_scene
from cardtable.tui.widgets.felt.scene import Scene

DEALER = parse_cards("KS QS")
# No card is in two hands, so each card on the felt says whose it is.
DOUBLES = ("8H 3H TD", "8C 2C 9D", "8S 3S JC", "8D 2D TC")
LONG = ("2H 2C 2S 2D 3C 3D 4C", "AH AC AS AD 3H 3S 4S 5S", "4H 4D 5H 5C", "TH TS")
SHAPES = [hands[:count] for hands in (DOUBLES, LONG) for count in (1, 2, 3, 4)]


def view_of(shape, others=0, spots=1, is_settled=True):
    result = {"outcome": Outcome.WIN, "returned": 100_00} if is_settled else {}
    hands = [Hand(parse_cards(each), 50_00, doubled=each in DOUBLES, **result) for each in shape]
    yours = [Spot(bet=25_00, hands=tuple(hands[at::spots])) for at in range(spots)]
    theirs = Spot(owner=Owner.OTHER, bet=0, hands=(Hand(parse_cards("7H 7C"), 0),))
    before = seated_before(others)
    return TableView(
        rules=Rules(),
        bankroll=1000_00,
        undealt=200,
        phase=Phase.BET if is_settled else Phase.PLAY,
        other_players=others,
        bets=(25_00,) * spots,
        dealer=DEALER,
        spots=(*[theirs] * before, *yours, *[theirs] * (others - before)),
        turn=None if is_settled else Turn(before, 0),
    )


def painted(size, view, **said):
    table, layout = Canvas(*size, Look()), layout_for(size, view.other_players)
    return table, paint_scene(table, layout, Scene(view=view, **said), Betting(print, print))


def touch(one, other):
    return one.grow((1, 1, 1, 1)).overlaps(other)


def printed_words(size, view):
    cloth = empty_table(size, Look(), view.rules, view.other_players)
    for y in layout_for(size, view.other_players).print_rows:
        row = "".join(cloth.chars[y])
        yield Region(len(row) - len(row.lstrip()), y, len(row.strip()), 1)


@pytest.mark.parametrize("width", [40, 64, 72, 80, 100, 120, 200])
def test_no_card_touches_the_words_printed_on_the_felt(width):
    seatings = [(shape, 0, 1) for shape in SHAPES] + [(DOUBLES, 4, 1), (DOUBLES[:3], 2, 3)]
    pairs = [
        (size, words, laid.region)
        for size in (Size(width, height) for height in (*range(17, 35), 38, 41, 48))
        for view in (view_of(*seating) for seating in seatings)
        for words, laid in product(printed_words(size, view), painted(size, view)[1])
    ]
    assert len(pairs) > 1000
    assert [each for each in pairs if touch(*each[1:])] == []


@pytest.mark.parametrize("size", [(40, 10), (60, 14), (40, 18), (80, 22), (100, 28), (200, 48)])
@pytest.mark.parametrize("is_settled", [False, True])
def test_no_hand_touches_another(size, is_settled):
    for shape in SHAPES:
        _, cards = painted(Size(*size), view_of(shape, is_settled=is_settled))
        hands = [parse_cards(each) for each in shape]
        assert {laid.card for laid in cards} == {*DEALER}.union(*hands)
        places = [
            Region.from_union([laid.region for laid in cards if laid.card in hand])
            for hand in (DEALER, *hands)
        ]
        assert not any(touch(*pair) for pair in combinations(places, 2)), shape


def test_four_hands_on_the_smallest_table_each_keep_their_cards_and_their_result():
    table, cards = painted(Size(40, 10), view_of(DOUBLES))
    assert len(cards) == len(DEALER) + 12
    assert not any(touch(one.region, other.region) for one, other in combinations(cards, 2))
    assert "".join(map("".join, table.chars)).count("+$50") == 4


@pytest.mark.parametrize("size", [(80, 22), (100, 28), (200, 48)])
@pytest.mark.parametrize("count", [1, 2])
def test_the_card_of_a_double_lies_apart(size, count):
    first, second, last = painted(Size(*size), view_of(DOUBLES[:count]))[1][-3:]
    assert last.size is not CardSize.LINE
    assert touch(first.region, second.region)
    assert not touch(second.region, last.region)


def assert_written(table, hands):
    text = "".join(map("".join, table.chars)).replace(" ", "")
    written = ["".join(map(card_text, parse_cards(hand))) for hand in hands]
    assert written
    assert all(hand in text for hand in written)


def test_hands_too_long_to_lie_apart_are_written_on_the_felt():
    longest = ("AH AC AS AD 2H 2C 2S 2D 3H 3C", "3S 3D 4H 4C 4S 4D 5H 5C 5S 5D")
    table, cards = painted(Size(40, 10), view_of((*longest, "TH TS", "9H 9C")))
    assert_written(table, longest)
    assert [laid.region.y for laid in cards] == [0, 0, 5, 5, 6, 6]


@pytest.mark.parametrize("size", [(80, 22), (120, 32)])
def test_another_seat_with_four_hands_has_them_written_on_the_felt(size):
    view = view_of(["TH TS"], others=4)
    split = replace(view.spots[0], hands=view_of(DOUBLES).hands)
    table, cards = painted(Size(*size), replace(view, spots=(split, *view.spots[1:])))
    assert_written(table, DOUBLES)
    assert not {laid.card for laid in cards} & set(parse_cards(" ".join(DOUBLES)))


@pytest.mark.parametrize("messages", [[], [[Span("The shoe is shuffled.")]]])
def test_a_mistake_is_told_clear_of_the_cards_and_keeps_its_reason(messages):
    reason = Reason(
        Play.STAND, Play.HIT, "The reason, in a sentence as long as most are.", "The reason"
    )
    mistake = Mistake(Situation("hard", "20", "T"), Play.HIT, Play.STAND, 268, reason=reason)
    for height in range(22, 35):
        table, cards = painted(
            Size(80, height), view_of(["TH TS"]), mistake=mistake, messages=messages
        )
        rows = ["".join(row) for row in table.chars]
        told = [y for y, row in enumerate(rows) if "was better" in row or "he reason" in row]
        assert "was better" in rows[told[0]]
        assert "he reason" in rows[told[-1]]
        assert not any(touch(Region(0, y, 80, 1), laid.region) for y in told for laid in cards)
        assert ("The shoe is shuffled." in "".join(rows)) == bool(messages)


@pytest.mark.parametrize(("count", "rows"), [(2, 3), (4, 4)])
def test_a_seat_is_named_right_under_its_hands_and_apart_from_its_total(count, rows):
    view, size = view_of(["TH TS"], others=4), Size(120, 32)
    split = replace(view.spots[0], hands=view_of(DOUBLES[:count]).hands)
    table, _ = painted(size, replace(view, spots=(split, *view.spots[1:])))
    assert "Seat 1" in "".join(table.chars[layout_for(size, 4).seats[0].y + rows])
    assert "Seat 2: 14" in "".join(map("".join, table.chars))

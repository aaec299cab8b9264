"""Positions as players put them."""

import shlex

import pytest

from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.position import read_position
from cardtable.common.errors import CardError
from cardtable.deck import RANKS
from tests.core.fuzz import near_misses, outcome


def read(typed, seen="", **rules):
    view, from_total = read_position(Rules(**rules), shlex.split(typed), [seen])
    hand = "".join(RANKS[card] for card in view.hands[0].cards)
    return f"{hand} {RANKS[view.dealer[0]]}", from_total


@pytest.mark.parametrize(
    ("position", "forms"),
    [
        ("T6 T", ["10-6 T", "10+6 T", "10 + 6 10", "10–6 T", "T6 vs T", "'T6 VS. T'", "T6vT"]),
        ("T6 T", ["10 6 against a 10", "Th/6s versus dealer 10", "106 T", "H10 S6 T"]),
        ("88 6", ["8/8 6", "88 6", "8&8 v 6"]),
        ("A7 9", ["A-7 9", "a,7 9", "As7s vs 9s"]),
        ("AA A", ["AAvA", "AA against A", "aa against a", "A A against an A"]),
        ("22 5", ["22 5", "22 vs 5"]),
        ("23 5", ["23 5"]),
        ("T24 T", ["10-2-4 T"]),
    ],
)
def test_hands_given_as_cards(position, forms):
    assert {form: read(form) for form in forms} == dict.fromkeys(forms, (position, False))


@pytest.mark.parametrize(
    ("position", "forms"),
    [
        ("T6 T", ["16 10", "'16 vs 10'", "16 vs 10", "16v10", "hard 16 T", "H16 T", "１６ T"]),
        ("A7 9", ["'soft 18' 9", "Soft 18 vs 9", "soft18 9", "soft-18 9", "s18 9"]),
        ("75 3", ["'hard 12' 3", "12 3"]),
        ("65 A", ["11 A"]),
        ("64 9", ["10 9"]),
        ("22 5", ["4 5"]),
        ("AA 5", ["soft 12 5"]),
        ("TT 6", ["20 6"]),
        ("AT 6", ["21 6"]),
    ],
)
def test_hands_given_as_a_total(position, forms):
    assert {form: read(form) for form in forms} == dict.fromkeys(forms, (position, True))


@pytest.mark.parametrize("up", "23456789TA")
def test_a_typical_hand_has_its_total_and_plays_as_the_chart_says(up):
    totals = [("hard", n) for n in range(4, 21)] + [("soft", n) for n in range(12, 22)]
    for kind, total in totals:
        view, _ = read_position(Rules(), [f"{kind} {total}", up])
        assert (view.hands[0].total, view.hands[0].soft) == (total, kind == "soft")
        assert ask.advise(view).best is ask.basic_play(view), (kind, total)


def test_a_typical_hand_is_made_of_cards_that_are_left():
    assert read("16 T", seen="6-6-6-6", decks=1) == ("97 T", True)
    with pytest.raises(CardError, match="5 sevens"):
        read("soft 18 T", seen="7777", decks=1)


@pytest.mark.parametrize(
    ("reason", "forms"),
    [
        ("up card", ["", "16", "'10 6'", "16 vs", "vs 10", "16 vs 10 vs 9"]),
        ("one card", ["T6 vs A 5", "T6 against A 5", "T6 9-2"]),
        ("No two cards make", ["hard 21 5", "hard 22 5", "soft 11 5", "hard 3 5"]),
        ("at least two cards", ["T 6", "3 6", "H10 6"]),
        ("Cannot read", ["16 5 T", "10-6- T", "soft 9", "16 11", "five 6"]),
    ],
)
def test_refusals_give_the_reason(reason, forms):
    for form in forms:
        with pytest.raises(CardError, match=reason):
            read(form)


def test_any_text_is_read_or_refused():
    pieces = [*"AT68-+/h", " ", " ", "10", "16", " vs ", "soft "]
    questions = [
        outcome(lambda text: read_position(Rules(), text.split(" ")), text, CardError)
        for text in near_misses(pieces)
    ]
    assert {question and question.from_total for question in questions} == {None, True, False}

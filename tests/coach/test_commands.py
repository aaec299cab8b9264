"""`advise`, `chart` and `edge`, as processes."""

import pytest

from cardtable.blackjack.rules import Rules
from cardtable.cards.notation import parse_cards
from cardtable.coach.position import position
from cardtable.common.errors import CardError
from tests.coach.positions import described
from tests.support.commands import reference, refusal, run, run_json
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm


@pytest.mark.parametrize("typed", [("T6", "T"), ("10", "6", "k"), ("Q♠, 6h", "10")])
def test_advise_reads_cards_as_people_write_them(typed):
    answer = run_json("advise", *typed, "--no-surrender")
    assert answer["best"] == "hit"
    expected = {"stand": -0.540954439, "hit": -0.534675562, "double": -1.069351125}
    assert answer["ev"] == pytest.approx(expected)


def test_advise_counts_what_was_seen_and_says_where_the_chart_differs():
    text = run("advise", "T6", "T", "--no-surrender", "--seen", "555", "--seen", "4,4").stdout
    assert "10 6 (hard 16) against a 10: stand." in text
    assert "By basic strategy you would hit" in text
    assert "304 cards unseen" in text
    assert "\x1b" not in text


def test_advise_says_which_hand_stands_for_a_total():
    text = run("advise", "soft 18", "vs", "9").stdout
    assert text.startswith("Taking A 7 as a typical soft 18.\nA 7 (soft 18) against a 9: hit.")
    from_cards = run_json("advise", "10-6", "T")
    assert "typical_hand" not in from_cards
    assert run_json("advise", "16 vs 10") == {**from_cards, "typical_hand": ["T", "6"]}


def test_a_natural_has_only_its_payout():
    assert run_json("advise", "AK", "6", "--payout", "6:5")["ev"] == {"stand": 1.2}


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (("AAAA", "A", "--decks", 1), "5 aces"),
        (("T6", "T9"), "one card"),
        (("T6",), "up card"),
        (("T6", "X"), 'Cannot read "X"'),
    ],
)
def test_advise_refuses_with_the_reason(args, reason):
    assert reason in refusal("advise", *args)


@pytest.mark.parametrize(
    ("hand", "up", "seen", "reason"),
    [
        ("TT5", "6", "", "bust at 25"),
        ("T", "6", "", "at least two cards"),
        ("KK", "K", "KK", "5 kings"),
        ("66", "6", "66", "5 sixes"),
        ("KQ", "J", "T" * 14, "17 ten-value cards"),
        ("TT", "T", "A23456789" * 4 + "T" * 13, "none for the dealer"),
        ("22", "A", "AAA22" + "3456789" * 4, "natural"),
    ],
)
def test_impossible_positions(hand, up, seen, reason):
    with pytest.raises(CardError, match=reason):
        described(hand, up, seen, decks=1)


def test_a_joker_has_no_place_in_a_position():
    with pytest.raises(CardError, match="jokers"):
        position(Rules(), parse_cards("JK 5S"), 0)


def test_a_ten_stands_for_any_ten_value_card():
    assert described("K6", "5", "T" * 15, decks=1).unseen[-1] == 0


def test_edge():
    assert run_json("edge", "--h17")["edge"] == pytest.approx(0.005271915469456802, abs=2e-5)
    assert "an edge of 3.6995%" in run("edge", "--table", "classic").stdout


def test_chart_as_json():
    charts = reference("basic_strategy")
    (vegas,) = (chart for chart in charts["charts"] if chart["rules"] == {"decks": 6, "h17": False})
    sections = {section: vegas[section] for section in ("hard", "soft", "pairs")}
    assert run_json("chart") == {"columns": charts["columns"], **sections}


def test_chart_in_a_pipe():
    text = run("chart", "--max-hands", 2).stdout
    assert "16     S   S   S   S   S   H   H   Rh  Rh  Rh\n" in text
    assert "H hit, S stand, D double, P split, R surrender." in text


@posix_only
@pytest.mark.parametrize("columns", [80, 40])
def test_chart_on_a_terminal_is_coloured_and_has_a_legend(columns):
    with ForkedTerm("chart", "--max-hands", "2", cols=columns, rows=60) as term:
        assert term.wait_exit(60) == 0
        screen = term.screen()
        backgrounds = {cell.bg for row in term.vt.buffer.values() for cell in row.values()}
    assert "8,8    Ps Ps Ps Ps Ps Ph Ph Ph Ph Ph" in screen
    assert "surrender" in screen.partition("Hard")[2]
    assert len(backgrounds - {"default"}) == 5

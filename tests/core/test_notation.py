import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.cards.notation import (
    code_of,
    codes_of,
    name_of,
    parse_cards,
    parse_groups,
    parse_ranks,
    rank_label,
)
from cardtable.common.errors import CardError, InputError
from cardtable.deck import RANKS
from tests.core.fuzz import near_misses, outcome


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("AS", "AS"),
        ("as", "AS"),
        ("10h Th", "TH TH"),
        ("A♠ ♦10 k♡ ♧2", "AS TD KH 2C"),
        ("D4", "4D"),
        ("AsKs", "AS KS"),
        ("SASKSQSJST", "AS KS QS JS TS"),
        ("10h10dS10", "TH TD TS"),
        (" AS,KD; 2c\t3h ,, ", "AS KD 2C 3H"),
        ("A♠\ufe0fK♥\ufe0f Q❤\ufe0f", "AS KH QH"),
        ("ＡＳ，１０ｈ", "AS TH"),
        ("JK joker", "JB JR"),
        ("Joker jb", "JR JB"),
        ("JKJsjr", "JB JS JR"),
        ("[8d Jd] (Qd){6d}<5d>", "8D JD QD 6D 5D"),
        ("['As', \"Kd\"]", "AS KD"),
        ("", ""),
    ],
)
def test_cards_as_people_write_them(text, codes):
    assert codes_of(parse_cards(text)) == codes.split()


@pytest.mark.parametrize(
    ("text", "piece"),
    [("AS 1S", "1S"), ("AX", "AX"), ("A", "A"), ("XX", "XX"), ("AsKx", "Kx"), ("11h", "11h")],
)
def test_the_piece_that_failed_is_quoted(text, piece):
    with pytest.raises(CardError, match=re.escape(f'Cannot read "{piece}"')):
        parse_cards(text)


@pytest.mark.parametrize(
    ("text", "ranks"),
    [("T6", "T6"), ("10 6", "T6"), ("106", "T6"), ("A,7", "A7"), ("JK", "JK"), ("as ♦7", "A7")],
)
def test_bare_ranks(text, ranks):
    assert "".join(RANKS[rank] for rank in parse_ranks(text)) == ranks


@pytest.mark.parametrize("text", ["1", "11", "joker", "S", "A+7"])
def test_what_is_not_a_rank(text):
    with pytest.raises(CardError):
        parse_ranks(text)


@pytest.mark.parametrize(
    ("text", "example"),
    [("AA", "AsAh"), ("AKs", "AsKs"), ("ako", "AsKh"), ("QQ+", "QsQh"), ("AKQJT", "As or 10h")],
)
def test_ranks_without_suits_are_shown_how(text, example):
    with pytest.raises(CardError, match=f"its suit .* as in {example}"):
        parse_cards(text)


@pytest.mark.parametrize("parse", [parse_cards, parse_ranks])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("6\u0441Tc9h", "Cyrillic small letter es"),
        ("\u0410s", "Cyrillic capital letter a"),
        ("9h \u039ad", "Greek capital letter kappa"),
        ("10\u03f2", "Greek lunate sigma"),
    ],
)
def test_a_look_alike_letter_is_named(parse, text, name):
    with pytest.raises(CardError, match=name):
        parse(text)


def test_groups_share_the_two_jokers():
    assert parse_groups(["JK", "AH", "joker"]) == [(52,), (0,), (53,)]
    assert parse_groups(["JK", "JB"]) == [(53,), (52,)]


def test_how_cards_are_written():
    assert [code_of(9), rank_label(9), name_of(9)] == ["TD", "10", "ten of diamonds"]
    assert [name_of(52), name_of(53)] == ["black joker", "red joker"]


def test_a_line_over_the_limit():
    with pytest.raises(InputError, match="4 KiB"):
        parse_cards("AS " * 1366)


@given(st.lists(st.integers(0, 53)), st.sampled_from(["", " ", ",", ";", "\t"]), st.booleans())
def test_what_is_written_reads_back(cards, separator, lower):
    text = separator.join(codes_of(cards))
    assert parse_cards(text.lower() if lower else text) == tuple(cards)


@pytest.mark.parametrize(("parse", "limit"), [(parse_cards, 54), (parse_ranks, 13)])
def test_any_text_is_read_or_refused(parse, limit):
    pieces = [*"AaTtJjKkBR1029SsHhDdc♠♥🃏, ", "10", "joker", "As", "D4"]
    read = [outcome(parse, text, CardError) for text in near_misses(pieces)]
    assert None in read
    assert len(set(read)) > 100
    assert all(0 <= item < limit for items in read for item in items or ())

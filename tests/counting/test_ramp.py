"""Ramps and spreads, as typed and against a table's limits."""

import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.common.errors import InputError
from cardtable.counting.ramp import Ramp, Spread, parse_ramp, parse_spread

RAMP = Ramp(((-1, 0), (0, 12_50), (4, 1_000_00)))


@pytest.mark.parametrize(
    "text",
    [
        "-1:0 0:12.50 4:1000",
        "4:1k,0:12.5,-1:0",
        " −1: $0, 0: $12.50, +4: $1,000, ",
        "TC -1 = watch; TC 0 = 12,50; TC 4+ = 1 000",
        "－１：０\n０：１２．５\n４：１０００",
    ],
)
def test_a_ramp_as_people_type_it(text):
    assert parse_ramp(text) == RAMP


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Enter a ramp"),
        ("10 20 40", "not a ramp"),
        ("0:10 1:", "not a ramp"),
        ("0:10 1.5:20", "not a ramp"),
        ("0:ten", "not an amount"),
        ("0:-10", "negative"),
        ("0:10 +0:20", "two bets for a count of 0"),
        ("0:10 11:20", "from -10 to"),
        ("0:0 1:0", "never bets"),
        ("0:10x4", "from 1 to 3 spots"),
        ("0:10x0", "from 1 to 3 spots"),
        ("0:10x", "write 45x2"),
        ("0:0x2 1:10", "takes no spots"),
        ("0:9b", "bets run from"),
    ],
)
def test_a_ramp_that_cannot_be_used(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_ramp(text)


def test_a_ramp_s_text_reads_back():
    assert str(RAMP) == "-1:0 0:12.50 4:1000"


def test_a_bet_holds_from_its_count_up_and_the_first_holds_below():
    counts = (-30, -0.01, 0, 3.97, 4, 30)
    assert [RAMP.bet_at(count) for count in counts] == [0, 0, 12_50, 12_50, 1_000_00, 1_000_00]


def test_a_ramp_is_held_to_the_table_s_limits_but_may_watch():
    assert "$12.50 is under this table's minimum of $15" in RAMP.why_not_at(TABLES["strip"])
    assert "$1,000 is over this table's maximum of $500" in RAMP.why_not_at(TABLES["london"])
    assert RAMP.why_not_at(Rules(min_bet=12_50, max_bet=1_000_00)) is None


def test_a_ramp_with_spots():
    ramp = parse_ramp("-1:0, 0: $15 x 1, 2: $45 × 2, 4:1kX3")
    assert str(ramp) == "-1:0 0:15 2:45x2 4:1000x3"
    stakes = [ramp.stakes_at(count) for count in (-1, 1.9, 2, 4)]
    assert stakes == [(), (15_00,), (45_00,) * 2, (1_000_00,) * 3]
    assert "only 2 spots, not 3" in ramp.why_not_at(Rules(decks=1))


def test_the_flat_bet_is_ten_dollars_or_the_nearest_allowed():
    tables = (Rules(), TABLES["strip"], TABLES["london"], Rules(max_bet=5_00))
    assert [str(Ramp.flat(rules)) for rules in tables] == ["0:10", "0:15", "0:10", "0:5"]


@pytest.mark.parametrize("text", ["10-1200", "$10 to $1,200", "10 – 1.2k", "1200-10", "10..1200"])
def test_a_spread_as_people_type_it(text):
    assert parse_spread(text) == Spread(10_00, 1_200_00)


@pytest.mark.parametrize("text", ["", "10", "10-", "1-2-3", "-10-120", "0-0", "a-b"])
def test_a_spread_that_cannot_be_used(text):
    with pytest.raises(InputError):
        parse_spread(text)


@pytest.mark.parametrize(
    ("asked", "given", "words"),
    [
        (
            "10-120",
            "15-120",
            "$10 is under this table's minimum of $15, so this is for $15 to $120.",
        ),
        ("0-5000", "0-2000", "so this is for $0 to $2,000."),
        ("5-10", "15-15", "so this is for a flat $15."),
        ("25-5000", "25-2000", "$5,000 is over this table's maximum of $2,000"),
    ],
)
def test_a_spread_is_brought_within_the_limits(asked, given, words):
    spread, rules = parse_spread(asked), TABLES["strip"]
    assert str(spread.at(rules)) == given
    assert words in spread.note_at(rules)
    assert spread.at(rules).note_at(rules) is None

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.coach.count import parse_count
from cardtable.common.errors import AmountError, InputError
from cardtable.common.money import (
    MAX_BANKROLL,
    abridged,
    dollars,
    parse_amount,
    parse_stake,
    signed,
)
from tests.core.fuzz import near_misses, outcome


@pytest.mark.parametrize(
    ("cents", "texts"),
    [
        (25_00, ["25", "$25", " $ 25 ", "25$", "+25", "25.", "25.0", "025", "２５", "＄２５"]),
        (12_50, ["12.50", "12,50", "12.5", "12,5", "１２．５０", "12。50"]),
        (1_000_00, ["1000", "1,000", "1 000", "1\xa0000", "1\u202f000", "1'000", "１，０００"]),
        (1_000_50, ["1,000.50", "1.000,50", "1 000,50", "$1,000.5"]),
        (1_000_000_00, ["1,000,000", "1.000.000", "1 000 000"]),
        (1, ["0.01", ".01", "0,01"]),
        (19_99, ["19.99"]),
        (25_00, ["€25", "£25", "25 €", "¥25", "US$25", "25 USD", "eur 25", "25\r\n", "0.025k"]),
        (25_00, ["25 dollars", "25 bucks", "25 Euros", "25quid", "$25 dollars", "+ $25"]),
        (1_000_00, ["1k", "1K", "1 k", "$1k", "1k€", "１ｋ", "1 grand", "1k bucks", ".001m"]),
        (2_500_00, ["2.5K", "2,5k", "2.50k", "2,50 k", "2.5000k"]),
        (1_234_56, ["1.23456k"]),
        (1_000_000_00, ["1m", "1M", "1 million", "1000k", "1 000k", "0.001b"]),
    ],
)
def test_amounts_as_people_type_them(cents, texts):
    assert {text: parse_amount(text) for text in texts} == dict.fromkeys(texts, cents)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("zero", ["0", "0.00", "$0"]),
        ("negative", ["-5", "-$5", "$-5", "−5", "-.5"]),
        ("ambiguous", ["1.000", "$12.345"]),
        ("two decimal places", ["0.001", "1,000.505"]),
        ("not an amount", ["1e3", "nan", "inf", "ten", "all", "$", ".", "0x10", "1_000", "1 2"]),
        ("not an amount", ["1,00,0", "1,000,50", "1,0000", "5²", "1½", "10³"]),
        ("not an amount", ["50a", "k", "1kk", "1k5", "k1", "5 5k", "1,2345k", "1⑩", "2²k"]),
        ("not an amount", ["50¢", "50c", "50p", "50 cents", "50%", "1/2", "$€5", "1\t100"]),
        ("negative", ["-1k", "-€5", "£-5"]),
        ("zero", ["0k"]),
        ("ambiguous. Write 1500000 or 1500", ["1.500k", "1,500k", "€1,500 K"]),
        ("whole number of cents", ["1.234567k"]),
        ("line break", ["1\n100", "1\r\n100", "1\r100", "1\u2028100", "1\x85100", "1\nk"]),
        ("Enter an amount", ["", "  "]),
    ],
)
def test_refusals_give_the_reason(reason, texts):
    for text in texts:
        with pytest.raises(AmountError, match=reason):
            parse_amount(text)


@pytest.mark.parametrize(
    ("cents", "texts"),
    [
        (12_35, ["all", " ALL ", "all in", "All-In", "allin", "all  in", "max", "ＭＡＸ"]),
        (6_17, ["half", "Half "]),
        (5_00, ["5", "5 bucks"]),
    ],
)
def test_a_bet_may_be_a_share_of_the_bankroll(cents, texts):
    assert {text: parse_stake(text, 12_35, 12_35) for text in texts} == dict.fromkeys(texts, cents)


@pytest.mark.parametrize("text", ["a", "50a", "50 all", "half 5", "-half", "all\nin", "not all"])
def test_a_slip_never_stakes_the_bankroll(text):
    with pytest.raises(AmountError):
        parse_stake(text, 5_000_00, 5_000_00)


@given(st.integers(1, 10**7), st.sampled_from([("k", 10**3), ("M", 10**6)]), st.sampled_from(".,"))
def test_a_scaled_amount_is_exact(hundredths, scale, point):
    letter, size = scale
    whole, part = divmod(hundredths, 100)
    assert parse_amount(f"{whole}{point}{part:02}{letter}") == hundredths * size


@pytest.mark.parametrize("text", ["2³", "①", "1⑩"])
def test_a_raised_digit_is_no_part_of_a_count(text):
    with pytest.raises(InputError, match="not a whole number"):
        parse_count(text)


def test_the_longest_line_is_read_and_a_longer_one_refused():
    assert parse_amount("9" * 4096) == (10**4096 - 1) * 100
    with pytest.raises(InputError, match="4 KiB"):
        parse_amount("9" * 4097)


def test_how_amounts_are_written():
    assert [dollars(c) for c in (0, 5, 1_000_00, -12_50)] == ["$0", "$0.05", "$1,000", "-$12.50"]
    assert dollars(1_000_00, exact=True) == "$1,000.00"
    assert [signed(cents) for cents in (50_00, -25_00, 0)] == ["+$50", "-$25", "$0"]


@pytest.mark.parametrize(
    ("cents", "text"),
    [
        (999_99, "$999.99"),
        (1_000_00, "$1K"),
        (12_599_00, "$12.5K"),
        (999_999_99, "$999K"),
        (1_050_000_00, "$1.05M"),
        (-1_239_000_000_00, "-$1.23B"),
    ],
)
def test_abridged_amounts_never_round_up(cents, text):
    assert abridged(cents) == text


@given(st.integers(1, MAX_BANKROLL), st.booleans())
def test_what_is_written_reads_back(cents, exact):
    assert parse_amount(dollars(cents, exact=exact)) == cents


def test_any_text_is_read_or_refused():
    pieces = [*"0159.,$-+ e'km€", "000", "50", "nan", "bucks"]
    read = {outcome(parse_amount, text, AmountError) for text in near_misses(pieces)}
    assert None in read
    assert len(read) > 100
    assert all(type(cents) is int and cents > 0 for cents in read - {None})

"""Dates are read as people type them, or refused by name."""

from datetime import date

import pytest

from cardtable.common.dates import brief_date, date_words, parse_date
from cardtable.common.errors import InputError

TODAY = date(2026, 3, 27)
DAY = date(2026, 3, 25)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-25", " 2026-3-25 ", "2026/03/25", "2026.03.25", "20260325", "2026 03 25"),
        *("２０２６－０３－２５", "2026–03–25", "2026年3月25日", "2026-03-25T18:30:00"),
        *("25/3/2026", "3/25/2026", "25.03.2026", "25 March 2026", "25-Mar-2026", "25mar2026"),
        *("March 25th, 2026", "the 25th of march", "MAR 25", "wednesday", "last Wed"),
        date_words(DAY),
        brief_date(DAY),
    ],
)
def test_one_day_in_many_forms(typed):
    assert parse_date(typed, TODAY) == DAY


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Today", "2026-03-27"),
        ("yesterday", "2026-03-26"),
        ("friday", "2026-03-27"),
        ("last friday", "2026-03-20"),
        ("Dec 25", "2025-12-25"),
        ("1st August", "2025-08-01"),
        ("3/3/2026", "2026-03-03"),
    ],
)
def test_what_is_left_unsaid_is_the_latest_that_fits(typed, meant):
    assert str(parse_date(typed, TODAY)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3/4/2026", "ambiguous. Write 2026-03-04 or 2026-04-03"),
        *((typed, "calendar has no") for typed in ("2026-02-30", "2026-13-01", "0000-01-01")),
        *((typed, "not a date") for typed in ("", "soon", "25/3/26", "2026-03", "2026-03-2²")),
        ("9" * 4000, "not a date"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_date(typed, TODAY)

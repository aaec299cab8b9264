"""Dates as people type them, and as they are written back."""

import re
from datetime import date, timedelta

from cardtable.common.errors import InputError
from cardtable.common.text import quoted, tidy_number

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_SHORTEST_NAME = 3
_TIME_OF_DAY = re.compile(r"(?<=\d)[t ]\d\d?:\d\d(:\d\d(\.\d+)?)?$")
_FILLER = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\b(the|of|last)\b|[-/.,_'\"年月日]")


def parse_date(text: str, today: date) -> date:
    """`2026-03-25`, `25/3/2026`, `March 25th`, `yesterday`, `monday`.

    A weekday, or a date with no year, is the latest such day up to `today`.
    """
    typed = tidy_number(text)
    plain = _TIME_OF_DAY.sub("", typed.lower())
    words = re.findall(r"\d+|[^\d\s]+", _FILLER.sub(" ", plain))
    if len(words) == 1 and words[0] in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[words[0]])
    if words and (weekday := _number_among(_WEEKDAYS, words[0])):
        words = words[1:]
        if not words:
            ago = (today.isoweekday() - weekday) % 7
            return today - timedelta(ago or 7 * ("last" in plain))
    readings = _readings(words, today)
    if not readings:
        raise InputError(f"{quoted(typed)} is not a date. Write it as YYYY-MM-DD, such as {today}.")
    days = sorted(set(filter(None, (_on_calendar(*reading) for reading in readings))))
    if not days:
        raise InputError(f"The calendar has no {quoted(typed)}. Write the date as YYYY-MM-DD.")
    if len(days) > 1:
        raise InputError(f"{quoted(typed)} is ambiguous. Write {days[0]} or {days[1]}.")
    return days[0]


def date_words(day: date) -> str:
    """`Wednesday 25 March 2026`, whatever the locale."""
    return f"{_WEEKDAYS[day.weekday()]} {day.day} {_MONTHS[day.month - 1]} {day.year}".title()


def brief_date(day: date) -> str:
    """`Wed 2026-03-25`."""
    return f"{_WEEKDAYS[day.weekday()][:_SHORTEST_NAME].title()} {day}"


def _readings(words: list[str], today: date) -> list[tuple[int, int, int]]:
    """Each year, month and day that the words could mean."""
    if len(words) == 1 and len(digits := words[0]) == len("YYYYMMDD") and digits.isdecimal():
        words = [digits[:4], digits[4:6], digits[6:]]
    shape = "".join(map(_shape_of, words))
    numbers = [int(word) if word.isdecimal() else _number_among(_MONTHS, word) for word in words]
    match shape, numbers:
        case ("Ynn" | "YMn", [year, month, day]) | ("nMY", [day, month, year]):
            return [(year, month, day)]
        case "MnY", [month, day, year]:
            return [(year, month, day)]
        case "nnY", [first, second, year]:
            return [(year, first, second), (year, second, first)]
        case ("Mn", [month, day]) | ("nM", [day, month]):
            return [(today.year - ((month, day) > (today.month, today.day)), month, day)]
        case _:
            return []


def _shape_of(word: str) -> str:
    """`Y` for a year, `M` for a month's name, and `n` for a number of one or two digits."""
    if word.isdecimal():
        return {1: "n", 2: "n", 4: "Y"}.get(len(word), "?")
    return "M" if _number_among(_MONTHS, word) else "?"


def _number_among(names: tuple[str, ...], word: str) -> int:
    """From 1, of the name that the word begins. 0 if there is none."""
    found = (number for number, name in enumerate(names, 1) if name.startswith(word))
    return next(found, 0) if len(word) >= _SHORTEST_NAME else 0


def _on_calendar(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None

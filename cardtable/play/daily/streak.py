"""The streak: days in a row whose shoe was begun on the day, by the player's own clock."""

import math
from collections.abc import Mapping
from datetime import date, datetime, timedelta

_DAY = timedelta(1)
# More than any change to summer time.
_LEAST_JOURNEY = timedelta(hours=3)


def streak_on(day: date, finished: Mapping[date, datetime]) -> int:
    """The streak that ends with this day. `finished` has when each shoe was begun, with its zone.

    A shoe begun ahead of its day was on the table when the clock went back, and counts.
    """
    on_time = {each: begun for each, begun in finished.items() if begun.date() <= each}
    if day not in on_time:
        return 0
    streak, later = 1, day
    for earlier in sorted((each for each in on_time if each < day), reverse=True):
        if (later - earlier).days - 1 > _days_lost(on_time[earlier], on_time[later]):
            break
        streak, later = streak + 1, earlier
    return streak


def streak_words(streak: int) -> str:
    return f"{streak:,}-day streak"


def _days_lost(before: datetime, after: datetime) -> int:
    """To a journey that put the clock forward, which cuts a day short or skips it."""
    forward = (after.utcoffset() or timedelta()) - (before.utcoffset() or timedelta())
    return math.ceil(forward / _DAY) if forward >= _LEAST_JOURNEY else 0

"""The terms of a plan as people type them, for the command and the Plan view alike."""

import re
from collections.abc import Sequence
from contextlib import suppress

from cardtable.coach.count import signed_count
from cardtable.common.errors import AmountError, InputError
from cardtable.common.money import parse_amount
from cardtable.common.text import plural, quoted, tidy_number
from cardtable.counting.ramp import COUNTS, RampStep

MOST_ROUNDS_AN_HOUR = 10_000
MOST_HOURS = 1_000_000

_POWER_OF_TEN = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)e\+?(\d{1,2})", re.IGNORECASE)
_HOURS = re.compile(r"(.+?)\s*(?:h|hrs?|hours?)?", re.IGNORECASE | re.DOTALL)
_LEAST_AMBIGUOUS_RISK = 0.25
_RISK = re.compile(r"(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})\s*(%|per ?cent)?", re.IGNORECASE)
_COUNT = re.compile(r"[+-]?\d{1,9}")
_SPOTS = re.compile(r"(\d{1,9})(?:\s*spots?)?(?:\s*(?:from|at|@)\s*([+-]?\d{1,9}))?")
_NEVER = ("", "never", "no", "none", "off")


def checked_pace(rounds_an_hour: int) -> int:
    if not 1 <= rounds_an_hour <= MOST_ROUNDS_AN_HOUR:
        raise InputError(f"An hour has from 1 to {MOST_ROUNDS_AN_HOUR:,} rounds.")
    return rounds_an_hour


def checked_hours(hours: float) -> float:
    if not 0 < hours <= MOST_HOURS:
        raise InputError(f"A trip lasts more than 0 hours, and up to {MOST_HOURS:,}.")
    return hours


def checked_risk(risk: float) -> float:
    if not 0 < risk < 1:
        raise InputError("A risk is more than 0% and less than 100%, such as 5%, which is 0.05.")
    return risk


def parse_number(text: str, what: str, example: str) -> int:
    """A whole number from 1 up, written as an amount may be, or as `5e7` or `50_000`."""
    typed = tidy_number(text).replace("_", "")
    if found := _POWER_OF_TEN.fullmatch(typed):
        typed = f"{float(found[0]):.2f}"
    with suppress(AmountError):
        number, fraction = divmod(parse_amount(typed), 100)
        if not fraction:
            return number
    raise InputError(f"{quoted(text)} is not a number of {what}. Try {example}.")


def parse_pace(text: str) -> int:
    return checked_pace(parse_number(text, "rounds an hour", "100"))


def parse_hours(text: str) -> float:
    """`10`, `2.5`, `1,000 hours`."""
    if found := _HOURS.fullmatch(tidy_number(text)):
        with suppress(AmountError):
            return checked_hours(parse_amount(found[1]) / 100)
    raise InputError(f"{quoted(text)} is not a number of hours. Try 10 or 2.5.")


def parse_risk(text: str) -> float:
    """`5%` or `0.05`. A bare number from 1 up can only be a percentage."""
    if not (found := _RISK.fullmatch(tidy_number(text))):
        raise InputError(f"{quoted(text)} is not a risk. Try 5%.")
    number = float(found[1].replace(",", "."))
    if not found[2] and _LEAST_AMBIGUOUS_RISK <= number < 1:
        raise InputError(f"Is that {number:g}% or {number * 100:g}%? Add the % sign.")
    return checked_risk(number / 100 if found[2] or number >= 1 else number)


def parse_leave_at(text: str) -> int | None:
    """A true count, or None for `never`."""
    typed = tidy_number(text).lower()
    if typed in _NEVER:
        return None
    if not _COUNT.fullmatch(typed):
        raise InputError(f"{quoted(text)} is not a true count to leave at. Try -2, or never.")
    return int(typed)


def parse_spots(text: str) -> tuple[int, ...]:
    """For each of `COUNTS`, from `2`, or `2 from +2, 3 from +4`. Below all that is said, one."""
    changes = {COUNTS[0]: 1}
    for part in re.split("[,;]|and", tidy_number(text).lower() or "1"):
        if not (found := _SPOTS.fullmatch(part.strip())):
            raise InputError(f"{quoted(text)} does not say how many spots. Try 2 from +2.")
        step = RampStep(int(found[2] or COUNTS[0]), bet=1, spots=int(found[1]))
        step.check()
        changes[step.true_count] = step.spots
    return tuple(changes[max(at for at in changes if at <= count)] for count in COUNTS)


def spots_words(spots: Sequence[int], noun: str = "") -> str:
    """What `parse_spots` reads back. With a `noun`, `2 spots from +2`."""
    changes = [
        (plural(played, noun) if noun else str(played))
        + (f" from {signed_count(count)}" if count > COUNTS[0] else "")
        for count, before, played in zip(COUNTS, (1, *spots), spots, strict=False)
        if played != before
    ]
    return ", ".join(changes) or "1"


def hours_words(hours: float) -> str:
    """`1 hour`, `2.5 hours`, `1,000 hours`."""
    return f"{hours:,.10g} hour{'s' * (hours != 1)}"


def chosen_risk_words(risk: float) -> str:
    """With the places that it was given."""
    return f"{100 * risk:.10g}%"

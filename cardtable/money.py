"""Money is integer cents. This module turns it to and from text."""

import re

from cardtable.errors import AmountError
from cardtable.text import quoted, tidy

Cents = int

DEFAULT_BANKROLL: Cents = 1_000_00
MAX_BANKROLL: Cents = 1_000_000_000_00

_AMOUNT = re.compile(
    r"""
    (?P<dollars> [1-9]\d{0,2} (?P<mark>[,.\ '’]) \d{3} (?:(?P=mark)\d{3})* | \d* )
    (?: (?P<point>[.,]) (?P<cents>\d{0,2}) )?
    """,
    re.VERBOSE,
)
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_TOO_FINE = re.compile(r"[\d,]*\.\d{3,}")


def parse_amount(text: str) -> Cents:
    """Read a positive amount as people type it: `25`, `$1,000.50`, `12,50`, `1 000`."""
    typed = tidy(text)
    if not typed:
        raise AmountError("Enter an amount, such as 25 or 12.50.")
    # Tidying makes raised and circled digits plain, which would turn 10³ into 103.
    if any(char.isdigit() and not char.isdecimal() for char in text):
        raise AmountError(f"{quoted(text.strip())} is not an amount. Try 25 or 12.50.")
    number = typed.replace("。", ".").removeprefix("+").removeprefix("$").removesuffix("$").strip()
    if re.match(r"-\s*\$?[\d.]", number):
        raise AmountError(f"{quoted(typed)} is negative. Enter at least $0.01.")
    if _AMBIGUOUS.fullmatch(number):
        whole = number.replace(".", "")
        raise AmountError(f"{quoted(typed)} is ambiguous. Write {whole} or {number[:-1]}.")
    found = _AMOUNT.fullmatch(number)
    if not found or not re.search(r"\d", number) or _same_marks(found):
        if _TOO_FINE.fullmatch(number):
            raise AmountError(f"{quoted(typed)} has more than two decimal places.")
        raise AmountError(f"{quoted(typed)} is not an amount. Try 25 or 12.50.")
    cents = int(re.sub(r"\D", "", found["dollars"]) + (found["cents"] or "").ljust(2, "0"))
    if cents == 0:
        raise AmountError("The amount cannot be zero. Enter at least $0.01.")
    return cents


def _same_marks(found: re.Match[str]) -> bool:
    return found["mark"] is not None and found["mark"] == found["point"]


def parse_bet(text: str, bankroll: Cents) -> Cents:
    """An amount, or `all` for the whole bankroll."""
    if tidy(text).lower() in ("all", "all in", "all-in"):
        return bankroll
    return parse_amount(text)


def dollars(cents: Cents, *, exact: bool = False) -> str:
    """`$1,000`, `-$12.50`. With `exact`, whole dollars show their cents too."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part or exact else "")


def signed(cents: Cents, *, exact: bool = False) -> str:
    """A gain or a loss: `+$50`, `-$25`, `$0`."""
    return _plus(cents) + dollars(cents, exact=exact)


def signed_abridged(cents: Cents) -> str:
    return _plus(cents) + abridged(cents)


def _plus(cents: Cents) -> str:
    return "+" if cents > 0 else ""


def dollars_within(cents: Cents, room: int) -> str:
    """In full if that takes at most `room` columns, else abridged."""
    full = dollars(cents)
    return full if len(full) <= room else abridged(cents)


def abridged(cents: Cents) -> str:
    """For where the full figure cannot fit: `$12.5K`, `-$1.23B`. Never rounds up."""
    for size, letter in ((10**14, "T"), (10**11, "B"), (10**8, "M"), (10**5, "K")):
        if abs(cents) >= size:
            whole, hundredths = divmod(abs(cents) * 100 // size, 100)
            part = f"{hundredths:02}"[: max(0, 3 - len(str(whole)))].rstrip("0")
            return f"{'-' if cents < 0 else ''}${whole:,}{'.' if part else ''}{part}{letter}"
    return dollars(cents)

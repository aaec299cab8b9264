"""Money is integer cents. This module turns it to and from text."""

import re

from cardtable.common.errors import AmountError
from cardtable.common.text import quoted, tidy, tidy_number

Cents = int

DEFAULT_BANKROLL: Cents = 1_000_00
MAX_BANKROLL: Cents = 1_000_000_000_00

_SCALES = {
    **dict.fromkeys(("k", "thousand", "grand"), 10**3),
    **dict.fromkeys(("m", "mil", "million"), 10**6),
    **dict.fromkeys(("b", "bn", "billion"), 10**9),
}
# The money is play money, so one of any currency is a dollar. Cents and pence are not listed.
_CURRENCY = r"(?:us\$|[$€£¥₹₽₩₺₴₪₱₦฿]|usd|eur|gbp|cad|aud|chf)"
_CURRENCY_WORD = r"(?:dollars?|bucks?|euros?|pounds?|quid)"
_AMOUNT = re.compile(
    rf"""
    (?:\+\s*)? (?:{_CURRENCY}\s*)?
    (?P<figure> [\d.,] (?:[\d.,\ '’]*[\d.,])? )
    (?: \s* (?P<scale>{"|".join(_SCALES)}) )?
    (?: \s* (?:{_CURRENCY}|{_CURRENCY_WORD}) )?
    """,
    re.VERBOSE,
)
_FIGURE = re.compile(
    r"""
    (?P<whole> [1-9]\d{0,2} (?P<mark>[,.\ '’]) \d{3} (?:(?P=mark)\d{3})* | \d* )
    (?: (?P<point>[.,]) (?P<part>\d*) )?
    """,
    re.VERBOSE,
)
_NEGATIVE = re.compile(rf"(?:{_CURRENCY}\s*)?-\s*{_CURRENCY}?[\d.]")
_THOUSANDS_OR_DECIMALS = re.compile(r"([1-9]\d{0,2})([.,])(\d{3})")
_THE_MOST = ("all", "all in", "allin", "max", "maximum", "max bet", "everything")


def parse_amount(text: str) -> Cents:
    """Read a positive amount as people type it: `25`, `$1,000.50`, `12,50`, `2.5k`, `25 bucks`."""
    typed = tidy_number(text)
    if not typed:
        raise AmountError("Enter an amount, such as 25 or 12.50.")
    if len(typed.splitlines()) > 1:
        raise AmountError(f"{quoted(typed)} has a line break in it. Enter one amount.")
    plain = typed.lower().replace("。", ".")
    if _NEGATIVE.match(plain):
        raise AmountError(f"{quoted(typed)} is negative. Enter at least $0.01.")
    found = _AMOUNT.fullmatch(plain)
    if not found:
        raise _not_an_amount(typed)
    _check_one_meaning(typed, found["figure"], found["scale"] or "")
    cents = _cents_in(typed, found["figure"], _SCALES.get(found["scale"], 1))
    if cents == 0:
        raise AmountError("The amount cannot be zero. Enter at least $0.01.")
    return cents


def _check_one_meaning(typed: str, figure: str, scale: str) -> None:
    """`1,500` is surely thousands, as cents have two places. `1.500` and `1,500k` are not sure."""
    found = _THOUSANDS_OR_DECIMALS.fullmatch(figure)
    if found and (scale or found[2] == "."):
        digits = int(found[1] + found[3])
        large = digits * _SCALES.get(scale, 1)
        small = large // 1000 if scale else figure[:-1]
        raise AmountError(f"{quoted(typed)} is ambiguous. Write {large} or {small}.")


def _cents_in(typed: str, figure: str, scale: int) -> Cents:
    found = _FIGURE.fullmatch(figure)
    if not found or not re.search(r"\d", figure):
        raise _not_an_amount(typed)
    part = found["part"] or ""
    same_marks = found["mark"] is not None and found["mark"] == found["point"]
    if same_marks or (found["point"] == "," and len(part) > 2):
        raise _not_an_amount(typed)
    if scale == 1 and len(part) > 2:
        raise AmountError(f"{quoted(typed)} has more than two decimal places.")
    digits = int(re.sub(r"\D", "", found["whole"]) + part)
    cents, left_over = divmod(digits * scale * 100, int(10 ** len(part)))
    if left_over:
        raise AmountError(f"{quoted(typed)} is not a whole number of cents.")
    return cents


def _not_an_amount(typed: str) -> AmountError:
    return AmountError(f"{quoted(typed)} is not an amount. Try 25 or 12.50.")


def parse_stake(text: str, bankroll: Cents, most: Cents) -> Cents:
    """An amount, `all` or `max` for the `most` allowed, or `half` the bankroll, rounded down."""
    words = re.sub(r"(?<=\w)[ -]+(?=\w)", " ", tidy(text).lower())
    if words in _THE_MOST:
        return most
    return bankroll // 2 if words == "half" else parse_amount(text)


def dollars(cents: Cents, *, exact: bool = False) -> str:
    """`$1,000`, `-$12.50`. With `exact`, whole dollars show their cents too."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part or exact else "")


def signed(cents: Cents, *, exact: bool = False) -> str:
    """A gain or a loss: `+$50`, `-$25`, `$0`."""
    return _plus(cents) + dollars(cents, exact=exact)


def wins_or_loses(net: Cents, *, is_singular: bool = True) -> str:
    """What follows a subject: `wins $10`, `lose $5`, `breaks even`."""
    s = "s" * is_singular
    return f"{'win' if net > 0 else 'lose'}{s} {dollars(abs(net))}" if net else f"break{s} even"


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


def cost_words(cents: float) -> str:
    """An average cost, which may be too small to round to a cent."""
    return "under a cent" if 0 < cents < 0.5 else dollars(round(cents), exact=True)

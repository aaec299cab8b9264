"""The kinds of value that a table rule can take, and how each is checked and read from text."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from decimal import Decimal
from enum import StrEnum
from numbers import Integral, Real
from typing import Any, Generic, Protocol, SupportsFloat, TypeVar

from cardtable.common.frozen import frozen
from cardtable.common.money import MAX_BANKROLL, Cents, dollars, parse_amount
from cardtable.common.text import tidy

_T_co = TypeVar("_T_co", covariant=True)
_Word = TypeVar("_Word", bound=StrEnum)

_ODDS = re.compile(r"(.+?)(?:[:/⁄-]|to)(.+)")
# "50-75" and "50 to 75" would be ranges here, not fractions.
_FRACTION = re.compile(r"(.+?)(?:[/⁄]|(?:out ?)?of)(.+)")
_PERCENT = re.compile(r"(.+?)(?:%|per ?cent)")
_LEAST_BARE_PERCENT = 10


class Values(Protocol[_T_co]):
    """What one rule can be. Both methods raise `ValueError` for anything else."""

    @property
    def expected(self) -> str:
        """The end of the sentence "It must be ..."."""

    @property
    def placeholder(self) -> str:
        """What stands for the value in a flag's help."""

    @property
    def offered(self) -> Sequence[_T_co]:
        """The values that a player can pick from a list."""

    def checked(self, given: object) -> _T_co:
        """A program's value in its one normal form, so that equal rules are stored alike."""

    def read(self, typed: str) -> _T_co:
        """The value that tidied, lower-case text means."""


@frozen
class Switch:
    """On or off. `offered` is in the order to show."""

    offered: tuple[bool, bool] = (True, False)
    expected = "True or False"
    placeholder = ""

    def checked(self, given: object) -> bool:
        plain = _plain(given)
        if not isinstance(plain, bool) and _number(plain) not in (0, 1):
            raise ValueError
        return bool(plain)

    def read(self, typed: str) -> bool:
        return self.checked({"yes": True, "true": True, "no": False, "false": False}.get(typed))


@frozen
class WholeNumber:
    """A number of things, from 1 to `most`."""

    most: int
    placeholder = "N"

    @property
    def expected(self) -> str:
        return f"a whole number from 1 to {self.most}"

    @property
    def offered(self) -> Sequence[int]:
        return range(1, self.most + 1)

    def checked(self, given: object) -> int:
        plain = _plain(given)
        if not isinstance(plain, Integral) or not 1 <= _number(plain) <= self.most:
            raise ValueError
        return int(plain)

    def read(self, typed: str) -> int:
        return self.checked(int(re.sub(r"[.,]0$", "", typed)))


@frozen
class Share:
    """A part of the whole, from 0 to `most`."""

    most: float
    placeholder = "FRACTION"

    @property
    def expected(self) -> str:
        return f"a share from 0 to {self.most}, which is {self.most:.0%}"

    @property
    def offered(self) -> Sequence[float]:
        return [percent / 100 for percent in range(0, round(self.most * 100) + 1, 5)]

    def checked(self, given: object) -> float:
        if not 0 <= (share := _number(_plain(given))) <= self.most:
            raise ValueError
        return abs(share)  # Minus zero would be stored differently.

    def read(self, typed: str) -> float:
        # A bare 5 may be 5% or five decks, so it is left to be refused.
        with suppress(ValueError):
            if _decimal(typed) >= _LEAST_BARE_PERCENT:
                typed += "%"
        return self.checked(_ratio(typed, _FRACTION))


@frozen
class Limit:
    """An amount of money in cents, or None for no limit. `usual` is in dollars."""

    usual: Sequence[int]
    expected = f"an amount from $0.01 to {dollars(MAX_BANKROLL)} in whole cents, or none"
    placeholder = "AMOUNT"

    @property
    def offered(self) -> Sequence[Cents | None]:
        return [None, *(100 * each for each in self.usual)]

    def checked(self, given: object) -> Cents:
        return WholeNumber(MAX_BANKROLL).checked(given)

    def read(self, typed: str) -> Cents | None:
        return None if typed in ("none", "no", "off") else self.checked(parse_amount(typed))


@frozen
class OneOf(Generic[_Word]):
    """One of a few words.

    `also` lists other spellings, parted by commas. With `worth`, a number names a word too.
    """

    words: type[_Word]
    also: Mapping[_Word, str] = field(default_factory=dict)
    worth: Callable[[_Word], SupportsFloat] | None = None

    @property
    def expected(self) -> str:
        return f"one of {', '.join(self.words)}"

    @property
    def placeholder(self) -> str:
        return f"[{'|'.join(self.words)}]"

    @property
    def offered(self) -> Sequence[_Word]:
        return list(self.words)

    def checked(self, given: object) -> _Word:
        if isinstance(given, self.words):
            return given
        if isinstance(given, str):
            return self.read(tidy(given).lower())
        return self._worth(_number(_plain(given)))

    def read(self, typed: str) -> _Word:
        bare = _without_joins(typed)
        for word in self.words:
            spellings = [word.value, *self.also.get(word, word.value).split(", ")]
            if bare in map(_without_joins, spellings):
                return word
        return self._worth(_ratio(typed, _ODDS))

    def _worth(self, number: float) -> _Word:
        for word in self.words:
            if self.worth and float(self.worth(word)) == number:
                return word
        raise ValueError


def _ratio(typed: str, two_numbers: re.Pattern[str]) -> float:
    """The number in `1.5`, `1,5`, `150%`, or one number over another."""
    if found := _PERCENT.fullmatch(typed):
        part, whole = _decimal(found[1]), 100.0
    elif found := two_numbers.fullmatch(typed):
        part, whole = _decimal(found[1]), _decimal(found[2])
    else:
        return _decimal(typed)
    if not 0 < whole < float("inf"):
        raise ValueError
    # Rounded, so that 3.9/6 is the very float that 0.65 is.
    return round(part / whole, 15)


def _decimal(typed: str) -> float:
    return float(typed.replace(",", "."))


def _without_joins(spelling: str) -> str:
    """`9 to 11`, `9..11` and `9-11` alike become `9-11`."""
    return re.sub(r"(?:[\s_,/&-]|\.\.|(?<![a-z])(?:to|or|and)(?![a-z]))+", "-", spelling)


def _plain(given: object) -> object:
    """NumPy's single values as Python's own, without importing it."""
    value: Any = given
    is_single = type(given).__module__ == "numpy" and getattr(given, "shape", None) == ()
    return value.item() if is_single else given


def _number(given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, Real | Decimal):
        raise ValueError
    try:
        return float(given)
    except OverflowError:
        raise ValueError from None

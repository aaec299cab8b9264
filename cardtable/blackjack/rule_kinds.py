"""How a table rule is described: the kind of value that it takes, its flags and its words.

Every kind has the same five parts:

- `checked(given)` is a program's value in its one normal form, so equal rules are stored alike.
- `read(typed)` is the value that tidied, lower-case text means. Both raise `ValueError`.
- `expected` ends the refusal "It must be ...".
- `offered` is the values that a player can pick from a list.
- `placeholder` stands for the value in a flag's help.
"""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, SupportsFloat, TypeVar

from cardtable.common.errors import RulesError
from cardtable.common.money import MAX_BANKROLL, Cents, dollars, parse_amount
from cardtable.common.text import tidy
from cardtable.common.values import flag_in, integer_in, number_in, shown

_T = TypeVar("_T")

_ODDS = re.compile(r"(.+?)(?:[:/⁄-]|to)(.+)")
# "50-75" and "50 to 75" would be ranges here, not fractions.
_FRACTION = re.compile(r"(.+?)(?:[/⁄]|(?:out ?)?of)(.+)")
_PERCENT = re.compile(r"(.+?)(?:%|per ?cent)")
_JOINS = re.compile(r"(?:[\s_,/&-]|\.\.|(?<![a-z])(?:to|or|and)(?![a-z]))+")
_LEAST_BARE_PERCENT = 10


class Switch:
    """On or off. It is set by its flags, so it alone has no `read`."""

    def __init__(self, offered: tuple[bool, bool] = (True, False)) -> None:
        self.expected = "True or False"
        self.offered = offered
        self.placeholder = ""

    def checked(self, given: object) -> bool:
        if (flag := flag_in(given)) is None:
            raise ValueError
        return flag


class WholeNumber:
    """A number of things, from 1 to `most`."""

    def __init__(self, most: int) -> None:
        self.expected = f"a whole number from 1 to {most}"
        self.offered = range(1, most + 1)
        self.placeholder = "N"

    def checked(self, given: object) -> int:
        if (number := integer_in(given)) is None or number not in self.offered:
            raise ValueError
        return number

    def read(self, typed: str) -> int:
        return self.checked(int(re.sub(r"[.,]0$", "", typed)))


class Share:
    """A part of the whole, from 0 to `most`."""

    def __init__(self, most: float) -> None:
        self._most = most
        self.expected = f"a share from 0 to {most}, which is {most:.0%}"
        self.offered = [percent / 100 for percent in range(0, round(most * 100) + 1, 5)]
        self.placeholder = "FRACTION"

    def checked(self, given: object) -> float:
        if (share := number_in(given)) is None or not 0 <= share <= self._most:
            raise ValueError
        return abs(share)  # Minus zero would be stored differently.

    def read(self, typed: str) -> float:
        # A bare 5 may be 5% or five decks, so it is left to be refused.
        with suppress(ValueError):
            if _decimal(typed) >= _LEAST_BARE_PERCENT:
                typed += "%"
        return self.checked(_ratio(typed, _FRACTION))


class Limit:
    """An amount of money in cents, or None for no limit."""

    def __init__(self, usual_dollars: Sequence[int]) -> None:
        self.expected = f"an amount from $0.01 to {dollars(MAX_BANKROLL)} in whole cents, or none"
        self.offered = [None, *(100 * each for each in usual_dollars)]
        self.placeholder = "AMOUNT"

    def checked(self, given: object) -> Cents | None:
        return None if given is None else WholeNumber(MAX_BANKROLL).checked(given)

    def read(self, typed: str) -> Cents | None:
        return None if typed in ("none", "no", "off") else self.checked(parse_amount(typed))


class OneOf:
    """One of a few words.

    `also` lists other spellings, parted by commas. With `worth`, a number names a word too.
    """

    def __init__(
        self,
        words: type[StrEnum],
        also: Mapping[StrEnum, str],
        worth: Callable[[Any], SupportsFloat] | None = None,
    ) -> None:
        self._words = words
        self._by_spelling = {_hyphenated(word): word for word in words} | {
            _hyphenated(each): word for word, others in also.items() for each in others.split(", ")
        }
        self._by_worth = {float(worth(word)): word for word in words} if worth else {}
        self.expected = f"one of {', '.join(words)}"
        self.offered = list(words)
        self.placeholder = f"[{'|'.join(words)}]"

    def checked(self, given: object) -> StrEnum:
        if isinstance(given, self._words):
            return given
        if isinstance(given, str):
            return self.read(tidy(given).lower())
        if (number := number_in(given)) not in self._by_worth:
            raise ValueError
        return self._by_worth[number]

    def read(self, typed: str) -> StrEnum:
        return self._by_spelling.get(_hyphenated(typed)) or self.checked(_ratio(typed, _ODDS))


ValueKind = Switch | WholeNumber | Share | Limit | OneOf


def _plain_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One rule of the table, with all that the flags, the dialog and the summaries say of it."""

    name: str
    default: Any
    kind: ValueKind

    help_text: str
    """For its flag, which is its name with hyphens."""
    short_flags: tuple[str, ...] = ()
    off_flags: tuple[str, ...] = ()
    """The flags that turn a switch off, if not just `no-` and its name."""

    label: str
    """For its row in the rules dialog, with `about` and `value_words`."""
    about: str
    value_words: Callable[[Any], str] = _plain_words

    phrase: Callable[[Any], str] | None = None
    """The rule in a summary of the table. It and `told_if` are given the whole `Rules`."""
    told_if: Callable[[Any], bool] = lambda _: True
    phrase_order: int = sys.maxsize

    changes_chart: bool = True
    """Tables that differ only in rules that cannot change the chart share their training."""

    @property
    def flags(self) -> tuple[str, ...]:
        return self.name.replace("_", "-"), *self.short_flags

    @property
    def opposite_flags(self) -> tuple[str, ...]:
        """The flags that turn it off. Only a switch has any."""
        if not isinstance(self.kind, Switch):
            return ()
        return self.off_flags or tuple(f"no-{flag}" for flag in self.flags)

    def choices(self, current: object) -> dict[Any, str]:
        """The values to offer, with `current` among them, and the words for each."""
        offered: list[Any] = list(self.kind.offered)
        if current not in offered:
            # None cannot be compared, and goes first.
            offered = sorted([*offered, current], key=lambda value: value or 0)
        return {value: self.value_words(value) for value in offered}

    def checked(self, given: object) -> Any:
        """A program's value for this rule, in its normal form."""
        try:
            return self.kind.checked(given)
        except ValueError:
            raise self._refusal(given) from None

    def read(self, text: str) -> Any:
        """The value that a player means by this text."""
        assert not isinstance(self.kind, Switch)
        try:
            return self.kind.read(tidy(text).lower())
        except ValueError:
            raise self._refusal(text) from None

    def _refusal(self, given: object) -> RulesError:
        name = self.name.replace("_", " ").capitalize()
        return RulesError(f"{name} must be {self.kind.expected}, not {shown(given)}.")


def rule(default: _T, kind: ValueKind, **description: Any) -> _T:
    """A field of `Rules`, which carries the rest of its `Rule`."""
    return field(default=default, metadata={"kind": kind, **description})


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


def _hyphenated(spelling: str) -> str:
    """One form for `9 to 11`, `9..11` and `9-11` alike."""
    return _JOINS.sub("-", spelling)

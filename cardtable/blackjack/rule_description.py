"""The description of a table rule, which is all that the rest of the program knows about it."""

import sys
from collections.abc import Callable
from dataclasses import KW_ONLY, field, fields
from decimal import Decimal
from numbers import Real
from typing import Any, TypeVar

from cardtable.blackjack.rule_values import Switch, Values
from cardtable.common.errors import RulesError
from cardtable.common.frozen import frozen
from cardtable.common.text import quoted, tidy

_T = TypeVar("_T")


def _plain_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


@frozen
class Rule:
    """One rule of the table. The default is always allowed, so it may be None for "no limit"."""

    _: KW_ONLY
    name: str
    default: Any
    values: Values[Any]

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
        """Empty unless the rule is a switch."""
        if not isinstance(self.values, Switch):
            return ()
        return self.off_flags or tuple(f"no-{flag}" for flag in self.flags)

    def choices(self, current: object) -> dict[Any, str]:
        """The values to offer and the words for each. The default and `current` are among them."""
        offered = list(self.values.offered)
        if unusual := {current, self.default}.difference(offered):
            # None cannot be compared, and goes first.
            offered = sorted([*offered, *unusual], key=lambda value: (value is not None, value))
        return {value: self.value_words(value) for value in offered}

    def checked(self, given: object) -> Any:
        """A program's value for this rule, in its normal form."""
        try:
            return self.values.checked(given)
        except ValueError:
            raise self._refusal(given) from None

    def read(self, text: str) -> Any:
        """The value that a player means by this text."""
        try:
            return self.values.read(tidy(text).lower())
        except ValueError:
            raise self._refusal(text) from None

    def _refusal(self, given: object) -> RulesError:
        name = self.name.replace("_", " ").capitalize()
        return RulesError(f"{name} must be {self.values.expected}, not {_shown(given)}.")


def rule(default: _T, values: Values[_T], **description: Any) -> _T:
    """A field of `Rules`. The keywords are those of `Rule`."""
    return field(default=default, metadata={"values": values, **description})


def described_in(rules: type[Any]) -> dict[str, Rule]:
    return {
        each.name: Rule(name=each.name, default=each.default, **each.metadata)
        for each in fields(rules)
    }


def _shown(given: object) -> str:
    if isinstance(given, str):
        return quoted(given)
    if given is None or isinstance(given, Real | Decimal):
        try:
            return quoted(str(given)).strip('"')
        except ValueError:
            return "a number of thousands of digits"
    return f"a value of type {type(given).__name__}"

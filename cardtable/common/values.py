"""What a program's value stands for, whatever its type, and how to name it in a refusal.

NumPy's numbers count as Python's own, without NumPy being loaded. Nothing here raises.
"""

import operator
import reprlib
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from cardtable.common.text import printable, quoted

_LONGEST_SHOWN = 60


def integer_in(value: Any) -> int | None:
    """The integer that this is, if any. `True` and `2.0` are not integers."""
    with suppress(Exception):
        return None if _is_bool(value) else int(operator.index(value))
    return None


def number_in(value: object) -> float | None:
    """The real number that this is, if any. `True` and `"2"` are not numbers."""
    if isinstance(value, Real | Decimal) and not _is_bool(value):
        with suppress(Exception):
            return float(value)
    return None


def flag_in(value: object) -> bool | None:
    """Whether this is on or off, if either. 1 and 0 will do."""
    return bool(value) if _is_bool(value) or number_in(value) in (0, 1) else None


def shown(value: object) -> str:
    """A value for use inside a message, even one that Python cannot print, such as 10**5000."""
    if isinstance(value, str):
        return quoted(value)
    with suppress(Exception):
        if len(text := printable(reprlib.repr(value))) <= _LONGEST_SHOWN:
            return text
    return f"this {printable(type(value).__name__)}"


def _is_bool(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")

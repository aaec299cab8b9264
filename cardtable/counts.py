"""A card count to and from text."""

import re

from cardtable.errors import InputError
from cardtable.text import quoted, tidy_number

_COUNT = re.compile(r"([+-]?)\s*(\d{1,4})(?:[.,]0*)?")


def parse_count(text: str) -> int:
    """A whole number as people type it: `+3`, `3`, `-2`, `−2`."""
    typed = tidy_number(text)
    found = _COUNT.fullmatch(typed)
    if found is None:
        problem = f"{quoted(typed)} is not a whole number." if typed else "Type your count first."
        raise InputError(f"{problem} Try +3, 0 or -2.")
    return int(found[1] + found[2])


def signed_count(count: float, places: int = 0) -> str:
    """`+3`, `-1.5`, and zero with no sign."""
    return f"{count:+.{places}f}" if round(count, places) else f"{0:.{places}f}"

"""Text as people type and save it, and how to show it back safely."""

import codecs
import unicodedata
from collections.abc import Iterable

from cardtable.common.errors import InputError

MAX_LINE_BYTES = 4096
_QUOTE_LIMIT = 40
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_DASHES = str.maketrans(dict.fromkeys("−–—‒‐", "-"))


def tidy(text: str) -> str:
    """Fold full-width forms, dashes and odd spaces to plain ones, and drop invisible marks."""
    if len(text.encode(errors="replace")) > MAX_LINE_BYTES:
        raise InputError("That line is longer than the limit of 4 KiB.")
    if not text.isascii():
        text = "".join(
            char
            for char in unicodedata.normalize("NFKC", text).translate(_DASHES)
            if char not in _VARIATION_SELECTORS and unicodedata.category(char) != "Cf"
        )
    return text.strip()


def tidy_number(text: str) -> str:
    """`tidy`, except where a raised or circled digit would pass for a plain one: 10³ is not 103."""
    tidied = tidy(text)
    return text.strip() if any(c.isnumeric() and not c.isdecimal() for c in text) else tidied


def printable(text: str) -> str:
    """Spell out control characters, so that no text can send the terminal a command."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """A user's text, shortened and in quotes, for use inside a message."""
    shortened = text if len(text) <= _QUOTE_LIMIT else text[: _QUOTE_LIMIT - 3] + "..."
    return f'"{printable(shortened)}"'


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def series(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *earlier, last = words
    return f"{', '.join(earlier)} {joiner} {last}" if earlier else last


def percent(share: float, places: int) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    step = 10 ** -(places + 2)
    share = round(share, 12)
    if share in (0, 1):
        return f"{share:.0%}"
    if not step / 2 < share < 1 - step / 2:
        return f"<{step:.{places}%}" if share < step else f">{1 - step:.{places}%}"
    return f"{share:.{places}%}"


def encoding_of(start: bytes) -> str:
    """The codec for a text file that begins with these bytes."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 without a byte-order mark shows itself by the zero half of each ASCII letter.
    # The first character may be a suit symbol, so the second is looked at too.
    if (zero := start.find(b"\0", 0, 4)) >= 0:
        return "utf-16-le" if zero % 2 else "utf-16-be"
    return "utf-8-sig"

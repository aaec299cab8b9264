"""Text as people type and save it, and how to show it back safely."""

import math
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cardtable.common.errors import InputError

MAX_LINE_BYTES = 4096
# With every encoding to choose from, one accented name is too little to go by. Any bytes at all
# are Mac Roman, so one of these always fits.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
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


class Decoded(NamedTuple):
    """A file's text, and the encoding that would write it back as it was."""

    text: str
    encoding: str


def decoded(content: bytes) -> Decoded:
    """A file's bytes as text, in whichever usual encoding they are."""
    from charset_normalizer import from_bytes  # Slow to import, and most starts read no file.

    # The library scores suit symbols, a euro sign and some names as noise. So no score rules an
    # encoding out, and its ranking yields to a byte-order mark, then UTF-8, then the encoding that
    # goes with the line ends. Zero bytes are the sign of UTF-16, which it ranks well.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    legacy = "mac_roman" if content.count(b"\r") > content.count(b"\n") else "cp1252"
    favour = {} if 0 in content else {"utf_8": 2, legacy: 1}
    found = max(matches, key=lambda match: (match.bom, favour.get(match.encoding, 0)))
    has_mark = found.bom and found.encoding == "utf_8"
    return Decoded(str(found), "utf_8_sig" if has_mark else found.encoding)

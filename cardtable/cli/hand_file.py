"""A file of poker hands, one a line, as editors and spreadsheets save it."""

import io
import re
import sys
from contextlib import closing
from pathlib import Path

from cardtable.cli.progress import with_progress
from cardtable.errors import InputError
from cardtable.notation import parse_cards
from cardtable.poker.hands import Hand, evaluate
from cardtable.text import MAX_LINE_BYTES, encoding_of, printable, quoted, tidy

STANDARD_INPUT = "-"
MAX_LINES = 1_000_000

# Longer than any hand without padding.
_USUAL_LINE = 100
# Quotes only ever surround cards, and Ctrl-Z ends some Windows files.
_WRAPPING = re.compile("[\"'“”‘’„\x1a]")
_HEADING = re.compile(r"sep=.?|(?:(?:card|hand)s?(?:[ _]?\d)?[\s,;]*)+", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{4}")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_hands(path: str) -> list[Hand]:
    source = "standard input" if path == STANDARD_INPUT else quoted(Path(path).name or path)
    try:
        with _opened(path) as file:
            lines = _lines(file, source)
    except OSError as error:
        raise InputError(f'Cannot read "{printable(path)}": {error.strerror}.') from None
    with closing(with_progress(lines, "Reading", "lines")) as counted:
        found = [_hand_on(line, number, source) for number, line in enumerate(counted, 1)]
    if hands := [hand for hand in found if hand]:
        return hands
    raise InputError(f"There are no hands in {source}.")


def _opened(path: str) -> io.BufferedReader:
    if path != STANDARD_INPUT:
        return Path(path).expanduser().open("rb")
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _lines(file: io.BufferedReader, source: str) -> list[str]:
    """Every line is taken in before any is ranked, so a file past a limit is refused quickly."""
    start = file.peek()
    if start.startswith(_WORKBOOKS):
        raise InputError(f"{source} is a workbook or an archive. Save it as CSV or plain text.")
    encoding = encoding_of(start)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    lines: list[str] = []
    with io.TextIOWrapper(file, encoding, errors) as text:
        while line := text.readline(MAX_LINE_BYTES + 1):
            if len(lines) == MAX_LINES:
                raise InputError(
                    f"There are more than the limit of {MAX_LINES:,} lines in {source}."
                )
            if len(line) > _USUAL_LINE and not _hand_on(line, len(lines) + 1, source):
                # Checking long lines now keeps some other, huge file from filling the memory.
                line = ""
            lines.append(line)
    return lines


def _hand_on(line: str, number: int, source: str) -> Hand | None:
    """None for a blank line, a comment, an empty row or the column headings."""
    if _NOT_UTF8.search(line):
        line = line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
    try:
        text = _WRAPPING.sub(" ", tidy(line.removesuffix("\n")).partition("#")[0]).strip()
        cards = () if _HEADING.fullmatch(text) else parse_cards(text)
        return evaluate(cards) if cards else None
    except InputError as error:
        may_be_title = number == 1 and len(line) <= _USUAL_LINE and _WORD.search(line)
        hint = " If the line is a title or headings, start it with #." if may_be_title else ""
        raise InputError(f"Line {number} of {source}: {error}{hint}") from None

"""Opens a file of poker hands, as editors and spreadsheets save it."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from cardtable.cli.progress import with_progress
from cardtable.common.errors import InputError
from cardtable.common.text import MAX_LINE_BYTES, encoding_of, printable, quoted, tidy
from cardtable.poker.reading.row import Row
from cardtable.poker.reading.sheet import Sheet

STANDARD_INPUT = "-"
MAX_LINES = 1_000_000

# Longer than any hand without padding.
_USUAL_LINE = 100
_TRIAL_LINES = 1000
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_rows(path: str) -> list[Row]:
    """The file's lines that hold hands. A line that cannot be read is refused by its number."""
    source = source_name(path)
    try:
        with _opened(path) as file:
            lines = _lines(file, source)
    except OSError as error:
        raise InputError(f'Cannot read "{printable(path)}": {error.strerror}.') from None
    with closing(with_progress(range(len(lines)), "Reading", "lines")) as counted:
        if rows := list(_rows(Sheet(lines), counted, source)):
            return rows
    raise InputError(f"There are no hands in {source}. A hand is written like AS KS 10h 9d 2c.")


def source_name(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else quoted(Path(path).name or path)


def _opened(path: str) -> io.BufferedReader:
    if path != STANDARD_INPUT:
        return Path(path).open("rb")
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
    long_lines = 0
    with io.TextIOWrapper(file, encoding, errors) as text:
        while line := text.readline(MAX_LINE_BYTES + 1):
            if len(lines) == MAX_LINES:
                raise InputError(
                    f"There are more than the limit of {MAX_LINES:,} lines in {source}."
                )
            line = line.removesuffix("\n")
            if _NOT_UTF8.search(line):
                line = line.encode(errors="surrogateescape").decode("cp1252", errors="replace")
            if len(line) > _USUAL_LINE:
                line = _shortened(line, len(lines) + 1, source)
                long_lines += 1
                if long_lines == 2 * _TRIAL_LINES:
                    # A trial keeps some other, huge file from filling the memory.
                    list(_rows(Sheet(lines), range(len(lines) - _TRIAL_LINES), source))
            lines.append(line)
    return lines


def _shortened(line: str, number: int, source: str) -> str:
    """A long line, or nothing if it is only a comment or padding."""
    try:
        return line if tidy(line).partition("#")[0] else ""
    except InputError as error:
        raise _on_line(number, source, error) from None


def _rows(sheet: Sheet, places: Iterable[int], source: str) -> Iterator[Row]:
    for at in places:
        try:
            entries = sheet.hands_on(at)
        except InputError as error:
            raise _on_line(at + 1, source, error) from None
        if entries:
            yield Row(at + 1, entries)


def _on_line(number: int, source: str, error: InputError) -> InputError:
    return InputError(f"Line {number} of {source}: {error}")

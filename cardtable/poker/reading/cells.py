"""Cuts lines into cells, as spreadsheets and people part them."""

import csv
import re
import unicodedata
from collections.abc import Sequence

from cardtable.common.text import tidy
from cardtable.poker.reading.words import QUOTES, cards_in, meant_as_hand

_DELIMITERS = "\t;,|"
_PLAIN_MARKS = str.maketrans("，；｜：＃﹟\0", ",;|:##\ufffd", "\ufeff\u200b\x1a")
_QUOTED = re.compile(r'"[^"]*"')
_OPEN_CELL = re.compile(r'(?:^|[\t;,])"([^"]+)$')
_REMARK = re.compile(r"(?<!\w)#(?:\s+(?![\s\d])|$)")
_WORD = re.compile(r"[^\s,;]+")
_MOST_LINES_IN_A_CELL = 20


def without_comment(line: str) -> str:
    """The line up to its comment. The `#` of `Player #1` or `Hand #,Cards` starts none."""
    line = unicodedata.normalize("NFC", line).translate(_PLAIN_MARKS).strip(" ")
    at = line.find("#")
    while at >= 0:
        words = _WORD.findall(QUOTES.sub(" ", tidy(line[:at])))
        if not words or cards_in(words[-1]) or _REMARK.match(line, at):
            return line[:at].rstrip()
        at = line.find("#", at + 1)
    return line


def delimiter_of(line: str) -> str | None:
    """A tab outranks a semicolon, and that a comma, which may be in a name or a number."""
    bare = _QUOTED.sub("", line) if '"' in line else line
    return next((mark for mark in _DELIMITERS if mark in bare), None)


def cells_of(line: str, delimiter: str | None) -> list[str]:
    """The cells, less any empty ones at the end. With no delimiter they are the words."""
    if '"' in line:
        rows = csv.reader([line.strip(" ")], delimiter=delimiter or " ", skipinitialspace=True)
        cells = [cell.strip() for cell in next(rows)]
    else:
        cells = [cell.strip() for cell in line.split(delimiter)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def with_cells_rejoined(lines: Sequence[str]) -> list[str]:
    """Puts a quoted cell with line breaks in it on its first line. Lines keep their numbers."""
    joined = list(lines)
    for at, line in enumerate(joined):
        if '"' in line and line.count('"') % 2 and "#" not in line:
            _rejoin(joined, at)
    return joined


def _rejoin(lines: list[str], first: int) -> None:
    if not (opened := _OPEN_CELL.search(lines[first])) or not _is_prose(opened[1]):
        return
    cell = opened[1]
    for last in range(first + 1, min(len(lines), first + _MOST_LINES_IN_A_CELL)):
        inside, closed, _ = lines[last].replace('""', "").partition('"')
        cell += " " + inside
        # A stray quote must not swallow the hands below it.
        if meant_as_hand(cell) or (closed and not lines[last].count('"') % 2):
            return
        if closed:
            whole = " ".join(lines[first : last + 1])
            lines[first : last + 1] = [whole] + [""] * (last - first)
            return


def _is_prose(text: str) -> bool:
    return any(map(str.isalpha, text)) and not cards_in(text)

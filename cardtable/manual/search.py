"""Finds words in the manual's text."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cardtable.manual import DEVELOPER_PAGES, PAGES, Section, sections_of

_LEAST_LETTERS = 3
_SHORT_TERM = re.compile(r"[^\W\d]\d")  # Such as N0.
_MOST_LEAD = 16
_LINK = re.compile(r"\[([^]]*)]\([^)]*\)")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_MARKS = re.compile(r"^```.*|^[-|: ]+$|`|\*\*", re.MULTILINE)
_BLOCK_START = re.compile(r"\n\n+|\n(?=\||    )|\n(?:-|\d+\.) ")
_SENTENCE_END = re.compile(r"(?<=\w\.) (?=[A-Z])")


class Finding(NamedTuple):
    """A section that has every word asked for, with a line of plain text to show where."""

    section: Section
    snippet: str


class _Entry(NamedTuple):
    """A section made ready to search. `terms` are its heading and what it sets in bold."""

    section: Section
    terms: str
    passages: list[str]
    text: str


def search(query: str) -> list[Finding]:
    """Sections that explain the words, in reading order; then the rest, by how often they come.

    The player's pages all come first. A word may be just begun: "insur" finds "insurance".
    """
    words = query.split()
    if len("".join(words)) < _LEAST_LETTERS and not _SHORT_TERM.fullmatch("".join(words)):
        return []
    patterns = [word_pattern([word]) for word in words]
    ranked = []
    for section, terms, passages, text in _index():
        if all(pattern.search(text) for pattern in patterns):
            passage = min(passages, key=lambda each: _distance(each, patterns))
            missing, _ = _distance(passage, patterns)
            explains = all(pattern.search(terms) for pattern in patterns)
            mentions = min(len(pattern.findall(text)) for pattern in patterns)
            rank = (
                section.page in DEVELOPER_PAGES,
                not explains,
                list(PAGES).index(section.page) if explains else missing,
                -mentions,
            )
            ranked.append((rank, Finding(section, _snippet(passage, word_pattern(words)))))
    return [finding for _, finding in sorted(ranked, key=lambda each: each[0])]


def word_pattern(words: Sequence[str]) -> re.Pattern[str]:
    """Matches any of them at the start of a word, in either case."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, words))})", re.IGNORECASE)


@cache
def _index() -> list[_Entry]:
    return [_entry(section) for page in PAGES for section in sections_of(page)]


def _entry(section: Section) -> _Entry:
    terms = "\n".join([section.heading, *_BOLD.findall(section.markdown)])
    passages = list(_passages(section)) or [section.heading]
    return _Entry(section, terms, passages, "\n".join([section.heading, *passages]))


def _passages(section: Section) -> Iterator[str]:
    """Each paragraph, item, command and row of a table, on one line and without its Markdown."""
    body = _MARKS.sub("", _LINK.sub(r"\1", section.markdown.partition("\n")[2]))
    for block in _BLOCK_START.split(body):
        text = " ".join(block.split())
        if text.startswith("|"):
            first, *others = (cell.strip() for cell in text.strip("|").split("|"))
            yield ": ".join(filter(None, [first, "; ".join(others)]))
        elif text:
            yield text


def _distance(passage: str, patterns: Sequence[re.Pattern[str]]) -> tuple[int, bool]:
    """How many of the words it lacks, and whether it opens with something else."""
    starts = [found.start() for pattern in patterns if (found := pattern.search(passage))]
    return len(patterns) - len(starts), 0 not in starts


def _snippet(passage: str, pattern: re.Pattern[str]) -> str:
    """From the start of the word's sentence, or later if a narrow list would then not show it."""
    word = found.start() if (found := pattern.search(passage)) else 0
    sentence = max((end.end() for end in _SENTENCE_END.finditer(passage, 0, word + 1)), default=0)
    if word - sentence <= _MOST_LEAD:
        return passage[sentence:]
    space = passage.find(" ", word - _MOST_LEAD, word)
    return "…" + passage[word if space < 0 else space + 1 :]

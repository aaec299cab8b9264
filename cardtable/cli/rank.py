"""`cardtable rank`: poker hands, typed or read from files, named and sorted."""

import glob
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

import click

from cardtable.cards.notation import parse_cards
from cardtable.cli.options import json_option, seed_option
from cardtable.cli.output import current_output, on_terminal
from cardtable.cli.poker import names_for, ranked_lines, rejoined, showdown_lines
from cardtable.cli.progress import with_progress
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import InputError
from cardtable.common.text import MAX_LINE_BYTES, decoded, printable, quoted
from cardtable.poker.hand_files import Row, read_hands
from cardtable.poker.hands import MAX_DEALT_HANDS, PokerHand, Ranked, deal_hands, evaluate, ranked
from cardtable.poker.showdowns import Entry, Showdown
from cardtable.reports.poker import rank_json

MAX_LINES = 1_000_000

_STANDARD_INPUT = "-"
_BLOCK_BYTES = 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@click.command("rank")
@click.argument("typed", metavar="[HAND]...", nargs=-1)
@click.option(
    "--file",
    "paths",
    multiple=True,
    type=click.Path(readable=False, allow_dash=True),
    metavar="PATH",
    help="A hand or a showdown a line; - is standard input.",
)
@click.option("--deal", "count", type=int, metavar="N", help="Deal N hands of five, 1 to 10.")
@click.option("--jokers", is_flag=True, help="Deal from a deck with its two jokers.")
@seed_option
@json_option
def command(
    typed: tuple[str, ...],
    paths: tuple[str, ...],
    count: int | None,
    jokers: bool,
    seed: str | None,
    as_json: bool,
) -> None:
    """Name poker hands and sort them, best first.

    A hand is 5 to 7 cards, and its best five play. Jokers (JK) are wild. Tied hands share a
    place, marked =. With no hands given, ten are dealt.

    A file may have labels, titles, headings and notes, and # starts a comment. Hands on one
    line, parted by | or vs, are a showdown.

    \b
    Examples:
      cardtable rank "Ks Kh 4d 4c As" "9h 8h 7h JK 5h"
      cardtable rank --file hands.csv --json
      cardtable rank --deal 6 --jokers
    """
    entries: list[Entry]
    showdowns: list[Showdown] = []
    if not (typed or paths):
        count = MAX_DEALT_HANDS if count is None else count
        dealt = deal_hands(count, fresh_seed() if seed is None else seed, jokers=jokers)
        entries = list(map(Entry, dealt))
    elif count is None:
        entries, showdowns = _given_hands(typed, paths)
    else:
        raise InputError("Give hands to rank, or --deal, but not both.")
    if as_json:
        _print_json(entries, showdowns)
    else:
        _print_lines(entries, showdowns)


def _given_hands(typed: Sequence[str], paths: Sequence[str]) -> tuple[list[Entry], list[Showdown]]:
    paths = [file for path in paths for file in _files_named(path)]
    if _STANDARD_INPUT in typed:
        paths = [*paths, _STANDARD_INPUT]
    texts = rejoined([text for text in typed if text != _STANDARD_INPUT])
    # Without quotes, the shell hands over one hand as a card an argument.
    if texts and all(map(_is_one_card, texts)):
        texts = [" ".join(texts)]
    entries = [Entry(_typed_hand(text, number)) for number, text in enumerate(texts, 1)]
    showdowns = []
    for path in paths:
        source = f" of {_source_name(path)}" if len(paths) > 1 else ""
        for row in read_rows(path):
            entries += row.entries
            if len(row.entries) > 1:
                showdowns.append(Showdown(f"Line {row.line}{source}", row.entries))
    return entries, showdowns


def _is_one_card(text: str) -> bool:
    try:
        return len(parse_cards(text)) == 1
    except InputError:
        return len(text.strip()) <= len("10h")


def _typed_hand(text: str, number: int) -> PokerHand:
    try:
        return evaluate(parse_cards(text))
    except InputError as error:
        raise InputError(f"Hand {number}, {quoted(text)}: {error}") from None


def _files_named(name: str) -> list[str]:
    """The files that a name means, where the shell has left that to the program.

    A name that matches nothing is kept, so that opening it says what is missing.
    """
    if name == _STANDARD_INPUT or os.path.lexists(name):
        return [name]
    # Unlike Path's, this expanduser leaves an unknown "~name" as it is.
    name = os.path.expanduser(name)  # noqa: PTH111
    if sys.platform == "win32":
        name = os.path.expandvars(name)
        return _wildcard_matches(name) or [name]
    return [name]


def _wildcard_matches(pattern: str) -> list[str]:
    """Only * and ? are wild on Windows, where "hands [1].csv" is an everyday name."""
    found = glob.glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207 - may be absolute
    return sorted((path for path in found if Path(path).is_file()), key=str.casefold)


def _source_name(path: str) -> str:
    return "standard input" if path == _STANDARD_INPUT else quoted(Path(path).name or path)


def read_rows(path: str) -> list[Row]:
    """The file's lines that hold hands. Its limits are checked before any is ranked."""
    source = _source_name(path)
    content = _content(path, source)
    if content.startswith(_WORKBOOKS):
        raise InputError(f"{source} is a workbook or an archive. Save it as CSV or plain text.")
    text = decoded(content).text
    lines = re.split(r"\r\n?|\n", text.removesuffix("\n").removesuffix("\r"))
    _check_line_count(len(lines), source)
    for number, line in enumerate(lines, 1):
        if len(line.encode()) > MAX_LINE_BYTES:
            raise _too_long(number, source)
    with closing(with_progress(lines, "Reading", "lines")) as counted:
        if rows := read_hands(counted, source):
            return rows
    raise InputError(f"There are no hands in {source}. A hand is written like AS KS 10h 9d 2c.")


def _content(path: str, source: str) -> bytes:
    """The file's bytes, in blocks, so that an endless one is refused as it passes a limit."""
    if path == _STANDARD_INPUT and sys.stdin is None:
        raise InputError("Standard input is closed.")
    blocks, lines = [], 0
    try:
        with click.open_file(path, "rb") as file:
            while block := file.read(_BLOCK_BYTES):
                blocks.append(block)
                lines += (ends := max(block.count(b"\n"), block.count(b"\r")))
                _check_line_count(lines, source)
                if len(block) == _BLOCK_BYTES and not ends:
                    raise _too_long(lines + 1, source)
    except OSError as error:
        raise InputError(f'Cannot read "{printable(path)}": {error.strerror}.') from None
    return b"".join(blocks)


def _check_line_count(lines: int, source: str) -> None:
    if lines > MAX_LINES:
        raise InputError(f"There are more than the limit of {MAX_LINES:,} lines in {source}.")


def _too_long(line: int, source: str) -> InputError:
    return InputError(f"Line {line} of {source} is longer than the limit of 4 KiB.")


def _standings(hands: Sequence[PokerHand]) -> Iterable[Ranked]:
    # On a terminal the hands going by are the progress, and a bar would cut across them.
    return ranked(hands) if on_terminal() else with_progress(ranked(hands), "Writing", "hands")


def _print_json(entries: Sequence[Entry], showdowns: Sequence[Showdown]) -> None:
    standings = _standings([entry.hand for entry in entries])
    for piece in rank_json(standings, [entry.label for entry in entries], showdowns):
        print(piece, end="")
    print()


def _print_lines(entries: Sequence[Entry], showdowns: Sequence[Showdown]) -> None:
    out = current_output()
    if len(entries) > sum(len(showdown.entries) for showdown in showdowns):
        hands = [entry.hand for entry in entries]
        names = names_for([entry.label for entry in entries], "Hand")
        for line in ranked_lines(out, _standings(hands), hands, names):
            print(line)
        if showdowns:
            print()
    if showdowns:
        for line in showdown_lines(out, showdowns):
            print(line)

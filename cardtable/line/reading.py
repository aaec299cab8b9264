"""Standard input as lines, and what a line asks for."""

import contextlib
import io
import json
import sys
from collections.abc import Iterator
from enum import Enum, auto

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetSideBets
from cardtable.blackjack.betting import parse_bet
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.side_bets import parse_side_bet
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import AmountError, InputError
from cardtable.common.money import Cents, dollars, parse_amount
from cardtable.common.text import MAX_LINE_BYTES, quoted, series, tidy_number


class Request(Enum):
    """A line that is neither a bet nor a play."""

    HINT = auto()
    TABLE = auto()
    HELP = auto()
    QUIT = auto()
    GIVE_UP = auto()
    GIVE_UP_NOW = auto()


SHORTCUTS = {
    Play.HIT: "h",
    Play.STAND: "s",
    Play.DOUBLE: "d",
    Play.SPLIT: "p",
    Play.SURRENDER: "r",
    Play.YES: "y",
    Play.NO: "n",
}
_WORDS: dict[str, Play | Request] = {
    **{play.value: play for play in Play},
    **{letter: play for play, letter in SHORTCUTS.items()},
    "hint": Request.HINT,
    **dict.fromkeys(("t", "table", "repeat", "look"), Request.TABLE),
    **dict.fromkeys(("help", "?"), Request.HELP),
    **dict.fromkeys(("q", "quit", "exit"), Request.QUIT),
    **dict.fromkeys(("give up", "give-up", "giveup"), Request.GIVE_UP),
    "give up now": Request.GIVE_UP_NOW,
}


def input_lines() -> Iterator[str]:
    """Each line of standard input, as it arrives.

    One over the limit comes cut short, but still over it, and its rest is dropped.
    """
    stdin = sys.stdin
    if not isinstance(stdin, io.TextIOWrapper) or not isinstance(stdin.buffer, io.BufferedReader):
        return
    # Reading fails when the terminal has gone, which is one more way for input to end.
    with contextlib.suppress(OSError):
        if not (start := stdin.buffer.peek(2)):
            return
        # One stray zero byte is a bad line, not a sign of UTF-16.
        sample = start if start.count(0) * 3 > len(start) > 3 else start.replace(b"\0", b"")
        stdin.reconfigure(encoding=json.detect_encoding(sample), errors="replace", newline=None)
        while line := stdin.readline(MAX_LINE_BYTES + 1):
            yield line.removesuffix("\n")
            while len(line) > MAX_LINE_BYTES and not line.endswith("\n"):
                line = stdin.readline(MAX_LINE_BYTES + 1)


def understand(line: str, view: TableView, fixed_bet: Cents | None = None) -> Action | Request:
    """What a line asks for. Whether an action is legal is left to the game."""
    typed = tidy_number(line)
    word = " ".join(typed.lower().split())
    is_betting = view.phase is Phase.BET
    if fixed_bet and (word == "deal" or (is_betting and word == "d")):
        return Bet(fixed_bet)
    if word in _WORDS:
        return _WORDS[word]
    if fixed_bet and is_betting and typed:
        raise InputError(f"The bet here is always {dollars(fixed_bet)}. Type deal.")
    if word.startswith("bankroll"):
        if not (amount := typed[len("bankroll") :].strip()):
            raise InputError("Say how much, as in: bankroll 500")
        return SetBankroll(parse_amount(amount))
    if word.partition(" ")[0] == "side":
        return SetSideBets(parse_side_bet(typed[len("side") :], view.side_stakes))
    if word.startswith("bet "):
        return parse_bet(typed[len("bet ") :], view)
    if is_betting:
        return parse_bet(typed, view) if typed else Request.QUIT
    with contextlib.suppress(AmountError):
        return parse_bet(typed, view)
    refused = f"{quoted(typed)} is not a play. " if typed else ""
    raise InputError(f"{refused}Type {series(legal_plays(view), 'or')}.")

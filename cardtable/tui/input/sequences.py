"""Cuts the bytes from a terminal into whole keys, reports and pastes, however they were split."""

import codecs
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

# A slow link can put this long between the Esc of an arrow key and the rest of it.
ESCAPE_SECONDS = 0.2
_SEQUENCE_SECONDS = 0.6
_LONGEST_PASTE = 2**16

_ESC = b"\x1b"
_INTRODUCERS = (b"[", b"O")
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_TOKEN = re.compile(
    rb"""
    (?P<text> [^\x1b]+ )
    | (?P<old_mouse> \x1b\[M ... )
    | (?P<unfinished> \x1b (?: \[M .{0,2} | \[\[ | \[ [0-?]* \$? | O \d* )? \Z )
    | (?P<sequence> \x1b (?: \[\[ [A-E] | \[ \d+ \$ | \[ [0-?]* \$? [@-Z^-~] | O \d* [@-~] ) )
    | (?P<escape> \x1b )
    """,
    re.VERBOSE | re.DOTALL,
)
_LATE_REST = re.compile(rb"[\[O][A-DFH]\Z|\[<?\d[\d;]*[~uA-DFHMm]\Z")


class Kind(Enum):
    TEXT = auto()
    SEQUENCE = auto()
    PASTE = auto()
    ESCAPE = auto()
    ESCAPE_OR_ALT = auto()


class Piece(NamedTuple):
    kind: Kind
    text: str = ""


class InputSplitter:
    """Holds back an unfinished sequence. After `patience` seconds of silence, call `give_up`."""

    def __init__(self, encoding: str) -> None:
        self._decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        self._held = b""
        self._gave_up_escape = False

    @property
    def patience(self) -> float | None:
        if self._gave_up_escape or self._held == _ESC:
            return ESCAPE_SECONDS
        return _SEQUENCE_SECONDS if self._held else None

    def feed(self, data: bytes) -> Iterator[Piece]:
        if self._gave_up_escape:
            # What comes just after may be the rest of it, and must then not be typed.
            data, self._held = self._held + data, b""
            if data in _INTRODUCERS:
                self._held = data
                return
            if _LATE_REST.match(data):
                data = _ESC + data
        yield from self._split(data)

    def give_up(self) -> Iterator[Piece]:
        held, self._held = self._held, b""
        self._gave_up_escape = held == _ESC
        if held == _ESC:
            yield Piece(Kind.ESCAPE)
        elif held in _INTRODUCERS:
            yield Piece(Kind.TEXT, held.decode())
        elif held.startswith(_PASTE_START):
            yield Piece(Kind.PASTE, self._decode(held.removeprefix(_PASTE_START)))
        elif held[1:] in _INTRODUCERS:
            yield from (Piece(Kind.ESCAPE_OR_ALT), Piece(Kind.TEXT, held[1:].decode()))

    def _split(self, data: bytes) -> Iterator[Piece]:
        came_alone = self._held == _ESC
        data, self._held, self._gave_up_escape, at = self._held + data, b"", False, 0
        while token := _TOKEN.match(data, at):
            if token[0] == _PASTE_START:
                end = data.find(_PASTE_END, at)
                if end < 0:
                    self._held = _shortened(data[at:])
                    return
                yield Piece(Kind.PASTE, self._decode(data[token.end() : end]))
                at = end + len(_PASTE_END)
                continue
            match token.lastgroup:
                case "text":
                    yield Piece(Kind.TEXT, self._decode(token[0]))
                case "sequence":
                    yield Piece(Kind.SEQUENCE, token[0].decode())
                case "unfinished":
                    self._held = token[0]
                case "escape":
                    is_alone = (came_alone and at == 0) or data.startswith(_ESC, token.end())
                    yield Piece(Kind.ESCAPE if is_alone else Kind.ESCAPE_OR_ALT)
            at = token.end()


def _shortened(paste: bytes) -> bytes:
    """Its last bytes stay, since they may be the start of its end."""
    if len(paste) <= _LONGEST_PASTE + len(_PASTE_END):
        return paste
    return paste[:_LONGEST_PASTE] + paste[-len(_PASTE_END) :]

"""Cuts the bytes from a terminal into whole keys, replies and pastes, however they were split.

The grammar is ECMA-48's. Each opener and ST is Esc and a character, or else one C1 control.

    sequence    CSI or SS3, then parameters and intermediates, then a final character
    escape      Esc, then intermediates, then a final character
    string      OSC, DCS, APC or PM, then text, then ST; or SOS, then anything, then ST

`_is_whole`, `_ends_string` and the old mouse report are where real terminals depart from it.

Alt and a key can open any of these, so a short pause ends each, and Ctrl-C is heard through all.
"""

import codecs
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

# A slow link can put this long between the Esc of an arrow key and the rest of it.
ESCAPE_SECONDS = 0.2
# And this long between two bursts of a reply or a paste.
_BURST_SECONDS = 0.6
_LONGEST_BODY = 2**16

_ESC, _BEL, _CAN, _SUB, _ST = "\x1b", "\x07", "\x18", "\x1a", "\x9c"
_CTRL_C = "\x03"
_CSI, _SS3, _OSC, _SOS = "[", "O", "]", "X"
_STRING_OPENERS = (_OSC, "P", "_", "^", _SOS)
_OPENERS = (_CSI, _SS3, *_STRING_OPENERS)
_C1_OPENERS = {chr(ord(opener) + 0x40): opener for opener in _OPENERS}
_INTERMEDIATES = tuple(map(chr, range(0x20, 0x30)))
_PASTE_START, _PASTE_ENDS = "\x1b[200~", ("\x1b[201~", "\x9b201~")
_OLD_MOUSE_START, _OLD_MOUSE_BYTES = "\x1b[M", 3
# A byte that is no character is dropped, unless it is a C1 control.
_UNDECODED = {0xDC00 + byte: byte if byte < 0xA0 else None for byte in range(0x80, 0x100)}
_LATE_REST = re.compile(rb"[\[O][A-DFH]\Z|\[\d[\d;]*[~uA-DFH]\Z|\[[<>?]\d|\]\d+;")
# One character of any encoding, perhaps with Alt, or a key such as an arrow.
_ONE_KEY = re.compile(rb"\x1b?(?:[\0-\x7f]|[\x80-\xff]{1,4})|\x1b[\[O](?!200~)[\[\d;:]*[$A-Z^u~]")


class Kind(Enum):
    TEXT = auto()
    SEQUENCE = auto()
    STRING = auto()
    PASTE = auto()
    ESCAPE = auto()
    ESCAPE_OR_ALT = auto()


class Piece(NamedTuple):
    """A sequence or a string is spelt with Esc, however it came. A string is without its end."""

    kind: Kind
    text: str = ""


class _State(Enum):
    TEXT = auto()
    ESCAPE = auto()
    SEQUENCE = auto()
    STRING = auto()
    ESCAPE_IN_STRING = auto()
    OLD_MOUSE = auto()
    PASTE = auto()


class InputSplitter:
    """Holds back an unfinished piece. After `patience` seconds of silence, call `give_up`."""

    def __init__(self, encoding: str) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
        self._state = _State.TEXT
        self._opener = ""
        self._body: list[str] = []
        self._escape_if_typed: Kind | None = None
        self._follows_pause = False
        self._heard_one_key = False
        self._after_escape: bytes | None = None
        self._typed_opener = b""

    @property
    def patience(self) -> float | None:
        if self._state is _State.TEXT:
            half_a_character, _ = self._decoder.getstate()
            return ESCAPE_SECONDS if half_a_character or self._after_escape is not None else None
        is_just_opened = not self._body and self._state is not _State.PASTE
        may_be_typing = self._heard_one_key or is_just_opened or self._state is _State.ESCAPE
        return ESCAPE_SECONDS if may_be_typing else _BURST_SECONDS

    def feed(self, data: bytes) -> Iterator[Piece]:
        self._follows_pause = True
        self._heard_one_key = bool(_ONE_KEY.fullmatch(data))
        for byte in self._rejoined(data):
            if chr(byte) == _CTRL_C and self._would_swallow_ctrl_c:
                # What is open stays so, or the rest of a reply would be typed.
                yield Piece(Kind.TEXT, _CTRL_C)
            elif self._state is _State.OLD_MOUSE:
                self._in_old_mouse(byte)
            else:
                for character in self._decoder.decode(bytes([byte])).translate(_UNDECODED):
                    yield from self._step(character)
                    self._follows_pause = False

    def give_up(self) -> Iterator[Piece]:
        self._decoder.reset()
        held, self._after_escape = self._after_escape, None
        if held:
            yield Piece(Kind.TEXT, held.decode())
        elif self._state is _State.ESCAPE:
            self._after_escape = b""
            yield Piece(Kind.ESCAPE)
        elif self._state is _State.PASTE:
            yield Piece(Kind.PASTE, "".join(self._body))
        elif self._state in (_State.SEQUENCE, _State.STRING):
            self._typed_opener = b"" if self._body else self._opener.encode()
            yield from self._opener_as_keys()
        self._state = _State.TEXT

    @property
    def _would_swallow_ctrl_c(self) -> bool:
        """One that comes in the midst of pasted text was pasted, and not pressed."""
        if self._state is _State.PASTE:
            return self._heard_one_key
        return self._state not in (_State.TEXT, _State.ESCAPE)

    def _rejoined(self, data: bytes) -> bytes:
        """What comes after an Esc or an opener that was given up on may yet be the rest of it."""
        opener, self._typed_opener = self._typed_opener, b""
        if opener and not self._heard_one_key and _LATE_REST.match(opener + data):
            return _ESC.encode() + opener + data
        if self._after_escape is None:
            return data
        data, self._after_escape = self._after_escape + data, None
        if data in (b"[", b"O"):
            self._after_escape = data
            return b""
        return _ESC.encode() + data if _LATE_REST.match(data) else data

    def _step(self, character: str) -> Iterator[Piece]:
        match self._state:
            case _State.TEXT:
                return self._in_text(character)
            case _State.ESCAPE:
                return self._in_escape(character)
            case _State.SEQUENCE:
                return self._in_sequence(character)
            case _State.PASTE:
                return self._in_paste(character)
            case _:
                return self._in_string(character)

    def _in_text(self, character: str) -> Iterator[Piece]:
        self._state = _State.TEXT
        if character == _ESC:
            self._state = _State.ESCAPE
        elif character in _C1_OPENERS:
            self._open(_C1_OPENERS[character], escape_if_typed=None)
        elif not "\x80" <= character <= "\x9f":
            yield Piece(Kind.TEXT, character)

    def _in_escape(self, character: str) -> Iterator[Piece]:
        is_alone = self._follows_pause or character == _ESC
        escape = Kind.ESCAPE if is_alone else Kind.ESCAPE_OR_ALT
        if character in _OPENERS or character in _INTERMEDIATES:
            self._open(character, escape_if_typed=escape)
        elif character == "\\":
            self._state = _State.TEXT
        else:
            yield Piece(escape)
            yield from self._in_text(character)

    def _in_sequence(self, character: str) -> Iterator[Piece]:
        if not " " <= character <= "~":
            yield from self._opener_as_keys()
            self._state = _State.TEXT
            # Digits have gone with it, so an Enter here would stake some other bet.
            if not self._body or character == _ESC or character in _C1_OPENERS:
                yield from self._in_text(character)
            return
        self._keep(character)
        if not _is_whole(self._opener, self._body):
            return
        if self._text == _PASTE_START:
            self._state, self._body = _State.PASTE, []
        elif self._text == _OLD_MOUSE_START:
            self._state, self._body = _State.OLD_MOUSE, []
        else:
            self._state = _State.TEXT
            if self._opener not in _INTERMEDIATES:
                yield Piece(Kind.SEQUENCE, self._text)

    def _in_string(self, character: str) -> Iterator[Piece]:
        follows_escape = self._state is _State.ESCAPE_IN_STRING
        if follows_escape and (character == "\\" or self._opener != _SOS):
            yield Piece(Kind.STRING, self._text)
            yield from self._in_escape(character)
        elif character == _ESC:
            self._state = _State.ESCAPE_IN_STRING
        elif _ends_string(self._opener, character):
            self._state = _State.TEXT
            yield Piece(Kind.STRING, self._text)
        else:
            self._state = _State.STRING
            self._keep(character)

    def _in_paste(self, character: str) -> Iterator[Piece]:
        self._keep(character)
        for end in _PASTE_ENDS if character == "~" else ():
            if self._body[-len(end) :] == list(end):
                self._state = _State.TEXT
                yield Piece(Kind.PASTE, "".join(self._body[: -len(end)]))

    def _in_old_mouse(self, byte: int) -> None:
        """Its button and place are raw bytes, which may not be characters. It is dropped."""
        self._keep(chr(byte))
        if len(self._body) == _OLD_MOUSE_BYTES:
            self._state = _State.TEXT

    def _open(self, opener: str, *, escape_if_typed: Kind | None) -> None:
        self._state = _State.STRING if opener in _STRING_OPENERS else _State.SEQUENCE
        self._opener, self._body, self._escape_if_typed = opener, [], escape_if_typed

    def _opener_as_keys(self) -> Iterator[Piece]:
        """An opener that leads to nothing was typed. Half a reply is never typed."""
        if self._escape_if_typed and not self._body:
            yield from (Piece(self._escape_if_typed), Piece(Kind.TEXT, self._opener))

    def _keep(self, character: str) -> None:
        """Past the limit, the last few characters still stay: they may be a paste's end."""
        self._body.append(character)
        if len(self._body) > _LONGEST_BODY + len(_PASTE_ENDS[0]):
            del self._body[_LONGEST_BODY]

    @property
    def _text(self) -> str:
        return _ESC + self._opener + "".join(self._body)


def _ends_string(opener: str, character: str) -> bool:
    """Besides ST, xterm ends an OSC with BEL, and DEC's terminals cancel with CAN or SUB."""
    if character == _BEL:
        return opener == _OSC
    return character == _ST or (character in (_CAN, _SUB) and opener != _SOS)


def _is_whole(opener: str, body: list[str]) -> bool:
    """Whether a sequence has had its final character."""
    first, last = body[0], body[-1]
    if opener in _INTERMEDIATES:
        return last not in _INTERMEDIATES
    if opener == _CSI and first == "<":
        # A mouse report from VS Code can have NaN for a number.
        return last in "Mm"
    if opener == _CSI and body == ["["]:
        # The Linux console's F1 to F5 have a letter still to come.
        return False
    if last == "$":
        # This ends rxvt's shifted keys, which have one number. A mode report has two.
        return first.isdigit() and ";" not in body
    return last >= "@"

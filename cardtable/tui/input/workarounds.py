"""The only use of Textual's private API: a POSIX driver that reads the terminal more carefully.

Textual's own reading has these faults, and a test for each fails when it changes:

- One byte that is not UTF-8 ends the app.
- A mouse report in the old format can hold such a byte, and its other bytes then arrive as keys.
- Esc followed at once by another key is taken for Alt, and the Esc is lost.
- A sequence that it does not know, or whose bytes come slowly, is typed out as keys.
- A key report with a number that it does not expect ends the app.
"""

import os
import select
import sys
import time
from collections.abc import Iterable

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from cardtable.tui.input.keys import ESCAPE_OR_ALT
from cardtable.tui.input.sequences import InputSplitter, Kind, Piece

_POLL_SECONDS = 0.1
_LONGEST_SEQUENCE = 32
_FOCUS_REPORT = "\x1b[I"


class CarefulDriver(LinuxDriver):
    """Gives Textual's parser only whole sequences, so that it never has to guess."""

    def run_input_thread(self) -> None:
        splitter, reader = InputSplitter(sys.stdin.encoding), PieceReader()
        heard = time.monotonic()
        while not self.exit_event.is_set():
            pieces: Iterable[Piece] = ()
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := os.read(self.fileno, 4096)):
                    return
                pieces, heard = splitter.feed(data), time.monotonic()
            elif splitter.patience and time.monotonic() - heard >= splitter.patience:
                pieces, heard = splitter.give_up(), time.monotonic()
            for piece in pieces:
                for message in reader.read(piece):
                    self.process_message(message)


class PieceReader:
    """Turns each piece of input into Textual's messages, or into none if it means nothing."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def read(self, piece: Piece) -> list[Message]:
        match piece.kind:
            case Kind.ESCAPE:
                return [events.Key("escape", None)]
            case Kind.ESCAPE_OR_ALT:
                return [events.Key(ESCAPE_OR_ALT, None)]
            case Kind.PASTE:
                return [events.Paste(piece.text)]
            case Kind.TEXT:
                return list(self._parser.feed(piece.text)) if piece.text else []
            case Kind.SEQUENCE:
                return self._sequence(piece.text) if len(piece.text) <= _LONGEST_SEQUENCE else []

    def _sequence(self, text: str) -> list[Message]:
        try:
            messages = list(self._parser.feed(text))
        except (ValueError, OverflowError):
            self._parser = XTermParser()
            return []
        if not messages:
            # The parser is waiting for more. A report that it knows makes it let go.
            list(self._parser.feed(_FOCUS_REPORT))
        return messages

"""The only use of Textual's private API: a POSIX driver that reads the terminal more carefully.

Textual's own reading has these faults, and a test for each fails when it changes:

- One byte that is not UTF-8 ends the app.
- A mouse report in the old format can hold such a byte, and its other bytes then arrive as keys.
- Esc followed at once by another key is taken for Alt, and the Esc is lost.
- A sequence that it does not know, or whose bytes come slowly, is typed out as keys.
- A report with a number that it does not expect ends the app.
- The mouse's Back and Forward buttons are taken for the left and the middle one.

It also draws nothing after a stop from outside, and spins on a terminal that has gone.
The driver is also the one place that sees every reply, every frame and every way out, so it
carries the pictures.
"""

import asyncio
import os
import re
import select
import signal
import time
from collections.abc import Iterable
from typing import Any

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from cardtable.tui.terminal.app import InputApp
from cardtable.tui.terminal.environment import terminal_encoding
from cardtable.tui.terminal.graphics import is_reply
from cardtable.tui.terminal.key_names import ESCAPE_OR_ALT, is_foreign_letter
from cardtable.tui.terminal.sequences import InputSplitter, Kind, Piece
from cardtable.tui.terminal.suspending import follow_job_signals, wait_for_foreground

_POLL_SECONDS = 0.1
_LONGEST_SEQUENCE = 32
_FOCUS_REPORT = "\x1b[I"
# In place of Textual's flags for kitty's key reports: the same, and 4 for the US layout's key.
_ASK_FOR_US_KEYS = "\x1b[<u\x1b[>29u"
# The key, its shifted form, the US key, the modifiers and the text.
_KEY_REPORT = re.compile(r"\x1b\[(\d+):\d*(?::(\d+))?(?:;(\d*))?((?:;[\d:]*)?u)")
_CTRL = 4
_MOUSE_REPORT = re.compile(r"\x1b\[<(?P<button>\d+);")
_FIRST_EXTRA_BUTTON = 128


class CarefulDriver(LinuxDriver):
    """Gives Textual's parser only whole sequences, so that it never has to guess."""

    def __init__(self, app: InputApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._graphics = app.graphics
        self._call_soon = asyncio.get_running_loop().call_soon_threadsafe
        follow_job_signals(app)

    def start_application_mode(self) -> None:
        wait_for_foreground()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if not constants.DISABLE_KITTY_KEY:
            self.write(_ASK_FOR_US_KEYS)
        self._graphics.open(super().write)

    def stop_application_mode(self) -> None:
        self._graphics.close()
        super().stop_application_mode()

    def write(self, data: str) -> None:
        super().write(self._graphics.cleared(data))

    def run_input_thread(self) -> None:
        splitter, reader = InputSplitter(terminal_encoding()), PieceReader()
        heard = time.monotonic()
        while not self.exit_event.is_set():
            pieces: Iterable[Piece] = ()
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := self._read()):
                    # Not every terminal that closes sends this itself.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                pieces, heard = splitter.feed(data), time.monotonic()
            elif splitter.patience and time.monotonic() - heard >= splitter.patience:
                pieces, heard = splitter.give_up(), time.monotonic()
            for piece in pieces:
                if piece.kind in (Kind.STRING, Kind.SEQUENCE) and is_reply(piece.text):
                    self._call_soon(self._graphics.hear, piece.text)
                for message in reader.read(piece):
                    self.process_message(message)

    def _read(self) -> bytes:
        """Nothing, if the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""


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
                return list(self._parser.feed(piece.text))
            case Kind.SEQUENCE if len(piece.text) <= _LONGEST_SEQUENCE:
                return self._sequence(piece.text)
            case _:
                return []

    def _sequence(self, text: str) -> list[Message]:
        if (mouse := _MOUSE_REPORT.match(text)) and int(mouse["button"]) >= _FIRST_EXTRA_BUTTON:
            return []
        try:
            messages = list(self._parser.feed(_with_one_key(text)))
        except (ValueError, ArithmeticError):
            self._parser = XTermParser()
            return []
        if not messages:
            # The parser is waiting for more. A report that it knows makes it let go.
            list(self._parser.feed(_FOCUS_REPORT))
        return messages


def _with_one_key(text: str) -> str:
    """Textual reads one code. With Ctrl, a letter of another script is the US key in its place."""
    if not (report := _KEY_REPORT.fullmatch(text)):
        return text
    key, us_key, modifiers, rest = report.groups()
    if us_key and (int(modifiers or 1) - 1) & _CTRL and is_foreign_letter(chr(int(key))):
        key = us_key
    return f"\x1b[{key};{modifiers or ''}{rest}"

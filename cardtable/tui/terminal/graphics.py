"""Finds out whether the terminal can draw pictures, and lets them show through the felt."""

import asyncio
import contextlib
import os
import re
import struct
import sys
from collections.abc import Callable

from textual.geometry import Size

from cardtable.settings import PictureMode
from cardtable.tui.terminal.placing import Placer

_ASK_NAME = "\x1b[>q"
# Some terminals that do not know this one print it.
_ASK_GRAPHICS = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
_CAN_DRAW = "\x1b_Gi=31;OK"
# Every terminal answers this one, and so shows that no other answer is coming.
_ASK_ATTRIBUTES = "\x1b[c"
_ATTRIBUTES = re.compile(r"\x1b\[\?[\d;]*c")
# Others can draw too, but put pictures over the text. So does kitty before 0.28.
_KNOWN_NAME = re.compile(r"\x1bP>\|(kitty(?!\(0\.(1\d|2[0-7])\.)|ghostty|Konsole)")
_PATIENCE_SECONDS = 0.25


def is_reply(text: str) -> bool:
    """Whether it is one that `Graphics` listens for."""
    return bool(text.startswith(_CAN_DRAW) or _KNOWN_NAME.match(text) or _ATTRIBUTES.match(text))


class Graphics:
    """The driver opens and closes it, and hands it replies from among the keys."""

    def __init__(self, on_answer: Callable[[], object]) -> None:
        self.placer = Placer()
        self.see_through: set[str] = set()
        """Backgrounds, as SGR codes, that are sent as the terminal's own."""
        self._on_answer = on_answer
        self._write: Callable[[str], None] | None = None
        self._is_known = self._can_draw = False
        self._asked: set[str] = set()
        self._unanswered = 0
        self._answered = asyncio.Event()

    @property
    def cell(self) -> Size:
        """In pixels, which zooming changes. It has no area if nothing can be drawn now."""
        if sys.platform != "win32" and self._write:
            import fcntl
            import termios

            with contextlib.suppress(OSError):
                size = fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8))
                rows, columns, across, down = struct.unpack("4H", size)
                return Size(across // max(1, columns), down // max(1, rows))
        return Size()

    def open(self, write: Callable[[str], None]) -> None:
        self._write = write

    def close(self) -> None:
        """The shell is about to have the terminal, so it must be left with no picture."""
        self.send(self.placer.clear())
        self._write = None

    def allows(self, mode: PictureMode) -> bool:
        is_trusted = mode is PictureMode.ON or (mode is PictureMode.AUTO and self._is_known)
        return is_trusted and self._can_draw

    def ask(self, mode: PictureMode) -> None:
        """Whatever `allows` needs to know."""
        # tmux would take the question about graphics for a new title.
        if mode is PictureMode.ON and "TMUX" in os.environ:
            mode = PictureMode.AUTO
        if mode is not PictureMode.OFF and self.cell.area:
            self._ask(_ASK_GRAPHICS if mode is PictureMode.ON else _ASK_NAME)

    async def wait_for_answers(self) -> None:
        """Not for long. One that comes later is still heard."""
        with contextlib.suppress(TimeoutError):
            if self._unanswered:
                await asyncio.wait_for(self._answered.wait(), _PATIENCE_SECONDS)

    def hear(self, reply: str) -> None:
        if _KNOWN_NAME.match(reply):
            self._is_known = True
            self._ask(_ASK_GRAPHICS)
        elif reply.startswith(_CAN_DRAW):
            self._can_draw = True
        elif self._unanswered and _ATTRIBUTES.fullmatch(reply):
            self._unanswered -= 1
            if not self._unanswered:
                self._answered.set()
                self._on_answer()

    def send(self, commands: str) -> None:
        """As one update, which leaves the cursor where it was."""
        if commands and self._write:
            self._write(f"\x1b[?2026h\x1b7{commands}\x1b8\x1b[?2026l")

    def cleared(self, output: str) -> str:
        """Pictures lie under every cell but those with the terminal's own background."""
        for code in self.see_through:
            output = output.replace(f"{code}m", "49m")
        return output

    def _ask(self, question: str) -> None:
        if self._write and question not in self._asked:
            self._asked.add(question)
            self._unanswered += 1
            self._write(question + _ASK_ATTRIBUTES)

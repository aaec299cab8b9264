"""A pseudo-terminal that answers as a named terminal does, and keeps the pictures it is sent."""

import base64
import io
import re
import struct
import sys
import time
from typing import NamedTuple

from PIL import Image

from tests.support.terminal import ForkedTerm, Term

if sys.platform != "win32":
    import fcntl
    import termios


class Kind(NamedTuple):
    name: str | None
    draws: bool = True
    cell: tuple[int, int] = (8, 16)
    answers: bool = True


KITTY = Kind("kitty(0.41.1)")
_HEARD = re.compile(
    rb"(?:\x1b\[(?P<row>\d+);(?P<column>\d+)H)?\x1b_G(?P<keys>[^;\x1b]*);?(?P<data>[^\x1b]*)\x1b\\"
    rb"|\x1b\[(?P<question>>q|c)|(?P<leaving>\x1b\[\?1049l)"
)
_UNFINISHED = re.compile(rb"(?:\x1b\[\d+;\d+H)?(?:\x1b_[^\x1b]*\x1b?|\x1b(?:\[[0-?]*)?)?\Z")


class Shown(NamedTuple):
    """A placement. `size` is that of its crop, in pixels."""

    depth: int
    image: bytes
    x: int
    y: int
    size: tuple[int, int]
    is_stretched: bool


class Answering:
    """Fails on a placement that a real terminal would refuse without a word."""

    kind = KITTY

    def resize(self, cols, rows):
        self.vt.resize(rows, cols)
        across, down = self.kind.cell
        size = struct.pack("4H", rows, cols, cols * across, rows * down)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, size)

    def _be(self, kind):
        self.kind, self.images, self.placements = kind, {}, {}
        self.uploads, self.every_placement, self.left_behind = [], [], []
        self._unread, self._upload = b"", None

    @property
    def shown(self):
        """Lowest first."""
        return sorted(self.placements.values())

    def wait_until(self, condition, timeout=30):
        end = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < end, f"not so after {timeout}s on:\n{self.screen()}"
            self._pump(0.02)

    def _text_of(self, data):
        data = self._unread + data
        cut = _UNFINISHED.search(data, max(0, len(data) - 5000)).start()
        self._unread = data[cut:]
        return _HEARD.sub(self._hear, data[:cut])

    def _hear(self, heard):
        if heard["leaving"]:
            self.left_behind += self.images
            return heard[0]
        if heard["question"] == b"c":
            self._answer("\x1b[?62;22c")
        elif heard["question"] and self.kind.name:
            self._answer(f"\x1bP>|{self.kind.name}\x1b\\")
        elif heard["keys"]:
            self._obey(dict(pair.split("=") for pair in heard["keys"].decode().split(",")), heard)
        return b""

    def _answer(self, reply):
        if self.kind.answers:
            self.send(reply)

    def _obey(self, keys, heard):
        action, number = keys.get("a"), keys.get("i")
        if action == "q":
            if self.kind.draws:
                self._answer(f"\x1b_Gi={number};OK\x1b\\")
            return
        assert keys["q"] == "2"
        if action == "p":
            self._place(keys, int(heard["column"]) - 1, int(heard["row"]) - 1)
        elif action == "d" and "p" in keys:
            del self.placements[number, keys["p"]]
        elif action == "d":
            self.placements = {at: each for at, each in self.placements.items() if at[0] != number}
            if keys["d"] == "I":
                assert self.images.pop(number)[1] == (1, 1), "Konsole would keep this for ever"
        else:
            self._receive(keys, heard["data"])

    def _receive(self, keys, chunk):
        assert len(chunk) <= 4096
        first, text = self._upload or (keys, b"")
        self._upload = first, text + chunk
        if keys["m"] == "0":
            content, self._upload = base64.b64decode(text + chunk), None
            if first["f"] == "100":
                size = Image.open(io.BytesIO(content)).size
            else:
                size = int(first["s"]), int(first["v"])
            self.images[first["i"]] = content, size
            self.uploads.append(content)

    def _place(self, keys, column, row):
        content, (width, height) = self.images[keys["i"]]
        x, y, w, h, across, down, depth = (int(keys[each]) for each in "xywhXYz")
        assert 0 <= x < x + w <= width
        assert 0 <= y < y + h <= height
        assert min(column, row) >= 0
        corner = column * self.kind.cell[0] + across, row * self.kind.cell[1] + down
        shown = Shown(depth, content, *corner, (w, h), "c" in keys)
        self.placements[keys["i"], keys["p"]] = shown
        self.every_placement.append(shown)


class GraphicsTerm(Answering, ForkedTerm):
    """The program with these arguments."""

    def __init__(self, *args, kind=KITTY, **size):
        self._be(kind)
        super().__init__(*args, **size)


class GraphicsCommand(Answering, Term):
    """Any command line, in any environment."""

    def __init__(self, argv, *size, kind=KITTY, **options):
        self._be(kind)
        super().__init__(argv, *size, **options)

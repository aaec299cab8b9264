"""The table in pictures against the table in text, at 120x34 with seven seats.

The pseudo-terminal answers as kitty does, and draws nothing.
"""

import os
import select
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from cardtable.tui.terminal.placing import MOST_SPARE_PIXELS
from cardtable.tui.vector.drawing import MOST_BYTES_KEPT
from tests.benchmarks import screen
from tests.benchmarks.report import Figure, show
from tests.benchmarks.screen import CROWDED, STARTS, crowded_keys, repaint_seconds, start_seconds
from tests.support.graphics import KITTY, GraphicsCommand

SIZE = 120, 34
KIND = KITTY._replace(cell=(10, 20))
REPLIES = (
    (b"\x1b[>q", "\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62;c"),
    (b"a=q", "\x1b_Gi=31;OK\x1b\\\x1b[?62;c"),
    (b"Quit", ""),
)
# A picture, and then the end of the frame that it came in.
FIRST_PICTURES = ((b"f=100", ""), (b"\x1b8", ""))
in_text = partial(screen.opened, size=SIZE)


def new_term(argv, home):
    return GraphicsCommand(argv, *SIZE, kind=KIND, env={"CARDTABLE_HOME": str(home)})


def in_pictures(argv, home):
    """Read as raw bytes, since keeping the pictures would cost more than sending them."""
    term, seen = new_term(argv, home), b""
    for marker, reply in (*REPLIES, *FIRST_PICTURES):
        while marker not in seen:
            seen += os.read(term.fd, 1 << 16)
        seen = seen.partition(marker)[2]
        term.send(reply)
    term.settle = partial(drain, term)
    return term


def drain(term, quiet_seconds):
    while select.select([term.fd], [], [], quiet_seconds)[0]:
        os.read(term.fd, 1 << 16)


def words_seconds(term, key):
    """To the first words that answer a key, whatever pictures follow."""
    start = time.perf_counter()
    term.send(key)
    screen.read_until(term, b"\x1b[38;2;")
    seconds = time.perf_counter() - start
    drain(term, screen.QUIET_SECONDS)
    return seconds


def key_ratio(home, profile, seconds_of, keys):
    with (
        in_text([*CROWDED, "--profile", f"{profile} text"], home) as text,
        in_pictures([*CROWDED, "--profile", profile], home) as pictures,
    ):
        for term in (text, pictures):
            term.send("++")
            drain(term, 0.3)
        turns = [(seconds_of(text, key), seconds_of(pictures, key)) for key in keys]
    return ratio_of(turns)


def ratio_of(turns):
    text, pictures = (median(times) for times in zip(*turns, strict=True))
    return pictures / text


def held_after_resizing(home):
    """Megapixels that the terminal holds out of sight, and megabytes on disk."""
    with new_term([*CROWDED, "--screen", "deck"], home) as term:
        term.wait_for("Sorter")
        for columns in range(150, 210, 5):
            term.resize(columns, columns * 3 // 10)
            term.settle(1, timeout=60)
        in_sight = {number for number, _ in term.placements}
        spare = [size for number, (_, size) in term.images.items() if number not in in_sight]
        term.send("q")
        term.wait_exit()
    on_disk = sum(file.stat().st_size for file in (home / "picture-cache").iterdir())
    return sum(width * height for width, height in spare) / 1e6, on_disk / 2**20


def measure():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        cold_key = key_ratio(home, "cold", words_seconds, crowded_keys()[:24])
        key_ratio(home, "warming", repaint_seconds, crowded_keys())
        key = key_ratio(home, "warm", repaint_seconds, crowded_keys())
        start = ratio_of(
            [start_seconds(CROWDED, home, opened) for opened in (in_text, in_pictures)]
            for _ in range(STARTS)
        )
        screen.deals_in_motion(home, 3, 4, in_pictures)
        frame_rate, _, size = screen.deals_in_motion(home, 3, 4, in_pictures)
        spare, on_disk = held_after_resizing(home)
    return [
        Figure("A deal in motion: frames a second", frame_rate, "", 50, at_least=True),
        Figure("A deal in motion: size", size, "KB"),
        Figure("Start to the first pictures, against text", start, "x", 1.2),
        Figure("Key to the end of its repaint, against text", key, "x", 1.2),
        Figure("Key to its words with nothing drawn yet, against text", cold_key, "x", 1.2),
        Figure("Spare pictures in the terminal", spare, "Mpx", MOST_SPARE_PIXELS / 1e6),
        Figure("Pictures on disk", on_disk, "MB", MOST_BYTES_KEPT / 2**20),
    ]


if __name__ == "__main__":
    sys.exit(not show(measure()))

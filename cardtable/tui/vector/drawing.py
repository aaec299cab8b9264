"""Turns a subject into a PNG, and keeps the newest on disk so that each is drawn once."""

import contextlib
import gzip
import hashlib
import os
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from cardtable.tui.vector.svg import FOLDER, tag

MOST_BYTES_KEPT = 64 * 2**20


class Subject(Protocol):
    """A frozen dataclass whose fields settle all that it looks like."""

    def svg(self, width: int, height: int) -> str:
        """The elements that show it, in so many pixels."""


class Picture(NamedTuple):
    subject: Subject
    width: int
    height: int


def draw(picture: Picture) -> bytes:
    import resvg_py  # Only the worker needs it.

    subject, width, height = picture
    elements = subject.svg(width, height)
    svg = tag("svg", elements, xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


def draw_and_keep(picture: Picture, folder: Path) -> bytes:
    """A folder that cannot be written only means that it is drawn again next time."""
    png = draw(picture)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # For its checksum: a terminal shows nothing for a damaged picture, and does not say so.
        _file_of(picture, folder).write_bytes(gzip.compress(png, compresslevel=0))
        _drop_least_used(folder)
    return png


def is_kept(picture: Picture, folder: Path) -> bool:
    return os.access(_file_of(picture, folder), os.R_OK)


def kept(picture: Picture, folder: Path) -> bytes | None:
    file = _file_of(picture, folder)
    try:
        png = gzip.decompress(file.read_bytes())
        os.utime(file)
    except (OSError, EOFError, zlib.error):
        return None
    return png or None


def _file_of(picture: Picture, folder: Path) -> Path:
    name = hashlib.sha256(f"{_edition()} {picture}".encode()).hexdigest()[:32]
    return folder / f"{name}.png.gz"


@cache
def _edition() -> int:
    """Any change to the art gives every picture a new name."""
    files = sorted([*FOLDER.glob("*.py"), *FOLDER.glob("svg/*.svg")])
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


def _drop_least_used(folder: Path) -> None:
    files = [(file.stat(), file) for file in folder.glob("*.png.gz")]
    room = MOST_BYTES_KEPT
    for facts, file in sorted(files, key=lambda each: -each[0].st_mtime):
        if (room := room - facts.st_size) < 0:
            file.unlink()

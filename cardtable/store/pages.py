"""The few things read straight from SQLite's files, as its "Database File Format" lays them out."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HEADER_BYTES = 100
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8sI8xII")
_WAL_HEADER = struct.Struct(">8xI4x8s8x")
_FRAME_HEADER = struct.Struct(">II8s8x")
_SMALLEST_PAGE = 512


class Header(NamedTuple):
    """The start of a database file. It may be cut short, or be no such thing."""

    data: bytes

    @property
    def uses_wal(self) -> bool:
        return self.data[18:20] == b"\2\2"

    @property
    def commits(self) -> int:
        """Goes up by one with each commit, unless the file uses a write-ahead log."""
        return int.from_bytes(self.data[24:28])

    @property
    def version(self) -> int:
        return int.from_bytes(self.data[60:64], signed=True)

    @property
    def owner(self) -> int:
        return int.from_bytes(self.data[68:72], signed=True)

    @property
    def kind(self) -> tuple[bytes, int, int]:
        """What no ordinary commit changes: page size, journal mode, format and owner."""
        return self.data[:24], self.version, self.owner


class Page(NamedTuple):
    number: int
    data: bytes


class Frame(NamedTuple):
    """A page in a write-ahead log, and the offset at which it ends there."""

    page: Page
    ends_commit: bool
    end: int


def header_of(path: Path) -> Header:
    with path.open("rb") as file:
        return Header(file.read(HEADER_BYTES))


def found_in(path: Path, pages: list[Page]) -> set[int]:
    """The numbers of those pages that the file holds, byte for byte."""
    found = set()
    with path.open("rb") as file:
        for number, data in pages:
            file.seek((number - 1) * len(data))
            if file.read(len(data)) == data:
                found.add(number)
    return found


def journal_pages(journal: bytes) -> Iterator[Page]:
    """Each page as it was before the transaction."""
    start = 0
    while start + _JOURNAL_HEADER.size <= len(journal):
        magic, count, sector, size = _JOURNAL_HEADER.unpack_from(journal, start)
        if magic != _JOURNAL_MAGIC or size < _SMALLEST_PAGE or not sector:
            return
        first, record = start + sector, 4 + size + 4
        for at in range(first, len(journal) - record + 1, record)[:count]:
            if number := int.from_bytes(journal[at : at + 4]):
                yield Page(number, journal[at + 4 : at + 4 + size])
        start = -(-(first + count * record) // sector) * sector


def wal_frames(log: bytes) -> Iterator[Frame]:
    """Up to the remains of an earlier use of the same log, which have another salt."""
    if len(log) < _WAL_HEADER.size:
        return
    size, salt = _WAL_HEADER.unpack_from(log)
    length = _FRAME_HEADER.size + size
    for end in range(_WAL_HEADER.size + length, len(log) + 1, length):
        number, size_after_commit, its_salt = _FRAME_HEADER.unpack_from(log, end - length)
        if its_salt != salt or not number or size < _SMALLEST_PAGE:
            return
        yield Frame(Page(number, log[end - size : end]), size_after_commit > 0, end)

"""Whether a log belongs to a save from before format 8, which has no stamp to go by.

It is tried on a copy, and the result compared with the file. Nothing here changes either.
The layouts of the files are from SQLite's "Database File Format".
"""

import json
import shutil
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardtable.store.database import FILE_ALONE, connect
from cardtable.store.faults import FAULTS, is_damage
from cardtable.store.paths import is_there, lock_path

_HEADER_BYTES = 100
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
_JOURNAL_HEADER = struct.Struct(">8sI8xII")
_WAL_HEADER = struct.Struct(">8xI4x8s8x")
_FRAME_HEADER = struct.Struct(">II8s8x")
_SMALLEST_PAGE = 512
_ONLY_ADDED_TO = (
    *("rounds", "transfers", "shoes", "mistakes", "answers"),
    *("run_rounds", "sittings", "appraisals", "ramps"),
)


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


class _Page(NamedTuple):
    number: int
    data: bytes


class _Frame(NamedTuple):
    """A page in a write-ahead log, and the offset at which it ends there."""

    page: _Page
    ends_commit: bool
    end: int


class _Position(NamedTuple):
    """Where a save's game has got to."""

    revision: int = 0
    seed: str | None = None
    is_mid_round: bool = False
    rounds: int = 0
    state: object = None


def header_of(path: Path) -> Header:
    with path.open("rb") as file:
        return Header(file.read(_HEADER_BYTES))


@contextmanager
def trial(path: Path, log: Path, length: int | None = None) -> Iterator[sqlite3.Connection]:
    """A temporary copy of the file, with the log, or its first `length` bytes, applied."""
    with TemporaryDirectory(prefix="cardtable-") as folder:
        Path(folder, log.name).write_bytes(log.read_bytes()[:length])
        with closing(connect(shutil.copyfile(path, Path(folder, path.name)))) as copy:
            yield copy


def owns_journal(path: Path, journal: Path) -> bool:
    """A rollback journal holds the pages that an unfinished commit was about to overwrite."""
    pages = list(_journal_pages(journal.read_bytes()))
    now = header_of(path)
    before = next((Header(data) for number, data in pages if number == 1), now)
    if now.commits - before.commits not in (0, 1):
        return False
    with closing(connect(path, FILE_ALONE)) as file, trial(path, journal) as undone:
        alone, earlier = _if_sound(file), _if_sound(undone)
        if alone is None:
            return True  # It was cut short, and only the journal can mend it.
        if earlier is None or earlier.seed not in (None, alone.seed):
            return False
        # Two copies of one game, played apart. Only an upgrade rewrites what is already there.
        is_rival = earlier.revision == alone.revision and earlier != alone
        if before.version == now.version and (is_rival or not _keeps_all(undone, file)):
            return False
    # With every page overwritten the file is whole, whichever game wrote them.
    return bool(_found_in(path, pages) - {1})


def owns_wal(path: Path, log: Path) -> bool:
    """A write-ahead log, as format 2 kept, holds the commits that come after the file."""
    frames = list(_wal_frames(log.read_bytes()))
    with closing(connect(path, FILE_ALONE)) as file, trial(path, log) as merged:
        alone, later = _if_sound(file), _if_sound(merged)
        if alone is None:
            return True
        if later is None or not _keeps_all(file, merged):
            return False
        folded = _found_in(path, [frame.page for frame in frames])
        if not folded and _was_copied_over(path, log, merged):
            return False
        (game,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'game'").fetchone()
    end = _end_of_first_commit_to(game, frames)
    if game in folded or end is None or later == alone:
        return True
    with trial(path, log, end) as begun:
        first = _if_sound(begun)
    if first is None or first.revision != alone.revision + 1:
        return False
    # A seed is changed only between rounds.
    return alone.seed in (None, first.seed) or not first.is_mid_round


def _if_sound(sql: sqlite3.Connection) -> _Position | None:
    try:
        if sql.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return None
        position = _position(sql)
        for table in ("rounds", "replays"):
            found = sql.execute(f"SELECT count(*), coalesce(max(number), 0) FROM {table}")
            if found.fetchone() != (position.rounds, position.rounds):
                return None
        return None if sql.execute("PRAGMA foreign_key_check").fetchall() else position
    except FAULTS as error:
        if is_damage(error):
            return None
        raise


def _position(sql: sqlite3.Connection) -> _Position:
    row = sql.execute("SELECT revision, state, coalesce(open_round, 'null'), totals FROM game")
    for revision, *stored in row.fetchall():
        state, open_round, totals = map(json.loads, stored)
        rounds = totals["won"] + totals["lost"] + totals["pushed"]
        return _Position(revision, state["shoe"]["seed"], open_round is not None, rounds, state)
    return _Position()


def _keeps_all(earlier: sqlite3.Connection, later: sqlite3.Connection) -> bool:
    tables = {name for (name,) in earlier.execute("SELECT name FROM sqlite_master")}
    queries = (f"SELECT * FROM {table}" for table in _ONLY_ADDED_TO if table in tables)
    return all(set(earlier.execute(query)) <= set(later.execute(query)) for query in queries)


def _end_of_first_commit_to(number: int, frames: list[_Frame]) -> int | None:
    touched = False
    for frame in frames:
        touched |= frame.page.number == number
        if touched and frame.ends_commit:
            return frame.end
    return None


def _was_copied_over(path: Path, log: Path, merged: sqlite3.Connection) -> bool:
    """A backup from just before the log began is the log's own file, but for its date."""
    lock = lock_path(path)
    if not is_there(lock):
        return False
    (last_played,) = merged.execute(
        "SELECT coalesce(max(time), 0) + 1"
        " FROM (SELECT time FROM rounds UNION ALL SELECT time FROM transfers)"
    ).fetchone()
    locked, logged, written = (file.stat().st_mtime for file in (lock, log, path))
    # A lock file younger than the play shows that the whole folder was copied, in any order.
    return bool(locked < last_played and locked < logged < written)


def _found_in(path: Path, pages: list[_Page]) -> set[int]:
    """The numbers of those pages that the file holds, byte for byte."""
    found = set()
    with path.open("rb") as file:
        for number, data in pages:
            file.seek((number - 1) * len(data))
            if file.read(len(data)) == data:
                found.add(number)
    return found


def _journal_pages(journal: bytes) -> Iterator[_Page]:
    """Each page as it was before the transaction."""
    start = 0
    while start + _JOURNAL_HEADER.size <= len(journal):
        magic, count, sector, size = _JOURNAL_HEADER.unpack_from(journal, start)
        if magic != _JOURNAL_MAGIC or size < _SMALLEST_PAGE or not sector:
            return
        first, record = start + sector, 4 + size + 4
        for at in range(first, len(journal) - record + 1, record)[:count]:
            if number := int.from_bytes(journal[at : at + 4]):
                yield _Page(number, journal[at + 4 : at + 4 + size])
        start = -(-(first + count * record) // sector) * sector


def _wal_frames(log: bytes) -> Iterator[_Frame]:
    """Up to the remains of an earlier use of the same log, which have another salt."""
    if len(log) < _WAL_HEADER.size:
        return
    size, salt = _WAL_HEADER.unpack_from(log)
    length = _FRAME_HEADER.size + size
    for end in range(_WAL_HEADER.size + length, len(log) + 1, length):
        number, size_after_commit, its_salt = _FRAME_HEADER.unpack_from(log, end - length)
        if its_salt != salt or not number or size < _SMALLEST_PAGE:
            return
        yield _Frame(_Page(number, log[end - size : end]), size_after_commit > 0, end)

"""The logs that a killed game leaves beside its save, and whether they are that file's own.

SQLite goes by the name alone, and would apply a log to a backup that has since been copied there.
So each commit renews a stamp in the save: a random part, and the number that SQLite drew for
that commit's journal. A journal is the file's own if it holds the file's stamp, as it does until
the stamp's page is written, or else if the stamp holds the journal's number.
"""

import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cardtable.common.errors import SaveError
from cardtable.store import old_logs, schema
from cardtable.store.database import FILE_ALONE, connect, patiently
from cardtable.store.faults import cause_of, code_of, is_damage
from cardtable.store.paths import shown, unused, with_ending

_WAL, _JOURNAL, _WAL_INDEX = "-wal", "-journal", "-shm"
_STAMP = re.compile(rb"stamp [0-9a-f]{32} [0-9a-f]{8}")
# The stamp is the first table, so it lies within three pages of the largest size.
_STAMP_REACH = 3 * 2**16
# The "nonce" of SQLite's "Database File Format".
_JOURNAL_NUMBER = slice(12, 16)


def new_stamp(path: Path) -> bytes:
    """For the commit that is under way, once it has written something."""
    number = b""
    with suppress(FileNotFoundError), with_ending(path, _JOURNAL).open("rb") as journal:
        number = journal.read(_JOURNAL_NUMBER.stop)[_JOURNAL_NUMBER]
    return f"stamp {secrets.token_hex(16)} {number.hex():0>8}".encode()


def stamp_in(file: BinaryIO) -> bytes | None:
    """Read without SQLite, which would first apply any log, and cannot read a torn file."""
    file.seek(0)
    found = _STAMP.search(file.read(_STAMP_REACH))
    return found[0] if found else None


def unfinished_journal(path: Path) -> Path | None:
    """That of a commit which has begun to change the file, and is neither finished nor undone."""
    return journal if _is_live(journal := with_ending(path, _JOURNAL)) else None


class Logs(NamedTuple):
    """What lies beside the file at `path`. Nothing is changed until `clear_away`."""

    path: Path
    own: Path | None = None
    foreign: tuple[Path, ...] = ()

    @contextmanager
    def applied(self) -> Iterator[sqlite3.Connection]:
        """The save as it is with its own log, and no other."""
        if self.own is None:
            with closing(connect(self.path, FILE_ALONE)) as file:
                yield file
        else:
            with _blaming(self.own, self.path, "read"), old_logs.trial(self.path, self.own) as copy:
                yield copy

    def clear_away(self) -> None:
        """Once the file holds all that it needs. The caller has the profile's lock."""
        for log in self.foreign:
            with _blaming(log, self.path, "moved away, though it is from another copy of the save"):
                log.rename(unused(with_ending(log, ".from-another-save")))
        for ending in (_WAL, _JOURNAL, _WAL_INDEX):
            with _blaming(log := with_ending(self.path, ending), self.path, "removed"):
                log.unlink(missing_ok=True)


def logs_of_missing(path: Path) -> Logs:
    """Those of a save that was moved away are not the new one's."""
    return Logs(path, foreign=_live_logs(path))


def logs_beside(path: Path) -> Logs:
    logs = _live_logs(path)
    # Asking SQLite whether a commit is under way would open a write-ahead log.
    is_journal_alone = logs == (with_ending(path, _JOURNAL),)
    if is_journal_alone and not old_logs.header_of(path).uses_wal and not _is_abandoned(path):
        return Logs(path)
    own = next((log for log in logs if _is_own(log, path)), None)
    return Logs(path, own, tuple(log for log in logs if log != own))


def _is_own(log: Path, path: Path) -> bool:
    with _blaming(log, path, "checked"):
        with path.open("rb") as file:
            stamp = stamp_in(file)
        header, content = old_logs.header_of(path), log.read_bytes()
        is_old = stamp is None and 0 < header.version < schema.FIRST_STAMPED
        if log.name.endswith(_WAL):
            # Another program may have set a newer save to keep one, and left its stamp alone.
            is_after_file = stamp is None or set(_STAMP.findall(content)) <= {stamp}
            return header.uses_wal and (old_logs.owns_wal(path, log) if is_old else is_after_file)
        if is_old:
            return not _STAMP.search(content) and old_logs.owns_journal(path, log)
        number = content[_JOURNAL_NUMBER].hex().encode()
        # A file that has lost its stamp can only be mended by the journal.
        return stamp is None or stamp in content or stamp.endswith(number)


def _live_logs(path: Path) -> tuple[Path, ...]:
    return tuple(filter(_is_live, (with_ending(path, ending) for ending in (_WAL, _JOURNAL))))


def _is_live(log: Path) -> bool:
    """SQLite ignores a log that starts with a zero."""
    try:
        with log.open("rb") as file:
            return any(file.read(1))
    except FileNotFoundError:
        return False


def _is_abandoned(path: Path) -> bool:
    """A commit under way has a journal too. Read-only, SQLite tells which without acting on it."""
    try:
        with closing(connect(path, "mode=ro")) as connection:
            patiently(connection, "PRAGMA schema_version")
    except sqlite3.Error as error:
        if code_of(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return True
        if not is_damage(error):
            raise
    return False


@contextmanager
def _blaming(log: Path, path: Path, done: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(
            f"Cannot open {shown(path)}, because the log beside it, {shown(log)}, "
            f"could not be {done}: {cause_of(error, path)}."
        ) from error

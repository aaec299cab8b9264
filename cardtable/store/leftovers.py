"""The logs that a killed game can leave beside its save, and what is done with them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardtable.common.errors import SaveError
from cardtable.store.connecting import AS_IT_LIES, connect, patiently
from cardtable.store.faults import cause_of, code_of, is_damage
from cardtable.store.pages import header_of
from cardtable.store.paths import beside, shown, unused

_WAL, _JOURNAL, _WAL_INDEX = "-wal", "-journal", "-shm"
_HEADER_BYTES = 28


def left_beside(path: Path) -> list[Path]:
    """The logs that SQLite would apply on opening this file."""
    logs = [wal] if _is_filled_in(wal := beside(path, _WAL)) else []
    if _is_filled_in(journal := beside(path, _JOURNAL)) and (
        # Asking SQLite would open the write-ahead log.
        logs or header_of(path).uses_wal or _is_abandoned(path)
    ):
        logs.append(journal)
    return logs


def unspent_journal(path: Path) -> Path | None:
    """That of a commit which is under way, or has been neither finished nor undone."""
    return journal if _is_filled_in(journal := beside(path, _JOURNAL)) else None


class Leftovers:
    """Judges the logs, and changes nothing until `clear_away`."""

    def __init__(self, path: Path, logs: list[Path]) -> None:
        self._path = path
        self.needed: Path | None = None
        self._foreign: list[Path] = []
        self._spent: list[Path] = []
        for log in logs:
            from cardtable.store.kinship import Kinship, of_journal, of_wal  # Rarely needed.

            with _blaming(log, path, "checked"):
                kinship = (of_wal if log.name.endswith(_WAL) else of_journal)(path, log)
            if kinship is Kinship.SPENT:
                self._spent.append(log)
            elif kinship is Kinship.OWN and self.needed is None:
                self.needed = log
            else:
                self._foreign.append(log)

    @contextmanager
    def preview(self) -> Iterator[sqlite3.Connection]:
        """The save as it will be once the log that it needs has been applied."""
        if self.needed is None:
            with closing(connect(self._path, AS_IT_LIES)) as file:
                yield file
        else:
            from cardtable.store.kinship import trial

            with _blaming(self.needed, self._path, "read"), trial(self._path, self.needed) as copy:
                yield copy

    def clear_away(self) -> None:
        """Leaves the one file, with everything in it. The caller holds the profile's lock."""
        for log in self._foreign:
            _set_aside(log, self._path)
        for log in self._spent:
            with _blaming(log, self._path, "removed"):
                log.unlink()
        with (
            _blaming(self.needed or beside(self._path, _WAL), self._path, "applied"),
            closing(connect(self._path, "mode=rw")) as connection,
        ):
            patiently(connection, "PRAGMA journal_mode = DELETE")
        beside(self._path, _WAL_INDEX).unlink(missing_ok=True)


def set_all_aside(path: Path) -> None:
    """For a save that is not there: the logs of one that was moved away are not the new one's."""
    for log in (beside(path, _WAL), beside(path, _JOURNAL)):
        if _is_filled_in(log):
            _set_aside(log, path)
        log.unlink(missing_ok=True)
    beside(path, _WAL_INDEX).unlink(missing_ok=True)


def _set_aside(log: Path, path: Path) -> None:
    with _blaming(log, path, "moved away, though it is left from another copy of the save"):
        log.rename(unused(beside(log, ".from-another-save")))


def _is_filled_in(log: Path) -> bool:
    """A journal whose commit is over starts with zeros, and SQLite ignores it."""
    try:
        with log.open("rb") as file:
            return any(file.read(_HEADER_BYTES))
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
    except (sqlite3.Error, OSError) as error:
        raise SaveError(
            f"Cannot open {shown(path)}, because the log beside it, {shown(log)}, "
            f"could not be {done}: {cause_of(error, path)}."
        ) from error

"""Saves on disk, which notice being deleted, moved or replaced while they are open."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardtable.common.errors import SaveError
from cardtable.store.database import Database, transaction
from cardtable.store.faults import HalfWrittenSaveError, LostSaveError, cause_of
from cardtable.store.logs import new_stamp, stamp_in, unfinished_journal
from cardtable.store.paths import is_there, real, shown, unused

_CHANGED = "replaced, or changed by another program,"


class PlayedDatabase(Database):
    """The save of the game that holds the profile's `lock`. Nothing else writes to a save."""

    def __init__(
        self, connection: sqlite3.Connection, path: Path, lock: sqlite3.Connection
    ) -> None:
        super().__init__(connection, path)
        self._lock = lock
        # Kept open, since closing any handle on a file drops the process's POSIX locks on it.
        self._file = path.open("rb", buffering=0)
        # After a failed commit, the file may hold the stamp from before it or the one after.
        self._stamps = {stamp_in(self._file)}
        self._is_overwritten = False
        self._rescued: Path | None = None

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[None]:
        self._check_file()
        with transaction(self._connection, writes=writes):
            yield
            if writes:
                self._stamps.add(stamp := new_stamp(real(self.path)))
                self._connection.execute("UPDATE stamp SET stamp = ?", (stamp.decode(),))
        if writes:
            self._stamps = {stamp}

    def _close(self) -> None:
        # A game that ends unseen, with its terminal, still leaves its rescue copy.
        with suppress(LostSaveError, OSError):
            self._check_file()
        for held in (self._connection, self._file, self._lock):
            held.close()

    def _loss_while_unreadable(self) -> SaveError | None:
        """Reading first undoes a commit that was cut short, and that too can fail."""
        with suppress(OSError):
            if journal := unfinished_journal(real(self.path)):
                return HalfWrittenSaveError(self.path, journal)
        return None

    def _check_file(self) -> None:
        """Before SQLite touches it."""
        if self._file.closed:
            return
        held, is_name_taken = os.fstat(self._file.fileno()), is_there(self.path)
        if is_name_taken and os.path.samestat(held, self.path.stat()):
            self._is_overwritten = stamp_in(self._file) not in self._stamps
        elif not self._is_overwritten:
            how = "replaced" if is_name_taken else "moved" if held.st_nlink else "deleted"
            moved = "The file that was moved holds your game so far. Move it back to carry on."
            raise _lost(self.path, how, moved if held.st_nlink else self._rescue())
        if self._is_overwritten:
            advice = "Quit and start again to carry on from what it holds."
            raise _lost(self.path, _CHANGED, f"Nothing more is written to it. {advice}")

    def _rescue(self) -> str:
        """A file with no name left can be read until it is closed. Says how that went."""
        try:
            self._rescued = self._rescued or self._copy_out()
        except OSError as error:
            cause = cause_of(error, self.path)
            return f"Your game is not saved, and no copy could be made: {cause}."
        return (
            f"Your game so far is kept in {shown(self._rescued)}. "
            f"To carry on with it, quit and rename that to {shown(Path(self.path.name))}."
        )

    def _copy_out(self) -> Path:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        rescued = unused(self.path.with_suffix(".rescued"))
        self._file.seek(0)
        try:
            # As private as the save was.
            rescued.touch(stat.S_IMODE(os.fstat(self._file.fileno()).st_mode) | stat.S_IWUSR)
            with rescued.open("wb") as copy:
                shutil.copyfileobj(self._file, copy)
                copy.flush()
                os.fsync(copy.fileno())
        except OSError:
            rescued.unlink(missing_ok=True)
            raise
        return rescued


class ReadDatabase(Database):
    """A save that a game may be adding to. It stays the same save while its last round is there."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        super().__init__(connection, path)
        self._opened = path.stat()
        with transaction(connection):
            found = connection.execute("SELECT rowid, stamp FROM rounds ORDER BY 1 DESC LIMIT 1")
            self._last_round = found.fetchone()

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[None]:
        sql, last, again = self._connection, self._last_round, "Run the command again."
        if not is_there(self.path) or not os.path.samestat(self._opened, self.path.stat()):
            raise _lost(self.path, "deleted, moved or replaced", again)
        # SQLite would trust its cached pages over a copy that has had as many commits.
        sql.execute("PRAGMA shrink_memory")
        with transaction(sql, writes=writes):
            query = "SELECT * FROM rounds WHERE rowid = ? AND stamp = ?"
            if last and not sql.execute(query, last).fetchall():
                raise _lost(self.path, _CHANGED, again)
            yield


def _lost(path: Path, how: str, advice: str) -> LostSaveError:
    return LostSaveError(f"The save {shown(path)} was {how} while it was open. {advice}")

"""An open SQLite file: transactions that take turns with other processes, and plain refusals."""

import os
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from cardtable.common.errors import SaveError
from cardtable.store.faults import FAULTS, DamagedSaveError, LostSaveError, code_of, explained

FILE_ALONE = "mode=ro&immutable=1"
"""Takes no lock, and looks at no log beside the file."""

_PATIENCE_SECONDS = 5
_RETRY_SECONDS = 0.0005


class Database:
    """Decode inside a transaction, so that bad content is reported as damage.

    Keep each one short: a game in another process cannot commit until it ends.
    """

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        # A signal closes the save from another thread, which must wait for any commit.
        self._turn = threading.Lock()
        self._is_damaged = False

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._using(writes=False)

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of it is in the file, on disk, when the block ends, or none of it."""
        return self._using(writes=True)

    def loss(self) -> SaveError | None:
        """What has become of the file, if it does not hold what was written to it."""
        try:
            with self.reading():
                return None
        except (LostSaveError, DamagedSaveError) as fault:
            return fault
        except SaveError:
            return self._loss_while_unreadable()

    def close(self) -> None:
        with self._turn:
            self._close()

    def _close(self) -> None:
        self._connection.close()

    def _loss_while_unreadable(self) -> SaveError | None:
        """A file that is locked, or out of reach for now, has lost nothing."""
        return None

    def _transaction(self, *, writes: bool) -> AbstractContextManager[object]:
        return transaction(self._connection, writes=writes)

    @contextmanager
    def _using(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        with self._turn:
            if writes and self._is_damaged:
                raise DamagedSaveError(self.path)
            try:
                with self._transaction(writes=writes):
                    yield self._connection
            except FAULTS as error:
                fault = explained(error, self.path, "save to" if writes else "read")
                self._is_damaged |= isinstance(fault, DamagedSaveError)
                raise fault from error


def connect(path: Path | None, options: str = "mode=rwc") -> sqlite3.Connection:
    """In memory if there is no path. It never waits for a lock, except in `transaction`."""
    address = f"{address_of(path)}?{options}" if path else ":memory:"
    connection = sqlite3.connect(
        address, timeout=0, uri=True, isolation_level=None, check_same_thread=False
    )
    # On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def address_of(path: PurePath) -> str:
    """Unlike `as_uri`, keeps a UNC folder's host in the path, which is where SQLite wants it."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), "/:")


@contextmanager
def transaction(connection: sqlite3.Connection, *, writes: bool = False) -> Iterator[None]:
    """Holds the file's lock from the start, so that no statement inside finds it busy."""
    with _suspension_put_off():
        try:
            patiently(connection, "BEGIN IMMEDIATE" if writes else "BEGIN")
            patiently(connection, "PRAGMA schema_version")
            yield
            patiently(connection, "COMMIT")
        finally:
            with suppress(sqlite3.Error):
                connection.rollback()


def patiently(connection: sqlite3.Connection, statement: str) -> None:
    """SQLite's own waiting backs off to 100 ms, which misses the gaps between a game's commits."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            connection.execute(statement).fetchall()
            return
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)


@contextmanager
def _suspension_put_off() -> Iterator[None]:
    """A command stopped by Ctrl+Z with the lock in hand would shut out a game until resumed."""
    if (
        sys.platform == "win32"
        or threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGTSTP) is not signal.SIG_DFL
    ):
        yield
        return
    asked: list[int] = []
    signal.signal(signal.SIGTSTP, lambda number, _: asked.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        if asked:
            signal.raise_signal(signal.SIGTSTP)

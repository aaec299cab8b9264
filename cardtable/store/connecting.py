"""Connections to SQLite files, and taking turns with other processes on one."""

import os
import signal
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from cardtable.store.faults import code_of

AS_IT_LIES = "mode=ro&immutable=1"
"""Reads the file alone: no lock is taken, and no log beside it is looked at."""

_PATIENCE_SECONDS = 5
_RETRY_SECONDS = 0.0005


def address_of(path: PurePath) -> str:
    """Unlike `as_uri`, keeps a UNC folder's host in the path, which is where SQLite wants it."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), "/:")


def connect(path: Path | None, options: str = "mode=rwc") -> sqlite3.Connection:
    """In memory if there is no path. It never waits for a lock, except in `transaction`."""
    address = f"{address_of(path)}?{options}" if path else ":memory:"
    connection = sqlite3.connect(
        address, timeout=0, uri=True, isolation_level=None, check_same_thread=False
    )
    # On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def copy_in_memory(original: sqlite3.Connection) -> sqlite3.Connection:
    with transaction(original):
        original.backup(copy := connect(None))
    return copy


@contextmanager
def transaction(connection: sqlite3.Connection, *, writes: bool = False) -> Iterator[None]:
    """Holds the file's lock from the start, so that no statement inside finds it busy."""
    with suspension_put_off(), bare_transaction(connection, writes=writes):
        yield


@contextmanager
def bare_transaction(connection: sqlite3.Connection, *, writes: bool) -> Iterator[None]:
    """It leaves signals alone, so it can be ended on another thread."""
    try:
        patiently(connection, "BEGIN IMMEDIATE" if writes else "BEGIN")
        patiently(connection, "PRAGMA schema_version")
        yield
        commit(connection)
    finally:
        with suppress(sqlite3.Error):
            connection.rollback()


def commit(connection: sqlite3.Connection) -> None:
    """Unlike a statement, this needs the GIL only once, so it can run beside a busy thread."""
    _when_free(connection.commit)


def patiently(connection: sqlite3.Connection, statement: str) -> None:
    _when_free(lambda: connection.execute(statement).fetchall())


def _when_free(use_file: Callable[[], object]) -> None:
    """SQLite's own waiting backs off to 100 ms, which misses the gaps between a game's commits."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            use_file()
            return
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(_RETRY_SECONDS)


@contextmanager
def suspension_put_off() -> Iterator[None]:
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

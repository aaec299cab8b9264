"""Opening a save: lock it, make sure that it is ours and whole, and bring its format up to date."""

import os
import sqlite3
import stat
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from cardtable.common.errors import SaveError
from cardtable.common.text import quoted
from cardtable.store import schema
from cardtable.store.connecting import connect, copy_in_memory, patiently, transaction
from cardtable.store.database import Database
from cardtable.store.faults import DamagedSaveError, code_of, explained
from cardtable.store.leftovers import Leftovers, left_beside, set_all_aside
from cardtable.store.pages import header_of
from cardtable.store.paths import beside, is_there, lock_path, real, save_path, shown
from cardtable.store.watch import Watch

_LOCK_WAIT_SECONDS = 0.25
_CHECKED_BYTES = 2**20
# Blanking the journal is up to twice as quick as deleting it. `Database.close` does that.
# On Windows a blank one stays open, and a reader that tried to delete it would hold up the game.
_JOURNAL_MODE = "DELETE" if sys.platform == "win32" else "PERSIST"


def open_in_memory() -> Database:
    """An empty save that is gone when it is closed."""
    connection = connect(None)
    _migrate(connection)
    return Database(connection, Path("(in memory)"))


def open_to_play(profile: str) -> Database:
    """The profile's save, made if need be. No other copy can play it until this one is closed."""
    path = save_path(profile)
    try:
        with ExitStack() as on_failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = on_failure.enter_context(closing(_lock(path, profile)))
            if not is_there(path):
                _create(real(path))
            if not os.access(path, os.W_OK) or not os.access(real(path).parent, os.W_OK):
                raise PermissionError
            if leftovers := _leftovers(path):
                # A save that is refused must be left as it is, logs and all.
                with leftovers.preview() as preview:
                    _check(preview, path, leftovers.needed)
                leftovers.clear_away()
            connection = on_failure.enter_context(closing(_connect_checked(path)))
            with transaction(connection):
                version = schema.version_of(connection)
            if version < len(schema.STEPS):
                _back_up(connection, path.with_suffix(f".v{version}.backup"))
                _migrate(connection)
            with transaction(connection):
                watch = Watch(path, connection, playing=True)
            on_failure.pop_all()
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise explained(error, path, "save to") from error
    return Database(connection, path, watch, lock)


def open_to_read(profile: str) -> Database:
    """Takes no lock and makes no save. Writing works only where the file allows it.

    A save that needs upgrading or has a log beside it is read through a copy: without the lock,
    there is no telling that an older copy of the program is not playing it.
    """
    path = save_path(profile)
    try:
        if not is_there(path):
            return open_in_memory()
        if leftovers := _leftovers(path):
            with leftovers.preview() as preview:
                _check(preview, path, leftovers.needed)
                copy = copy_in_memory(preview)
        else:
            with ExitStack() as unless_kept:
                connection = unless_kept.enter_context(closing(_connect_checked(path)))
                with transaction(connection):
                    if schema.version_of(connection) == len(schema.STEPS):
                        watch = Watch(path, connection, playing=False)
                        unless_kept.pop_all()
                        return Database(connection, path, watch)
                copy = copy_in_memory(connection)
        _migrate(copy)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise explained(error, path, "read") from error
    return Database(copy, path)


def _lock(path: Path, profile: str) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and goes with the process that held it."""
    lock = connect(lock_path(path))
    try:
        lock.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if code_of(error) == sqlite3.SQLITE_BUSY:
            raise SaveError(
                f"The profile {quoted(profile)} is already open in another cardtable. "
                "Close that one, or play under another --profile."
            ) from None
        if code_of(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            damaged = shown(lock_path(path))
            raise SaveError(f"The lock file {damaged} is damaged. Delete it.") from None
        raise
    return lock


def _create(path: Path) -> None:
    set_all_aside(path)
    with closing(connect(None)) as empty:
        _migrate(empty)
        _back_up(empty, path)


def _back_up(connection: sqlite3.Connection, path: Path) -> None:
    """The copy gets its name only once it is whole."""
    draft = beside(path, "-draft")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft)) as copy, transaction(connection):
            copy.execute("PRAGMA journal_mode = OFF")
            connection.backup(copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection) -> None:
    with transaction(connection, writes=True):
        schema.migrate(connection)


def _leftovers(path: Path) -> Leftovers | None:
    """None if the file is alone, and set to stay so."""
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise DamagedSaveError(path, "is not a file")
    if found.st_size == 0:
        raise DamagedSaveError(path, "is empty")
    logs, header = left_beside(real(path)), header_of(path)
    if logs and header.owner == schema.APPLICATION_ID:
        # There is no judging the logs of a format that is not known.
        _refuse_newer(header.version, path)
    return Leftovers(real(path), logs) if logs or header.uses_wal else None


def _connect_checked(path: Path) -> sqlite3.Connection:
    """With a rollback journal, so that after each commit the one file holds everything."""
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(connect(real(path), "mode=rw")))
        _check(connection, path)
        patiently(connection, f"PRAGMA journal_mode = {_JOURNAL_MODE}")
        patiently(connection, "PRAGMA synchronous = FULL")
        # The file is then written, and readers kept waiting, only during the commit itself.
        patiently(connection, "PRAGMA cache_spill = OFF")
        on_failure.pop_all()
    return connection


def _check(connection: sqlite3.Connection, path: Path, log: Path | None = None) -> None:
    with transaction(connection):
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        version = schema.version_of(connection)
        if owner != schema.APPLICATION_ID or version < 1:
            raise DamagedSaveError(path, "is damaged or belongs to another program")
        _refuse_newer(version, path, log)
        # With a log applied, it has been checked in full already.
        if log is None and not _seems_whole(connection, path):
            raise DamagedSaveError(path)


def _refuse_newer(version: int, path: Path, log: Path | None = None) -> None:
    if version > len(schema.STEPS):
        with_log = f", with its log {shown(log)}," if log else ""
        raise SaveError(
            f"The save {shown(path)}{with_log} is from a newer version of cardtable, and has "
            "been left as it is. Upgrade cardtable, or use another --profile."
        )


def _seems_whole(connection: sqlite3.Connection, path: Path) -> bool:
    """In a large save, a bad page is found when it is read: a full check would slow every start."""
    size = path.stat().st_size
    # SQLite notices missing pages, but reads a cut one as ending in zeros.
    if size % connection.execute("PRAGMA page_size").fetchone()[0]:
        return False
    return size > _CHECKED_BYTES or connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]

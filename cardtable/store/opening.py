"""Opening a save: lock it, make sure that it is ours and whole, and bring its format up to date."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from cardtable.errors import SaveError
from cardtable.store import schema
from cardtable.store.database import Database
from cardtable.store.faults import DamagedSaveError, code_of, explained
from cardtable.store.paths import save_path, shown
from cardtable.text import quoted

_LOCK_WAIT_SECONDS = 0.25
_CHECKED_BYTES = 2**20
_CACHE_KIB = 256


def open_in_memory() -> Database:
    """An empty save that is gone when it is closed."""
    connection = _connect(None)
    _migrate(connection)
    return Database(connection, Path("(in memory)"))


def open_to_play(profile: str) -> Database:
    """The profile's save, made if need be. No other copy can play it until this one is closed."""
    path = save_path(profile)
    try:
        with ExitStack() as on_failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = on_failure.enter_context(closing(_lock(path, profile)))
            if not path.exists():
                _create(path.resolve())
            if not os.access(path, os.W_OK):
                raise PermissionError
            connection = on_failure.enter_context(closing(_connect_checked(path)))
            if (version := schema.version_of(connection)) < len(schema.STEPS):
                _back_up(connection, path.with_suffix(f".v{version}.backup"))
                _migrate(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            # A game only appends, so a larger cache would fill with pages never read again.
            connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            on_failure.pop_all()
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise explained(error, path, "save to") from error
    return Database(connection, path, lock)


def open_to_read(profile: str) -> Database:
    """Takes no lock and makes no save. Writing works only where the file allows it."""
    path = save_path(profile)
    try:
        if not path.exists():
            return open_in_memory()
        connection = _connect_as_able(path)
        if schema.version_of(connection) < len(schema.STEPS):
            # An older copy of the program may be playing this file, so only a copy is migrated.
            with closing(connection) as original:
                original.backup(connection := _connect(None))
            _migrate(connection)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise explained(error, path, "read") from error
    return Database(connection, path)


def _connect(path: Path | None, options: str = "mode=rwc") -> sqlite3.Connection:
    address = f"{path.as_uri()}?{options}" if path else ":memory:"
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def _lock(path: Path, profile: str) -> sqlite3.Connection:
    """SQLite's own file lock works on every system, and goes with the process that held it."""
    lock_path = path.resolve().with_suffix(".lock")
    lock = _connect(lock_path)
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
        if code_of(error) == sqlite3.SQLITE_NOTADB:
            raise SaveError(f"The lock file {shown(lock_path)} is damaged. Delete it.") from None
        raise
    return lock


def _create(path: Path) -> None:
    # The log of a save that was moved away must not be replayed into the new one.
    for leftover in ("-wal", "-shm"):
        _beside(path, leftover).unlink(missing_ok=True)
    with closing(_connect(None)) as empty:
        _migrate(empty)
        _back_up(empty, path)


def _back_up(connection: sqlite3.Connection, path: Path) -> None:
    """The copy gets its name only once it is whole."""
    draft = _beside(path, "-draft")
    draft.unlink(missing_ok=True)
    try:
        with closing(_connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.migrate(connection)


def _connect_as_able(path: Path) -> sqlite3.Connection:
    """Reading normally makes side files, which a read-only folder or a full disk forbids."""
    if os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
        try:
            return _connect_checked(path)
        except sqlite3.OperationalError as error:
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise
    return _checked(path, "mode=ro" if _has_log(path) else "mode=ro&immutable=1")


def _connect_checked(path: Path) -> sqlite3.Connection:
    if _has_log(path):
        # A connection that can write folds the log into the file, even a file that it refuses.
        _checked(path, "mode=ro").close()
    return _checked(path, "mode=rw")


def _checked(path: Path, options: str) -> sqlite3.Connection:
    if not path.is_file() or path.stat().st_size == 0:
        raise DamagedSaveError(path, "is empty" if path.is_file() else "is not a file")
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(_connect(path, options)))
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        version = schema.version_of(connection)
        if owner != schema.APPLICATION_ID or version < 1:
            raise DamagedSaveError(path, "is damaged or belongs to another program")
        if version > len(schema.STEPS):
            raise SaveError(
                f"The save {shown(path)} is from a newer version of cardtable, and has been left "
                "as it is. Upgrade cardtable, or use another --profile."
            )
        if not _seems_whole(connection, path):
            raise DamagedSaveError(path)
        connection.execute("PRAGMA synchronous = FULL")
        on_failure.pop_all()
    return connection


def _seems_whole(connection: sqlite3.Connection, path: Path) -> bool:
    """In a large save, a bad page is found when it is read: a full check would slow every start."""
    size = path.stat().st_size
    # SQLite notices missing pages, but reads a cut one as ending in zeros. A log can mend it.
    if size % connection.execute("PRAGMA page_size").fetchone()[0] and not _has_log(path):
        return False
    return size > _CHECKED_BYTES or connection.execute("PRAGMA quick_check").fetchone()[0] == "ok"


def _has_log(path: Path) -> bool:
    """Whether changes are waiting beside the file, as they are during a game or after a kill."""
    for ending in ("-wal", "-journal"):
        try:
            if _beside(path.resolve(), ending).stat().st_size:
                return True
        except FileNotFoundError:
            continue
    return False


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)

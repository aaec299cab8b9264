"""Opening a save: lock it, make sure that it is ours and whole, and bring it up to date.

A save is never mended or upgraded in place. A draft is written beside it and renamed over it, so
a kill at any moment leaves either the old file or the new.
"""

import os
import shutil
import sqlite3
import stat
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path

from cardtable.common.errors import SaveError
from cardtable.common.text import quoted
from cardtable.store import schema
from cardtable.store.database import Database, connect, patiently, transaction
from cardtable.store.faults import FAULTS, DamagedSaveError, code_of, explained, is_damage
from cardtable.store.ledger import read_game
from cardtable.store.logs import Logs, logs_beside, logs_of_missing
from cardtable.store.old_logs import header_of
from cardtable.store.on_disk import PlayedDatabase, ReadDatabase
from cardtable.store.paths import is_there, lock_path, real, save_path, shown, with_ending

Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]
"""Given the rounds to upgrade, it gives a function to call with each number of them done."""

_LOCK_WAIT_SECONDS = 0.25
_CHECKED_BYTES = 2**20


def silently(_: int) -> AbstractContextManager[Callable[[int], None]]:
    return nullcontext(lambda _: None)


def open_in_memory() -> Database:
    """An empty save that is gone when it is closed."""
    schema.migrate(connection := connect(None))
    return Database(connection, Path("(in memory)"))


def open_to_play(profile: str, progress: Progress) -> Database:
    """The profile's save, made if need be. No other copy can play it until this one is closed."""
    path = save_path(profile)
    try:
        with ExitStack() as unless_opened:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = unless_opened.enter_context(closing(_lock(path, profile)))
            if not is_there(path):
                logs_of_missing(real(path)).clear_away()
                with _drafted(real(path)) as draft, transaction(draft, writes=True):
                    schema.migrate(draft)
            if not os.access(path, os.W_OK) or not os.access(real(path).parent, os.W_OK):
                raise PermissionError
            _bring_up_to_date(path, progress)
            connection = unless_opened.enter_context(closing(connect(real(path), "mode=rw")))
            patiently(connection, "PRAGMA synchronous = FULL")
            # The file is then written, and readers kept waiting, only during the commit itself.
            patiently(connection, "PRAGMA cache_spill = OFF")
            database = PlayedDatabase(connection, path, lock)
            unless_opened.pop_all()
    except FAULTS as error:
        raise explained(error, path, "save to") from error
    return database


def open_to_read(profile: str, progress: Progress) -> Database:
    """Takes no lock, and changes nothing. A save that needs work is read through a copy."""
    path = save_path(profile)
    try:
        if not is_there(path):
            return open_in_memory()
        logs = _logs_of(path)
        with _checked(path, logs) as save:
            if logs != Logs(real(path)) or _needs_rewriting(save, logs):
                # With no name, SQLite keeps it in a temporary file of its own.
                copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
                _upgrade(save, copy, progress)
                return Database(copy, path)
        return ReadDatabase(connect(real(path), "mode=ro"), path)
    except FAULTS as error:
        raise explained(error, path, "read") from error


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


def _bring_up_to_date(path: Path, progress: Progress) -> None:
    """Leaves the one file, in the newest format, with everything in it."""
    logs = _logs_of(path)
    # The drafts take their names last: Windows cannot rename over a file that is open.
    with ExitStack() as drafts, _checked(path, logs) as save:
        if _needs_rewriting(save, logs):
            _upgrade(save, drafts.enter_context(_drafted(real(path), like=path)), progress)
        if (found := schema.format_of(save)) < schema.newest_format():
            backup = path.with_suffix(f".v{found}.backup")
            save.backup(drafts.enter_context(_drafted(backup, like=path)))
    logs.clear_away()


def _needs_rewriting(save: sqlite3.Connection, logs: Logs) -> bool:
    is_old = schema.format_of(save) < schema.newest_format()
    return is_old or logs.own is not None or header_of(logs.path).uses_wal


def _upgrade(save: sqlite3.Connection, copy: sqlite3.Connection, progress: Progress) -> None:
    """Fills the empty `copy`, and raises unless ordinary play can resume from it."""
    if is_stamped := schema.format_of(save) >= schema.FIRST_STAMPED:
        save.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    with transaction(copy, writes=True):
        if not is_stamped:
            from cardtable.store import old_formats  # Needed once in a save's life.

            schema.migrate(copy, to=schema.FIRST_STAMPED)
            with progress(old_formats.count_rounds(save)) as on_copied:
                old_formats.copy_save(save, copy, on_copied)
        schema.migrate(copy)
        read_game(copy, schema.ORDINARY)


@contextmanager
def _drafted(path: Path, like: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A new database that takes this name once it is whole and on disk, with `like`'s mode."""
    draft = with_ending(path, "-draft")
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft)) as connection:
            if like:
                shutil.copymode(like, draft)
            connection.execute("PRAGMA journal_mode = MEMORY")
            yield connection
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # The rename must reach the disk before any log is deleted. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _logs_of(path: Path) -> Logs:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise DamagedSaveError(path, "is not a file")
    if found.st_size == 0:
        raise DamagedSaveError(path, "is empty")
    # There is no judging the logs of a format that is not known.
    if (header := header_of(path)).owner == schema.APPLICATION_ID:
        _refuse_newer(header.version, path)
    return logs_beside(real(path))


@contextmanager
def _checked(path: Path, logs: Logs) -> Iterator[sqlite3.Connection]:
    """The save to read from, once it is known to be ours and whole."""
    is_alone = logs == Logs(logs.path) and not header_of(path).uses_wal
    # A file that is alone may have a game writing to it, so it is read under SQLite's lock.
    with closing(connect(logs.path, "mode=ro")) if is_alone else logs.applied() as save:
        try:
            with transaction(save):
                _check(save, path, logs.own)
                yield save
        except FAULTS as error:
            if logs.own and is_damage(error):
                problem = f"is damaged, with or without its log {shown(logs.own)}"
                raise DamagedSaveError(path, problem) from error
            raise


def _check(save: sqlite3.Connection, path: Path, log: Path | None) -> None:
    """In a large save, a bad page is found when it is read: a full check would slow every start."""
    (owner,) = save.execute("PRAGMA application_id").fetchone()
    if owner != schema.APPLICATION_ID or schema.format_of(save) < 1:
        raise DamagedSaveError(path, "is damaged or belongs to another program")
    _refuse_newer(schema.format_of(save), path, log)
    size = path.stat().st_size
    # SQLite notices missing pages, but reads a cut one as ending in zeros.
    is_cut = log is None and size % save.execute("PRAGMA page_size").fetchone()[0]
    is_checked = log or size <= _CHECKED_BYTES
    if is_cut or (is_checked and save.execute("PRAGMA quick_check").fetchall() != [("ok",)]):
        raise ValueError("a page is not whole")


def _refuse_newer(version: int, path: Path, log: Path | None = None) -> None:
    if version > schema.newest_format():
        with_log = f", with its log {shown(log)}," if log else ""
        raise SaveError(
            f"The save {shown(path)}{with_log} is from a newer version of cardtable, and has "
            "been left as it is. Upgrade cardtable, or use another --profile."
        )

"""What can go wrong with a save, and what the player is told to do about it."""

import os
import re
import sqlite3
from pathlib import Path

from msgspec import MsgspecError

from cardtable.common.errors import SaveError
from cardtable.store.paths import shown

_CHECK_PERMISSIONS = "the file or its folder is read-only or closed to you. Check their permissions"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Free some space and try again",
    sqlite3.SQLITE_READONLY: _CHECK_PERMISSIONS,
    sqlite3.SQLITE_CANTOPEN: _CHECK_PERMISSIONS,
    sqlite3.SQLITE_PERM: _CHECK_PERMISSIONS,
    sqlite3.SQLITE_BUSY: "another program has it locked. Close that program and try again",
}
_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
    # Every statement fits the format, so these mean that the rows do not.
    *(sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH),
)
# SQLITE_ERROR stands for anything at all, so only its words tell that the content is at fault.
_WORDS_OF_DAMAGE = (
    "no such (table|column|index)|has no column|columns but|column not present|already exists"
    "|duplicate column|foreign key mismatch|malformed|unsupported file format|integer overflow"
    "|Could not decode"
)
_LONGEST_PATH = 512 - len("-journal")

BAD_CONTENT = (
    *(MsgspecError, ValueError, TypeError, LookupError),
    *(AttributeError, OverflowError, RecursionError),
)
"""What decoding raises when a stored value is not what was written."""


class DamagedSaveError(SaveError):
    """The file is no save, or no longer a whole one."""

    def __init__(self, path: Path, problem: str = "is damaged") -> None:
        super().__init__(
            f"The save {shown(path)} {problem}, and has been left as it is. "
            "Restore a copy, move it away to start afresh, or use another --profile."
        )


class LostSaveError(SaveError):
    """The file was deleted, moved or replaced while it was open."""


class HalfWrittenSaveError(SaveError):
    """The disk refused a commit, and then its undoing."""

    def __init__(self, path: Path, journal: Path) -> None:
        super().__init__(
            f"The last action was not saved, and the disk has left it half written in "
            f"{shown(path)}. Keep {shown(Path(journal.name))} beside that file: "
            "the next game needs it to put the save right."
        )


FAULTS = (sqlite3.Error, OSError, *BAD_CONTENT)
"""All that using a file can raise. `explained` turns each into a `SaveError`."""


def code_of(error: Exception) -> int | None:
    """SQLite's primary result code, if the error came with one."""
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether the error comes of what is in the file, and not of where or how it is kept."""
    code = code_of(error)
    # Text that is not UTF-8, in a row or in SQLite's own complaint about one, comes with no code.
    if isinstance(error, sqlite3.OperationalError) and code in (None, sqlite3.SQLITE_ERROR):
        return re.search(_WORDS_OF_DAMAGE, str(error)) is not None
    return code in _DAMAGE or isinstance(error, BAD_CONTENT)


def cause_of(error: Exception, path: Path) -> str:
    code = code_of(error)
    if isinstance(error, PermissionError):
        return _CHECK_PERMISSIONS
    if isinstance(error, FileExistsError | NotADirectoryError):
        return f"{shown(path.parent)} is not a folder"
    if code == sqlite3.SQLITE_CANTOPEN and len(os.fsencode(path)) > _LONGEST_PATH:
        return "the path is too long. Set CARDTABLE_HOME to a shorter one"
    return _CAUSES.get(code or 0) or getattr(error, "strerror", None) or str(error).rstrip(".")


def explained(error: Exception, path: Path, verb: str) -> SaveError:
    if is_damage(error):
        return DamagedSaveError(path)
    return SaveError(f"Cannot {verb} {shown(path)}: {cause_of(error, path)}.")

"""What can go wrong with a save, and what the player is told to do about it."""

import sqlite3
from pathlib import Path

from cardtable.errors import SaveError
from cardtable.store.paths import shown

_CHECK_PERMISSIONS = "the file or its folder is read-only. Check their permissions"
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
    # Every statement fits the format, so these mean that the tables or their rows do not.
    *(sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH),
)

BAD_CONTENT = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""What decoding raises when a stored value is not what was written."""


class DamagedSaveError(SaveError):
    """The file is no save, or no longer a whole one."""

    def __init__(self, path: Path, problem: str = "is damaged") -> None:
        super().__init__(
            f"The save {shown(path)} {problem}, and has been left as it is. "
            "Restore a copy, move it away to start afresh, or use another --profile."
        )


def code_of(error: Exception) -> int | None:
    """SQLite's primary result code, if the error came with one."""
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def explained(error: Exception, path: Path, verb: str) -> SaveError:
    code = code_of(error)
    # Text that is not UTF-8, in a row or in SQLite's own complaint about one, comes with no code.
    is_garbled_text = code is None and isinstance(error, sqlite3.OperationalError | UnicodeError)
    if code in _DAMAGE or is_garbled_text:
        return DamagedSaveError(path)
    if isinstance(error, PermissionError):
        cause = _CHECK_PERMISSIONS
    elif isinstance(error, FileExistsError | NotADirectoryError):
        cause = f"{shown(path.parent)} is not a folder"
    else:
        cause = _CAUSES.get(code or 0) or getattr(error, "strerror", None) or str(error).rstrip(".")
    return SaveError(f"Cannot {verb} {shown(path)}: {cause}.")

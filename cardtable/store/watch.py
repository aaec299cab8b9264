"""Notices when an open save is deleted, moved or replaced, and keeps what can be kept of it."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from cardtable.store.faults import LostSaveError, cause_of, is_damage
from cardtable.store.pages import HEADER_BYTES, Header
from cardtable.store.paths import is_there, shown, unused

_COPY_BYTES = 2**20


class Watch:
    """Make it inside a transaction. Close it outside one: closing a file drops its POSIX locks."""

    def __init__(self, path: Path, sql: sqlite3.Connection, *, playing: bool) -> None:
        self._path = path
        self._playing = playing
        # The row that tells this save from a copy written over it, and that nobody else changes.
        self._landmark = "SELECT * FROM game"
        if not playing:
            (last,) = sql.execute("SELECT coalesce(max(number), 0) FROM rounds").fetchone()
            self._landmark = f"SELECT * FROM rounds WHERE number = {last:d}"
        self._expected = self.landmark(sql)
        self._file = path.open("rb", buffering=0)
        self._header = self._read_header()
        self._is_overwritten = False
        self._rescued: Path | None = None

    def check_file(self) -> None:
        """Before SQLite touches the file."""
        held = os.fstat(self._file.fileno())
        is_replaced = is_there(self._path)
        if not is_replaced or not os.path.samestat(held, self._path.stat()):
            raise self._gone(is_replaced=is_replaced, has_name=held.st_nlink > 0)
        header = self._read_header()
        if header.kind != self._header.kind or header.commits < self._header.commits:
            raise self._overwritten()

    def check_content(self, sql: sqlite3.Connection) -> None:
        """At the start of a transaction."""
        try:
            is_same = self.landmark(sql) == self._expected
        except sqlite3.Error as error:
            if is_damage(error):
                raise self._overwritten() from error
            raise
        if not is_same:
            raise self._overwritten()
        self._is_overwritten = False

    def landmark(self, sql: sqlite3.Connection) -> object:
        return sql.execute(self._landmark).fetchall()

    def committed(self, landmark: object) -> None:
        self._expected, self._header = landmark, self._read_header()

    def close(self) -> None:
        if not self._file.closed:
            # A game that ends unseen, with its terminal, still leaves its rescue copy.
            with self._file, suppress(LostSaveError, OSError):
                self.check_file()

    def _read_header(self) -> Header:
        self._file.seek(0)
        return Header(self._file.read(HEADER_BYTES))

    def _overwritten(self) -> LostSaveError:
        self._is_overwritten = True
        return self._lost(
            "replaced, or changed by another program,",
            "Nothing more is written to it. Quit and start again to carry on from what it holds.",
        )

    def _gone(self, *, is_replaced: bool, has_name: bool) -> LostSaveError:
        if self._is_overwritten:
            return self._overwritten()
        how = "replaced" if is_replaced else "moved" if has_name else "deleted"
        if has_name or not self._playing:
            return self._lost(
                how, "The file that was moved holds your game so far. Move it back to carry on."
            )
        try:
            self._rescued = self._rescued or self._rescue()
        except OSError as error:
            cause = cause_of(error, self._path)
            return self._lost(how, f"Your game is not saved, and no copy could be made: {cause}.")
        return self._lost(
            how,
            f"Your game so far is kept in {shown(self._rescued)}. "
            f"To carry on with it, quit and rename that to {shown(Path(self._path.name))}.",
        )

    def _lost(self, how: str, advice: str) -> LostSaveError:
        advice = advice if self._playing else "Run the command again."
        return LostSaveError(f"The save {shown(self._path)} was {how} while it was open. {advice}")

    def _rescue(self) -> Path:
        """A file with no name left can be read until it is closed."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        rescued = unused(self._path.with_suffix(".rescued"))
        self._file.seek(0)
        try:
            with rescued.open("wb") as copy:
                while chunk := self._file.read(_COPY_BYTES):
                    copy.write(chunk)
                copy.flush()
                os.fsync(copy.fileno())
        except OSError:
            rescued.unlink(missing_ok=True)
            raise
        return rescued

"""An open save: transactions, with every failure turned into a `SaveError`."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from cardtable.store.faults import BAD_CONTENT, DamagedSaveError, explained


class Database:
    """Any thread may use it. Decode inside the transaction, so that bad content is reported."""

    def __init__(
        self, connection: sqlite3.Connection, path: Path, lock: sqlite3.Connection | None = None
    ) -> None:
        self.path = path
        self._connection = connection
        self._lock = lock
        self._turn = threading.Lock()
        self._is_damaged = False

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN", "read")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of it is on disk when the block ends, or none of it."""
        if self._is_damaged:
            raise DamagedSaveError(self.path)
        return self._transaction("BEGIN IMMEDIATE", "save to")

    def close(self) -> None:
        with self._turn:
            self._connection.close()
            if self._lock is not None:
                self._lock.close()

    @contextmanager
    def _transaction(self, begin: str, verb: str) -> Iterator[sqlite3.Connection]:
        with self._turn:
            try:
                self._connection.execute(begin)
                yield self._connection
                self._connection.commit()
            except sqlite3.Error as error:
                fault = explained(error, self.path, verb)
                self._is_damaged |= isinstance(fault, DamagedSaveError)
                raise fault from error
            except BAD_CONTENT as error:
                self._is_damaged = True
                raise DamagedSaveError(self.path) from error
            finally:
                with suppress(sqlite3.Error):
                    self._connection.rollback()

"""An open save: transactions, with every failure turned into a `SaveError`."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardtable.common.errors import SaveError
from cardtable.store.connecting import bare_transaction, suspension_put_off
from cardtable.store.faults import (
    BAD_CONTENT,
    DamagedSaveError,
    HalfWrittenSaveError,
    LostSaveError,
    explained,
)
from cardtable.store.flush import Flush
from cardtable.store.leftovers import unspent_journal
from cardtable.store.paths import real
from cardtable.store.watch import Watch


class Database:
    """Any thread may use it. Decode inside the transaction, so that bad content is reported.

    Keep each transaction short: a game in another process cannot commit until it ends.
    """

    def __init__(
        self,
        connection: sqlite3.Connection,
        path: Path,
        watch: Watch | None = None,
        lock: sqlite3.Connection | None = None,
    ) -> None:
        self.path = path
        self._connection = connection
        self._watch = watch
        self._lock = lock
        self._turn = threading.Lock()
        self._flush: Flush | None = None
        self._has_write_failed = False
        self._is_damaged = False
        self._is_closed = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with suspension_put_off(), self._transaction(writes=False) as sql:
            yield sql

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it is in the file, on disk, when the block ends, or none of it."""
        with suspension_put_off(), self._transaction(writes=True) as sql:
            yield sql

    @contextmanager
    def writing_ahead(self) -> Iterator[sqlite3.Connection]:
        """As `writing`, but the block ends as the commit begins. `confirm` tells how that went.

        It is for the full screen, where Ctrl+Z is a key that waits its turn.
        """
        with ExitStack() as unfinished:
            yield unfinished.enter_context(self._transaction(writes=True))
            self._flush = Flush(unfinished.pop_all().close)

    def confirm(self) -> None:
        """Waits for the commit of `writing_ahead`, and raises if none of it was written."""
        flush, self._flush = self._flush, None
        if flush:
            flush.wait()

    def loss(self) -> SaveError | None:
        """What has become of the file, if it does not hold what was written to it."""
        try:
            with self.reading():
                return None
        except (LostSaveError, DamagedSaveError) as fault:
            return fault
        except SaveError:
            # Reading first undoes a commit that was cut short, and that too can fail.
            with suppress(OSError):
                if self._has_write_failed and (journal := unspent_journal(real(self.path))):
                    return HalfWrittenSaveError(self.path, journal)
            # A file that is locked, or out of reach for now, has lost nothing.
            return None

    def close(self) -> None:
        """Waits for a commit that another thread has begun."""
        with self._turn:
            self._is_closed = True
            with suppress(sqlite3.Error):
                # This deletes the blank journal.
                self._connection.execute("PRAGMA journal_mode = DELETE")
            for held in (self._connection, self._watch, self._lock):
                if held is not None:
                    held.close()

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        with self._turn:
            if writes and self._is_damaged:
                raise DamagedSaveError(self.path)
            try:
                with self._watched(writes=writes):
                    yield self._connection
            except (sqlite3.Error, OSError) as error:
                fault = explained(error, self.path, "save to" if writes else "read")
                self._has_write_failed |= writes
                self._is_damaged |= isinstance(fault, DamagedSaveError)
                raise fault from error
            except BAD_CONTENT as error:
                self._is_damaged = True
                raise DamagedSaveError(self.path) from error

    @contextmanager
    def _watched(self, *, writes: bool) -> Iterator[None]:
        sql, watch = self._connection, self._watch
        if watch is None or self._is_closed:
            with bare_transaction(sql, writes=writes):
                yield
            return
        watch.check_file()
        # SQLite would trust its cached pages over a copy that has had as many commits.
        sql.execute("PRAGMA shrink_memory")
        with bare_transaction(sql, writes=writes):
            watch.check_content(sql)
            yield
            landmark = watch.landmark(sql) if writes else None
        if writes:
            watch.committed(landmark)

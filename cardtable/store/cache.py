"""The cache beside a save: whatever can be worked out again, such as grades and charts.

It is never flushed, and is safe to delete. No fault in it is ever reported. A damaged one is
made again, and one that cannot be used gives way to one in memory.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from cardtable import __version__
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.rules import Rules
from cardtable.common.jobs import Job
from cardtable.store import codec
from cardtable.store.database import connect, patiently, transaction
from cardtable.store.faults import FAULTS, is_damage

_T = TypeVar("_T")

SHOE_COLUMNS = tuple(f"shoe_{value}" for value in range(1, TEN + 1))

_TABLES = (
    # A row for each round and standard. `grades.Grade` says what the columns mean.
    f"""CREATE TABLE grades (
        game, standard, number, stamp, rules, decisions, on_ramp,
        wagered, squared, products, play_gain, side_cost, side_variance, {", ".join(SHOE_COLUMNS)},
        PRIMARY KEY (game, standard, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        game, standard, number, mistakes, PRIMARY KEY (game, standard, number)
    ) WITHOUT ROWID""",
    "CREATE TABLE figures (name, rules, value, PRIMARY KEY (name, rules))",
)
# Another version may work things out differently.
_MAKER = zlib.crc32(repr((__version__, _TABLES)).encode()) >> 1


class Cache:
    """In memory if there is no `path`. The file is made when it is first used."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._was_remade = False

    def use(self, work: Callable[[sqlite3.Connection], _T], *, writes: bool = False) -> _T:
        """Does the work in a transaction, and again in an empty cache if this one fails it."""
        while True:
            try:
                sql = self._connection or self._open()
                with transaction(sql, writes=writes):
                    return work(sql)
            except FAULTS as error:
                if self._path is None:
                    raise
                self.discard(is_damaged=is_damage(error))

    def discard(self, *, is_damaged: bool = True) -> None:
        """Go on with an empty one. The file is made again only once, and only if it is damaged."""
        self.close()
        if self._path and is_damaged and not self._was_remade:
            self._was_remade = True
            with suppress(OSError):
                self._path.unlink()
        else:
            self._path = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _open(self) -> sqlite3.Connection:
        sql = self._connection = connect(self._path)
        patiently(sql, "PRAGMA synchronous = OFF")
        with transaction(sql):
            is_new = _maker_of(sql) == 0
        with transaction(sql, writes=is_new):
            if _maker_of(sql) == 0:
                for statement in (*_TABLES, f"PRAGMA user_version = {_MAKER}"):
                    sql.execute(statement)
            elif _maker_of(sql) != _MAKER:
                raise ValueError("made by another version")
        return sql


class TableFigures(Generic[_T]):
    """Something that is slow to work out from a table's rules, such as its chart."""

    def __init__(self, cache: Cache, kind: type[_T], work_out: Callable[[Rules], _T]) -> None:
        self._cache, self._kind, self._work_out = cache, kind, work_out
        self._name = work_out.__name__

    def known(self) -> dict[Rules, _T]:
        def read(sql: sqlite3.Connection) -> dict[Rules, _T]:
            rows = sql.execute("SELECT rules, value FROM figures WHERE name = ?", (self._name,))
            return {codec.read_rules(rules): unpack(value, self._kind) for rules, value in rows}

        return self._cache.use(read)

    def jobs(self, tables: Iterable[Rules]) -> Iterator[Job]:
        """For those of these tables that are not yet known."""
        known = self.known()
        for rules in tables:
            if rules not in known:
                yield Job(self._work_out, (rules,), partial(self._keep, rules))

    def _keep(self, rules: Rules, value: _T) -> None:
        row = self._name, codec.rules_key(rules), pack(value)
        statement = "REPLACE INTO figures VALUES (?, ?, ?)"
        self._cache.use(lambda sql: sql.execute(statement, row), writes=True)


def pack(value: object) -> bytes:
    """Compressed, for the sake of the checksum that comes with it."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=kind)
    except zlib.error as error:
        raise ValueError("not what was packed") from error


def _maker_of(sql: sqlite3.Connection) -> int:
    maker: int = sql.execute("PRAGMA user_version").fetchone()[0]
    return maker

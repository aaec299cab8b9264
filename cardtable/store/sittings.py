"""Sittings: the stretches of ordinary play between opening the game, or a pause, and leaving."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from cardtable.common.money import Cents
from cardtable.store import codec
from cardtable.store.database import Database

_LONGEST_PAUSE_SECONDS = 30 * 60


class TableSitting(NamedTuple):
    """Some rounds in a row, and what they won. Its times are when the first and last ended."""

    first_round: int
    last_round: int
    began: int
    ended: int
    net: Cents

    @property
    def rounds(self) -> int:
        return self.last_round - self.first_round + 1


def add_to_sitting(
    sql: sqlite3.Connection, sitting: TableSitting | None, number: int, time: int, net: Cents
) -> TableSitting:
    """The sitting that a round ending now belongs to. Only a new one writes anything."""
    if sitting and time - sitting.ended <= _LONGEST_PAUSE_SECONDS:
        return TableSitting(sitting.first_round, number, sitting.began, time, sitting.net + net)
    sql.execute("INSERT INTO sittings (first_round) VALUES (?)", (number,))
    return TableSitting(number, number, time, time, net)


def first_rounds(database: Database) -> list[int]:
    """Of every sitting, in order."""
    with database.reading() as sql:
        rows = sql.execute("SELECT first_round FROM sittings WHERE first_round > 1 ORDER BY 1")
        return [1, *(number for (number,) in rows)]


def read_sittings(
    database: Database, spans: Iterable[tuple[int, int]]
) -> dict[tuple[int, int], TableSitting]:
    """By the first and last round of each."""
    with database.reading() as sql:
        return {span: _read(sql, *span) for span in spans}


def _read(sql: sqlite3.Connection, first: int, last: int) -> TableSitting:
    # The net is summed in two halves, because the whole can outgrow SQLite's integers.
    began, ended, high, low = sql.execute(
        """SELECT (SELECT time FROM rounds WHERE number = :first),
            (SELECT time FROM rounds WHERE number = :last), sum(net >> 32), sum(net & 0xFFFFFFFF)
        FROM rounds WHERE number BETWEEN :first AND :last""",
        {"first": first, "last": last},
    ).fetchone()
    return TableSitting(first, last, codec.whole(began), codec.whole(ended), (high << 32) + low)

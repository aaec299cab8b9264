"""Secret: the saved side games. A run is one day's shoe, or one climb of the Ladder."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Generic, TypeVar

from cardtable.blackjack import events as ev
from cardtable.blackjack.reducer import Step
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase
from cardtable.common.frozen import frozen
from cardtable.store import codec
from cardtable.store.codec import dumps
from cardtable.store.database import Database
from cardtable.store.faults import LostSaveError
from cardtable.store.paths import shown
from cardtable.store.record import SavedRound, saved_round
from cardtable.store.shapes import Json
from cardtable.store.states import OpenRound, from_columns, to_columns

_Score = TypeVar("_Score")

_THIS_RUN = "kind = ? AND name = ?"


@frozen
class ListedRun(Generic[_Score]):
    """`time` is when it was last played. It has no `score` until it is over and graded."""

    name: str
    time: datetime
    score: _Score | None


def runs_of(
    database: Database, kind: str, read_score: Callable[[Json], _Score]
) -> list[ListedRun[_Score]]:
    """In the order that they were begun. An error in `read_score` is reported as damage."""
    with database.reading() as sql:
        rows = sql.execute("SELECT name, time, score FROM runs WHERE kind = ? ORDER BY id", (kind,))
        return [
            ListedRun(
                name,
                datetime.fromtimestamp(played, UTC),
                None if score is None else read_score(json.loads(score)),
            )
            for name, played, score in rows
        ]


class RunLedger:
    """One run. `state` is what was last committed, and None until its first action."""

    def __init__(self, database: Database, kind: str, name: str) -> None:
        self._database, self._key = database, (kind, name)
        self._revision = 0
        self._open_round: OpenRound | None = None
        self.state: State | None = None
        with database.reading() as sql:
            columns = "revision, state, open_round"
            for row in sql.execute(f"SELECT {columns} FROM runs WHERE {_THIS_RUN}", self._key):
                self._revision = codec.natural(row[0])
                self.state, self._open_round = from_columns(*row[1:])

    def commit(self, before: State, steps: Iterable[Step]) -> None:
        """Save these steps, which follow one another from `before`, all or none."""
        state, open_round = before, self._open_round
        finished: list[OpenRound] = []
        for step in steps:
            if isinstance(step.events[0], ev.RoundOpened):
                open_round = OpenRound(state.view)
            state, open_round = step.state, open_round and open_round.followed_by(step.events)
            if open_round and state.view.phase is Phase.BET:
                finished.append(open_round)
                open_round = None
        with self._database.writing() as sql:
            self._check_revision(sql)
            sql.execute(
                """INSERT INTO runs (kind, name, time, revision, state, open_round)
                VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (kind, name)
                DO UPDATE SET time = ?3, revision = ?4, state = ?5, open_round = ?6""",
                (*self._key, int(time.time()), self._revision + 1, *to_columns(state, open_round)),
            )
            for played in finished:
                self._add_round(sql, played)
        self._revision += 1
        self.state, self._open_round = state, open_round

    def rounds(self, first: int = 1, limit: int = -1) -> list[SavedRound]:
        """The finished ones from this number on, oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute(
                f"""SELECT number, time, rules, opening, events FROM run_rounds
                WHERE run = (SELECT id FROM runs WHERE {_THIS_RUN}) AND number >= ?
                ORDER BY number LIMIT ?""",
                (*self._key, first, limit),
            )
            return [saved_round(*row) for row in rows]

    def score(self, read: Callable[[Json], _Score]) -> _Score | None:
        with self._database.reading() as sql:
            row = sql.execute(f"SELECT score FROM runs WHERE {_THIS_RUN}", self._key).fetchone()
            return read(json.loads(row[0])) if row and row[0] is not None else None

    def keep_score(self, score: Json, replacing: Json | None = None) -> None:
        """A run is scored once: a second score is ignored, unless it is `replacing` the first."""
        with self._database.writing() as sql:
            sql.execute(
                f"UPDATE runs SET score = ? WHERE score IS ? AND {_THIS_RUN}",
                (dumps(score), replacing and dumps(replacing), *self._key),
            )

    def _check_revision(self, sql: sqlite3.Connection) -> None:
        """The save's watch goes by ordinary play, which a copy could have in common."""
        row = sql.execute(f"SELECT revision FROM runs WHERE {_THIS_RUN}", self._key).fetchone()
        if (row[0] if row else 0) != self._revision:
            raise LostSaveError(
                f"The save {shown(self._database.path)} was changed by another program while it "
                "was open. Quit and start again to carry on from what it holds."
            )

    def _add_round(self, sql: sqlite3.Connection, played: OpenRound) -> None:
        sql.execute(
            f"""INSERT INTO run_rounds (run, number, time, rules, opening, events)
            VALUES ((SELECT id FROM runs WHERE {_THIS_RUN}), ?, ?, ?, ?, ?)""",
            (
                *(*self._key, played.opening.round_number + 1, int(time.time())),
                codec.rules_key(played.opening.rules),
                dumps(codec.opening_to_json(played.opening)),
                dumps(codec.events_to_json(played.events)),
            ),
        )

"""A profile's open save, with a door to each part of it."""

from datetime import datetime, timedelta, timezone
from typing import Self

from cardtable.common.errors import SaveError
from cardtable.store.cache import Cache
from cardtable.store.database import Database
from cardtable.store.on_disk import PlayedDatabase, ReadDatabase
from cardtable.store.opening import Progress, open_in_memory, open_to_play, open_to_read, silently
from cardtable.store.paths import cache_path, profile_name
from cardtable.store.ramps import Ramps
from cardtable.store.rounds import Rounds
from cardtable.store.schema import ORDINARY
from cardtable.store.training import TrainingLog


class Save:
    """`profile` is None in a practice game, whose save lasts only until it is closed.

    `rounds` are those of ordinary play.
    """

    def __init__(self, database: Database, profile: str | None) -> None:
        self.database, self.profile = database, profile
        self.rounds = self.rounds_of(ORDINARY)
        self.ramps = Ramps(database)
        self.training = TrainingLog(database)
        is_the_file = isinstance(database, PlayedDatabase | ReadDatabase)
        self.cache = Cache(cache_path(database.path) if is_the_file else None)

    @classmethod
    def to_play(cls, profile: str, progress: Progress = silently) -> Self:
        """No other copy of the program can play it until this one is closed."""
        name = profile_name(profile)
        return cls(open_to_play(name, progress), name)

    @classmethod
    def to_read(cls, profile: str, progress: Progress = silently) -> Self:
        """Works while the profile is being played. One with no save reads as empty."""
        name = profile_name(profile)
        return cls(open_to_read(name, progress), name)

    @classmethod
    def for_practice(cls) -> Self:
        return cls(open_in_memory(), None)

    def close(self) -> None:
        self.database.close()
        self.cache.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def loss(self) -> SaveError | None:
        """Ask before saying "saved": the file may have been deleted, moved or replaced."""
        return self.database.loss()

    def rounds_of(self, game: str) -> Rounds:
        return Rounds(self.database, game)

    def names_of(self, kind: str) -> list[str]:
        """Of the side games of this kind, in the order that they were begun."""
        with self.database.reading() as sql:
            rows = sql.execute("SELECT game FROM games ORDER BY rowid")
            keys = (game.partition(" ") for (game,) in rows)
            return [name for its_kind, _, name in keys if its_kind == kind]

    def beginnings(self, kind: str, rounds: int) -> dict[str, datetime]:
        """When each such game that has so many rounds was begun, in the time zone of that day."""
        query = """SELECT game, began, utc_offset FROM games WHERE game LIKE ? || ' %'
            AND EXISTS (SELECT 1 FROM rounds WHERE game = games.game AND number = ?)"""
        with self.database.reading() as sql:
            return {
                game.removeprefix(f"{kind} "): _local_time(began, offset)
                for game, began, offset in sql.execute(query, (kind, rounds))
            }

    def left_off(self) -> str:
        """The game that the player was last sitting at."""
        with self.database.reading() as sql:
            row = sql.execute("SELECT game FROM left_off").fetchone()
            return str(row[0]) if row else ORDINARY

    def leave_off_at(self, game: str) -> None:
        if self.left_off() != game:
            with self.database.writing() as sql:
                sql.execute("DELETE FROM left_off")
                if game != ORDINARY:
                    sql.execute("INSERT INTO left_off VALUES (?)", (game,))


def _local_time(timestamp: int, utc_offset: int) -> datetime:
    return datetime.fromtimestamp(timestamp, timezone(timedelta(seconds=utc_offset)))

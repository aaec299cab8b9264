"""Which run the player was sitting at, so that the next start goes back to it."""

from cardtable.store.database import Database

RunKey = tuple[str, str]
"""A run's kind and name."""


def left_off(database: Database) -> RunKey | None:
    """None at the ordinary table."""
    with database.reading() as sql:
        row = sql.execute("SELECT kind, name FROM left_off").fetchone()
        return (str(row[0]), str(row[1])) if row else None


def leave_off_at(database: Database, run: RunKey | None) -> None:
    if left_off(database) != run:
        with database.writing() as sql:
            sql.execute("DELETE FROM left_off")
            if run:
                sql.execute("INSERT INTO left_off (id, kind, name) VALUES (1, ?, ?)", run)

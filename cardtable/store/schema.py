"""The save's tables, and the steps from each format to the next.

To change the format, append a step and add a mid-round save of the new format to tests/saves.
Never edit a step: players' files have already taken it.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"CRDT")
MAX_INTEGER = 2**63 - 1
ORDINARY = "ordinary"
"""The key of ordinary play. A side game's is its kind and its name, as in `ladder 3`."""

FIRST_STAMPED = 8
"""The format that `STEPS` starts with. `old_formats` copies an earlier save into it."""

_FORMAT_8 = (
    # It comes first, so that it is near the start of the file. See `logs`.
    "CREATE TABLE stamp (stamp TEXT NOT NULL)",
    "INSERT INTO stamp VALUES ('stamp ' || lower(hex(randomblob(16))) || ' 00000000')",
    # `opening` and `events` are the open round's, and null between rounds.
    """CREATE TABLE games (
        game TEXT PRIMARY KEY,
        time INTEGER NOT NULL,
        is_given_up INTEGER NOT NULL DEFAULT 0,
        state TEXT NOT NULL,
        opening TEXT,
        events TEXT
    )""",
    # `stamp` is random, and ties the cache to these very rounds.
    """CREATE TABLE rounds (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        stamp INTEGER NOT NULL DEFAULT (random()),
        time INTEGER NOT NULL,
        sitting INTEGER NOT NULL,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        naturals INTEGER NOT NULL,
        rules TEXT NOT NULL,
        opening TEXT NOT NULL,
        events TEXT NOT NULL
    )""",
    # The totals and the chart go through every round, and need read no more than this.
    "CREATE INDEX results ON rounds (game, number, time, sitting, bet, net, bankroll, naturals)",
    # A byte for each card, in the order of dealing.
    """CREATE TABLE shoes (
        game TEXT NOT NULL,
        first_round INTEGER NOT NULL,
        cards BLOB NOT NULL,
        PRIMARY KEY (game, first_round)
    )""",
    """CREATE TABLE transfers (
        game TEXT NOT NULL,
        after_round INTEGER NOT NULL,
        time INTEGER NOT NULL,
        change INTEGER NOT NULL
    )""",
    # One row while the player is sitting at a side game, and none at the ordinary table.
    "CREATE TABLE left_off (game TEXT NOT NULL)",
    # Each row holds from the next bet until a later row for those rules. A null `ramp` drops it.
    """CREATE TABLE ramps (
        id INTEGER PRIMARY KEY,
        rules TEXT NOT NULL,
        after_round INTEGER NOT NULL,
        ramp TEXT
    )""",
    # `seconds` is null in a drill with no clock.
    """CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        drill TEXT NOT NULL,
        time REAL NOT NULL,
        correct INTEGER NOT NULL,
        seconds REAL,
        pace INTEGER NOT NULL
    )""",
    "CREATE INDEX answers_by_drill ON answers (drill)",
    # Mistakes at the table up to `after_round` were made before the cell was last drilled.
    # `pooled` is whether its level and due time allow for what was learned at other tables.
    """CREATE TABLE memories (
        rules TEXT NOT NULL,
        section TEXT NOT NULL,
        hand TEXT NOT NULL,
        up TEXT NOT NULL,
        level INTEGER NOT NULL,
        due REAL NOT NULL,
        asked INTEGER NOT NULL,
        correct INTEGER NOT NULL,
        after_round INTEGER NOT NULL,
        pooled INTEGER NOT NULL,
        PRIMARY KEY (rules, section, hand, up)
    ) WITHOUT ROWID""",
)

# When each game was begun, and how many seconds the player's clock was then ahead of UTC.
# An older game is taken to have been played in the present time zone.
_FORMAT_10 = (
    "ALTER TABLE games ADD COLUMN began INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0",
    """UPDATE games SET began =
        coalesce((SELECT time FROM rounds WHERE game = games.game AND number = 1), time)""",
    """UPDATE games SET utc_offset =
        coalesce(strftime('%s', began, 'unixepoch', 'localtime') - began, 0)""",
)

# A watched round leaves only its grade as a bet, which is null with no ramp adopted.
# From this format on, a ramp may have spots.
_FORMAT_11 = (
    """CREATE TABLE watches (
        game TEXT NOT NULL,
        before_round INTEGER NOT NULL,
        began_shoe INTEGER NOT NULL,
        on_ramp INTEGER
    )""",
    "CREATE INDEX watches_in_order ON watches (game, before_round)",
)

STEPS: list[tuple[str, ...]] = [
    _FORMAT_8,
    (),  # 9: side bets, in the JSON.
    _FORMAT_10,
    _FORMAT_11,
]


def newest_format() -> int:
    return FIRST_STAMPED + len(STEPS) - 1


def format_of(sql: sqlite3.Connection) -> int:
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(sql: sqlite3.Connection, to: int | None = None) -> None:
    """Take the steps that are left, from an empty file or a stamped one, in one transaction."""
    to = to or newest_format()
    for version, step in enumerate(STEPS, FIRST_STAMPED):
        if format_of(sql) < version <= to:
            for statement in step:
                sql.execute(statement)
    sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    sql.execute(f"PRAGMA user_version = {to}")

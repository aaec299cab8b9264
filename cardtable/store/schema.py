"""The save's format. Version N is the result of the first N steps.

To change the format, append a step and add a mid-round save of the new version to tests/saves.
Never edit a step: players' files have already taken it. For the same reason a step written in
Python lives in `steps`, and imports nothing from the rest of the program.
"""

import sqlite3
from collections.abc import Callable

from cardtable.store.faults import BAD_CONTENT
from cardtable.store.steps.v3 import key_rules_by_their_changes

Step = tuple[str, ...] | Callable[[sqlite3.Connection], None]
"""SQL statements, or a function that neither commits nor rolls back."""

APPLICATION_ID = int.from_bytes(b"CRDT")
MAX_INTEGER = 2**63 - 1

_BLACKJACK = (
    # One row, once the player has sat down. `open_round` is null between rounds.
    """CREATE TABLE game (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        revision INTEGER NOT NULL,
        state TEXT NOT NULL,
        open_round TEXT,
        totals TEXT NOT NULL
    )""",
    """CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        rules TEXT NOT NULL UNIQUE,
        edge REAL,
        variance REAL
    )""",
    # Kept narrow, because the chart reads every row. The bulk is in `replays`.
    """CREATE TABLE rounds (
        number INTEGER PRIMARY KEY,
        time INTEGER NOT NULL,
        table_id INTEGER NOT NULL REFERENCES tables,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        result TEXT NOT NULL
    )""",
    """CREATE TABLE replays (
        number INTEGER PRIMARY KEY REFERENCES rounds,
        opening TEXT NOT NULL,
        events TEXT NOT NULL,
        ending TEXT NOT NULL
    )""",
    # A byte per card, in the order of dealing.
    "CREATE TABLE shoes (first_round INTEGER PRIMARY KEY, cards BLOB NOT NULL)",
    """CREATE TABLE transfers (
        id INTEGER PRIMARY KEY,
        after_round INTEGER NOT NULL,
        time INTEGER NOT NULL,
        change INTEGER NOT NULL
    )""",
    """CREATE TABLE grading (
        standard TEXT PRIMARY KEY,
        last_round INTEGER NOT NULL,
        decisions INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        standard TEXT NOT NULL,
        round INTEGER NOT NULL REFERENCES rounds,
        decision INTEGER NOT NULL,
        section TEXT NOT NULL,
        hand TEXT NOT NULL,
        up TEXT NOT NULL,
        played TEXT NOT NULL,
        better TEXT NOT NULL,
        cost REAL NOT NULL,
        PRIMARY KEY (standard, round, decision)
    ) WITHOUT ROWID""",
)

_TRAINING = (
    # `seconds` is null in a drill with no clock. `pace` is the cards turned at a time.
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
        PRIMARY KEY (rules, section, hand, up)
    ) WITHOUT ROWID""",
)

# From this version, views and events also name their spots.
_SPOTS = (
    # The products of each two of the round's opening bets, summed. Its variance needs them.
    "ALTER TABLE rounds ADD bet_products REAL NOT NULL DEFAULT 0",
    # Whether the cell's level and due time allow for what was learned at other tables.
    "ALTER TABLE memories ADD pooled INTEGER NOT NULL DEFAULT 0",
    "CREATE TABLE charts (rules TEXT PRIMARY KEY, cells TEXT NOT NULL)",
)

_SITTINGS_AND_RUNS = (
    "CREATE TABLE sittings (first_round INTEGER PRIMARY KEY)",
    # Older saves did not note when the player left, so half an hour's pause is taken for that.
    """INSERT INTO sittings SELECT this.number FROM rounds AS this
    LEFT JOIN rounds AS last ON last.number = this.number - 1
    WHERE last.time IS NULL OR this.time - last.time > 1800""",
    # A daily shoe or a climb of the Ladder. `score` is null until it is over and has been graded.
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        time INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        score TEXT,
        state TEXT NOT NULL,
        open_round TEXT,
        UNIQUE (kind, name)
    )""",
    """CREATE TABLE run_rounds (
        run INTEGER NOT NULL REFERENCES runs,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        rules TEXT NOT NULL,
        opening TEXT NOT NULL,
        events TEXT NOT NULL,
        PRIMARY KEY (run, number)
    )""",
    # One row while the player is sitting at a run, and none at the ordinary table.
    """CREATE TABLE left_off (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        kind TEXT NOT NULL,
        name TEXT NOT NULL
    )""",
)

_COUNTING = (
    # The effects of removal, as JSON. Null until a round from a part-dealt shoe is appraised.
    "ALTER TABLE tables ADD effects TEXT",
    # `shoe_gain` is per unit bet and `play_gain` in cents. `on_ramp` is null with none adopted.
    """CREATE TABLE appraisals (
        number INTEGER PRIMARY KEY REFERENCES rounds,
        shoe_gain REAL NOT NULL,
        play_gain REAL NOT NULL,
        on_ramp INTEGER
    )""",
    # Each row holds from the next bet until a later row for those rules. A null `ramp` drops it.
    """CREATE TABLE ramps (
        id INTEGER PRIMARY KEY,
        rules TEXT NOT NULL,
        after_round INTEGER NOT NULL,
        ramp TEXT
    )""",
    # The Hi-Lo standard now has indices at every table, and allows for a half-deck estimate.
    "DELETE FROM mistakes WHERE standard = 'hilo'",
    "DELETE FROM grading WHERE standard = 'hilo'",
)

STEPS: list[Step] = [
    _BLACKJACK,
    _TRAINING,
    key_rules_by_their_changes,
    _SPOTS,
    _SITTINGS_AND_RUNS,
    _COUNTING,
]


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Take every step that is left. The caller holds the transaction."""
    for step in STEPS[version_of(connection) :]:
        _take(step, connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(STEPS)}")


def _take(step: Step, connection: sqlite3.Connection) -> None:
    if not callable(step):
        for statement in step:
            connection.execute(statement)
        return
    try:
        step(connection)
    except BAD_CONTENT as error:
        # Callers then meet one kind of error, whichever kind of step found the damage.
        damage = sqlite3.DatabaseError(f"the save holds a value that cannot be read: {error}")
        damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise damage from error

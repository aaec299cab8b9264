"""Version 3 stores only the rules that differ from their defaults, in the order of their names."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any

_DEFAULTS = {
    "das": True,
    "decks": 6,
    "double": "any",
    "h17": False,
    "max_hands": 4,
    "naturals": "peek",
    "payout": "3:2",
    "penetration": 0.75,
    "resplit_aces": False,
    "surrender": True,
}
_NOT_IN_TRAINING = ("payout", "penetration")

_dumps = json.JSONEncoder(separators=(",", ":")).encode


def key_rules_by_their_changes(sql: sqlite3.Connection) -> None:
    """Rows that differed only in spelling, such as 1 for true, become one."""
    for (stored,) in sql.execute("SELECT state FROM game").fetchall():
        state = json.loads(stored)
        state["view"]["rules"] = _changes(state["view"]["rules"])
        sql.execute("UPDATE game SET state = ?", (_dumps(state),))
    for old, new in _new_keys(sql.execute("SELECT rules FROM tables ORDER BY id")):
        _move_table(sql, old, new)
    for old, new in _new_keys(sql.execute("SELECT DISTINCT rules FROM memories"), _NOT_IN_TRAINING):
        _move_memories(sql, old, new)


def _changes(rules: dict[str, Any], without: tuple[str, ...] = ()) -> dict[str, object]:
    changes = {}
    for name, default in _DEFAULTS.items():
        value = rules[name]
        if isinstance(default, bool):
            value = bool(value)  # The dealer went by its truth, whatever its type.
        elif isinstance(default, float):
            value += 0.0  # Whole numbers become floats, and minus zero becomes zero.
        elif isinstance(value, bool):
            value = int(value)
        if value != default and name not in without:
            changes[name] = value
    return changes


def _new_keys(
    rows: Iterable[tuple[str]], without: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    for (old,) in list(rows):
        try:
            new = _dumps(_changes(json.loads(old), without))
        except (ValueError, TypeError, LookupError):
            continue  # One bad row must not lock the player out. Whatever reads it reports it.
        if new != old:
            yield old, new


def _move_table(sql: sqlite3.Connection, old: str, new: str) -> None:
    twin = sql.execute("SELECT id FROM tables WHERE rules = ?", (new,)).fetchone()
    if twin is None:
        sql.execute("UPDATE tables SET rules = ? WHERE rules = ?", (new, old))
        return
    old_id, *odds = sql.execute(
        "SELECT id, edge, variance FROM tables WHERE rules = ?", (old,)
    ).fetchone()
    sql.execute(
        "UPDATE tables SET edge = ?, variance = ? WHERE id = ? AND edge IS NULL", (*odds, *twin)
    )
    sql.execute("UPDATE rounds SET table_id = ? WHERE table_id = ?", (*twin, old_id))
    sql.execute("DELETE FROM tables WHERE id = ?", (old_id,))


def _move_memories(sql: sqlite3.Connection, old: str, new: str) -> None:
    """A cell drilled under both keys keeps all its answers, and the later of the two schedules."""
    is_later = "(excluded.after_round, excluded.due) > (after_round, due)"
    sql.execute(
        f"""INSERT INTO memories (rules, section, hand, up, level, due, asked, correct, after_round)
        SELECT ?, section, hand, up, level, due, asked, correct, after_round
        FROM memories WHERE rules = ?
        ON CONFLICT (rules, section, hand, up) DO UPDATE SET
            level = CASE WHEN {is_later} THEN excluded.level ELSE level END,
            due = CASE WHEN {is_later} THEN excluded.due ELSE due END,
            asked = asked + excluded.asked,
            correct = correct + excluded.correct,
            after_round = max(after_round, excluded.after_round)""",
        (new, old),
    )
    sql.execute("DELETE FROM memories WHERE rules = ?", (old,))

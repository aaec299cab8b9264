"""Copies a save of formats 1 to 7 into the tables of format 8, a row at a time.

It works on the stored JSON and not through the game's own types, which are free to change. Old
grades are left behind, to be worked out again. A row that cannot be read is copied as it is, so
that it does not shut the player out, and is reported by whatever reads it.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from cardtable.coach.indices import FAB_4, ILLUSTRIOUS_18
from cardtable.store.codec import dumps
from cardtable.store.faults import BAD_CONTENT
from cardtable.store.schema import ORDINARY, format_of

_Row = dict[str, Any]

_ADDED_IN = {
    "answers": 2,
    "memories": 2,
    "ramps": 6,
    "sittings": 5,
    "runs": 5,
    "run_rounds": 5,
    "left_off": 5,
}
_LONGEST_PAUSE_SECONDS = 30 * 60
_ROUNDS_A_REPORT = 500
# Formats 1 and 2 wrote out every rule, and some in more than one way.
_DEFAULT_RULES: _Row = {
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
# Before format 4 there was one spot, and its bet was not in a list.
_LONE_BET = re.compile(r'("bet":|^\[\["open",\d+,)(\d+)')
_HAND = ("cards", "bet", "from_split", "doubled", "outcome", "returned", "spot")
_SPOT = ("owner", "bet", "hands", "insurance", "insurance_returned")
_RENAMED = {"round": "round_number", "bet": "bets", "others": "other_players"}
_RESULTS = {"B": "blackjack", "W": "win", "P": "push", "L": "loss"}


def count_rounds(old: sqlite3.Connection) -> int:
    count: int = old.execute("SELECT count(*) FROM rounds").fetchone()[0]
    return count


def copy_save(
    old: sqlite3.Connection, new: sqlite3.Connection, on_copied: Callable[[int], None]
) -> None:
    """`new` has the empty tables of format 8. `on_copied` is told of each so many rounds."""
    spells_out_rules = format_of(old) < 3
    for game in _rows(old, "game"):
        _insert(new, "games", game=ORDINARY, time=0, **_position(game, spells_out_rules))
    _copy_rounds(old, new, spells_out_rules, on_copied)
    for shoe in _rows(old, "shoes"):
        _insert(new, "shoes", game=ORDINARY, **shoe)
    for transfer in _rows(old, "transfers"):
        del transfer["id"]
        _insert(new, "transfers", game=ORDINARY, **transfer)
    _copy_side_games(old, new)
    for table in ("ramps", "answers"):
        for row in _rows(old, table):
            _insert(new, table, **row)
    for memory in _rows(old, "memories"):
        if spells_out_rules:
            memory["rules"] = _rules_key(memory["rules"], _NOT_IN_TRAINING)
        for section in _sections_meant_by(memory):
            _add_memory(new, {"pooled": 0, **memory, "section": section})


def _copy_rounds(
    old: sqlite3.Connection,
    new: sqlite3.Connection,
    spells_out_rules: bool,
    on_copied: Callable[[int], None],
) -> None:
    rounds = old.execute(
        """SELECT number, time, bet, net, bankroll,
            coalesce(rules, ''), coalesce(opening, ''), coalesce(events, '')
        FROM rounds LEFT JOIN replays USING (number) LEFT JOIN tables ON id = table_id
        ORDER BY number"""
    )
    firsts = {row["first_round"] for row in _rows(old, "sittings")}
    sitting = ended = 0
    while some := rounds.fetchmany(_ROUNDS_A_REPORT):
        for number, time, bet, net, bankroll, rules, opening, events in some:
            # Before format 5 nothing noted when the player left, so a long pause stands for that.
            is_new = number in firsts if firsts else time - ended > _LONGEST_PAUSE_SECONDS
            sitting, ended = max(1, sitting + is_new), time
            played = _round(_rules_key(rules) if spells_out_rules else rules, opening, events)
            played |= {"bet": bet, "net": net, "bankroll": bankroll}
            _insert(
                new, "rounds", game=ORDINARY, number=number, time=time, sitting=sitting, **played
            )
        on_copied(len(some))


def _copy_side_games(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    keys = {}
    for run in _rows(old, "runs"):
        keys[run["id"]] = key = f"{run['kind']} {run['name']}"
        position = {"state": run["state"]}
        with suppress(*BAD_CONTENT):
            position = _position(run, spells_out_rules=False)
        is_given_up = '"ending":"given up"' in str(run["score"])
        _insert(new, "games", game=key, time=run["time"], is_given_up=is_given_up, **position)
    for row in _rows(old, "run_rounds"):
        played = _round(row["rules"], row["opening"], row["events"])
        played |= {"number": row["number"], "time": row["time"]}
        _insert(new, "rounds", game=keys.get(row["run"], ""), sitting=1, **played)
    for row in _rows(old, "left_off"):
        _insert(new, "left_off", game=f"{row['kind']} {row['name']}")


def _round(rules: str, opening: str, events: str) -> _Row:
    played: _Row = {"rules": rules, "opening": opening, "events": events}
    played |= dict.fromkeys(("bet", "net", "bankroll", "naturals"), 0)
    with suppress(*BAD_CONTENT):
        played |= {"opening": _with_bets(opening), "events": _with_bets(events)}
        happened = json.loads(played["events"])
        bets, before = happened[0][2], sum(happened[0][3:4])
        (net,) = (event[1] for event in happened if event[0] == "round")
        naturals = sum(_is_natural(happened, before + spot) for spot in range(len(bets)))
        played |= {"bet": sum(bets), "net": int(net), "naturals": naturals}
        played["bankroll"] = int(json.loads(opening)["bankroll"] + net)
    return played


def _is_natural(events: list[list[Any]], spot: int) -> bool:
    dealt = (event[2] for event in events if event[0] == "player" and (*event, 0)[3] == spot)
    low, high = sorted((next(dealt, 1) % 13, next(dealt, 1) % 13))
    return bool(low == 0 and high >= 9)


def _with_bets(text: str) -> str:
    return _LONE_BET.sub(r"\1[\2]", text, count=1)


def _position(game: _Row, spells_out_rules: bool) -> _Row:
    """The columns of `games` that say where a game has got to."""
    state, position = json.loads(game["state"]), {}
    view = state["view"] = _view(state["view"])
    if spells_out_rules:
        view["rules"] = _changed_rules(view["rules"])
    state["shoe"]["cards"] = list(bytes.fromhex(state["shoe"]["cards"]))
    if game["open_round"] is not None:
        open_round = json.loads(game["open_round"])
        position = {part: _with_bets(dumps(open_round[part])) for part in ("opening", "events")}
        state["shoe"]["from_discards"] = any(each[0] == "discards" for each in open_round["events"])
    return {"state": dumps(state), **position}


def _view(old: _Row) -> _Row:
    view = {_RENAMED.get(key, key): value for key, value in old.items()}
    view["recent"] = [_RESULTS[letter] for letter in view["recent"]]
    view["dealer"] = ["XX" if card is None else card for card in view["dealer"]]
    if "spots" not in view:
        hands, active, view["bets"] = view.pop("hands"), view.pop("active"), [view["bets"]]
        spot = ["player", view["bets"][0], hands, *view.pop("insurance")]
        view["spots"] = [spot] if hands else []
        view["turn"] = None if active is None else [0, active]
    view["spots"] = [dict(zip(_SPOT, spot, strict=True)) for spot in view["spots"]]
    for spot in view["spots"]:
        spot["hands"] = [dict(zip(_HAND, hand, strict=False)) for hand in spot["hands"]]
    return view


@lru_cache(maxsize=64)
def _rules_key(spelled_out: str, without: tuple[str, ...] = ()) -> str:
    try:
        return dumps(_changed_rules(json.loads(spelled_out), without))
    except BAD_CONTENT:
        return spelled_out


def _changed_rules(rules: _Row, without: tuple[str, ...] = ()) -> _Row:
    changed = {}
    for name, default in _DEFAULT_RULES.items():
        # The dealer went by a switch's truth, whatever its type. Minus zero is zero.
        value = rules[name] + 0.0 if isinstance(default, float) else type(default)(rules[name])
        if value != default and name not in without:
            changed[name] = value
    return changed


def _sections_meant_by(memory: _Row) -> list[str]:
    """An index was once a single cell, always the published one. Now each answer is a cell."""
    cell = memory["section"], memory["hand"], memory["up"]
    for entry in ILLUSTRIOUS_18 + FAB_4:
        if cell == (f"index {entry.play}", entry.situation.row, entry.up):
            answers = entry.play, entry.otherwise
            return [f"index {entry.play} {entry.index} {answer}" for answer in answers]
    return [memory["section"]]


def _add_memory(new: sqlite3.Connection, memory: _Row) -> None:
    """Two rows for one cell keep all their answers, and the later of their schedules."""
    is_later = "(excluded.after_round, excluded.due) > (after_round, due)"
    new.execute(
        f"""INSERT INTO memories VALUES
        (:rules, :section, :hand, :up, :level, :due, :asked, :correct, :after_round, :pooled)
        ON CONFLICT (rules, section, hand, up) DO UPDATE SET
            level = CASE WHEN {is_later} THEN excluded.level ELSE level END,
            due = CASE WHEN {is_later} THEN excluded.due ELSE due END,
            pooled = max(pooled, excluded.pooled),
            asked = asked + excluded.asked,
            correct = correct + excluded.correct,
            after_round = max(after_round, excluded.after_round)""",
        memory,
    )


def _rows(old: sqlite3.Connection, table: str) -> Iterator[_Row]:
    """There are none in a table that came with a later format."""
    if format_of(old) >= _ADDED_IN.get(table, 1):
        rows = old.execute(f"SELECT * FROM {table}")
        names = [column[0] for column in rows.description]
        yield from (dict(zip(names, row, strict=True)) for row in rows)


def _insert(new: sqlite3.Connection, table: str, **row: object) -> None:
    slots = ", ".join("?" * len(row))
    new.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({slots})", tuple(row.values()))

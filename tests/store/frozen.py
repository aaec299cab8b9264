"""The frozen save of each format, and what a player finds in it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from cardtable.blackjack.rules import TABLES
from cardtable.coach.verdicts import Standard
from cardtable.common.jobs import do_now
from cardtable.store.paths import save_path
from cardtable.training.trainer import Trainer
from tests.play.playing import review_of

_FOLDER = Path(__file__).parents[1] / "saves"
SAVES = sorted(_FOLDER.glob("*.sqlite"), key=lambda save: int(save.stem[1:]))

_TABLES = ("vegas", "classic", "downtown", "london")


def _everywhere(cell, memory):
    """What was drilled at one table shows at every other whose chart agrees."""
    return {f"{table} {cell}": memory for table in _TABLES}


_V1 = {"rounds": 48, "decisions": 58, "mistakes": 7, "cost": 1552, "drilled": {}}
_V2 = _V1 | {"drilled": _everywhere("pairs 9 7", [3, 2, 2]) | _everywhere("soft 18 9", [1, 2, 1])}
_V3 = {
    "rounds": 65,
    "decisions": 85,
    "mistakes": 12,
    "cost": 2192,
    "drilled": _V2["drilled"] | {"downtown hard 11 A": [1, 2, 1], "downtown soft 19 6": [2, 1, 1]},
}
_V4 = {
    "rounds": 78,
    "decisions": 129,
    "mistakes": 17,
    "cost": 3140,
    "drilled": {
        **_V3["drilled"],
        **_everywhere("soft 18 9", [2, 3, 2]),
        "classic hard 11 T": [1, 2, 1],
        "london hard 11 T": [1, 2, 1],
    },
}
_V6 = _V4 | {"rounds": 89, "decisions": 144}
_V7 = _V6 | {"rounds": 91, "decisions": 146, "mistakes": 18, "cost": 3239}
HELD = {"v1": _V1, "v2": _V2, "v3": _V3, "v4": _V4, "v5": _V4, "v6": _V6, "v7": _V7}
HELD["v8"] = _V7 | {"rounds": 93, "decisions": 150}
HELD["v9"] = HELD["v10"] = _V7 | {"rounds": 95, "decisions": 154}
HELD["v11"] = _V7 | {"rounds": 96, "decisions": 155}
"""Grades by basic strategy, money in cents, and each drilled cell's level, askings and rights."""


def installed(save, profile="default"):
    path = save_path(profile)
    path.parent.mkdir(exist_ok=True)
    return Path(shutil.copy(save, path))


def changed(save, script):
    path = installed(save)
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)
    return path


def old_logs(version):
    """Files that a release left as it played, by name: saves, and the logs beside them."""
    with ZipFile(_FOLDER / f"v{version}-logs.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def grades_and_training(save):
    graded, drilled = review_of(save), {}
    habits = graded.habits
    for table in _TABLES:
        trainer = Trainer(save, TABLES[table])
        trainer.catch_up(Standard.BASIC)
        do_now(trainer.finding_mistakes(Standard.BASIC))
        for cell, memory in trainer.memories.items():
            if memory.asked:
                name = f"{table} {cell.section} {cell.row} {cell.up}"
                drilled[name] = [memory.level, memory.asked, memory.right]
    return {
        "rounds": graded.rounds,
        "decisions": graded.decisions,
        "mistakes": sum(habit.times for habit in habits),
        "cost": round(sum(habit.cost for habit in habits)),
        "drilled": drilled,
    }


def long_old_save(rounds):
    """The save of format 6, with its last round played over and over before its open one."""
    return changed(
        SAVES[5],
        f"""CREATE TEMP TABLE more AS WITH RECURSIVE counted (n) AS (
            SELECT 90 UNION ALL SELECT n + 1 FROM counted WHERE n < {rounds}
        ) SELECT n FROM counted;
        INSERT INTO rounds SELECT n, time + n, table_id, bet, net, bankroll, result, bet_products
        FROM more, rounds WHERE number = 89;
        INSERT INTO replays
        SELECT n, json_set(opening, '$.round', n - 1), json_set(events, '$[0][1]', n), ending
        FROM more, replays WHERE number = 89;
        UPDATE game SET state = json_set(state, '$.view.round', {rounds + 1}), open_round =
            json_set(open_round, '$.opening.round', {rounds}, '$.events[0][1]', {rounds + 1})""",
    )

"""The trainer's tables are added to a save that lacks them, and the record is left alone."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.blackjack.view import Phase
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.game.live import Game, Seating
from cardtable.store.paths import save_path
from cardtable.store.training_log import TrainingLog

SAVES = Path(__file__).parents[1] / "saves"


def installed(name):
    path = save_path("default")
    path.parent.mkdir()
    return Path(shutil.copy(SAVES / name, path))


def tables_in(path):
    with closing(sqlite3.connect(path)) as sql:
        names = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: sql.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}


def test_a_save_from_before_the_trainer_keeps_every_row():
    path = installed("v1.sqlite")
    before = tables_in(path)
    with Game.open(Seating()) as game:
        assert game.view.phase is Phase.PLAY
        assert TrainingLog(game.record.database).slips(Standard.BASIC, {})
    after = tables_in(path)
    # These two hold rules, which are rewritten in their short form.
    no_effects = [(*row[2:], None) for row in before["tables"]]
    assert [row[2:] for row in after["tables"]] == no_effects
    assert [row[3:] for row in after["game"]] == [row[3:] for row in before["game"]]
    rewritten = {name: after[name] for name in ("tables", "game")}
    one_spot = {"rounds": [(*row, 0) for row in before["rounds"]]}
    empty = (
        "answers",
        "memories",
        "charts",
        "runs",
        "run_rounds",
        "left_off",
        "appraisals",
        "ramps",
    )
    added = {name: [] for name in empty} | {"sittings": [(1,)]}
    assert after == before | rewritten | one_spot | added
    assert tables_in(path.with_suffix(".v1.backup")) == before


def test_the_second_version_holds_training():
    installed("v2.sqlite")
    with Game.open(Seating()) as game:
        log = TrainingLog(game.record.database)
        assert [right for _, right, *_ in log.answers("basic")] == [False, True, True, True]
        assert log.answers("countdown") == [(1_790_000_900, True, 31.5, 2)]
        assert log.answers("table-count") == [(1_790_001_000, False, None, 1)]
        with game.record.database.reading() as sql:
            rows = sql.execute("SELECT section, hand, up, level FROM memories")
            levels = {Situation(*cell): level for *cell, level in rows}
        assert levels == {Situation("soft", "18", "9"): 1, Situation("pairs", "9", "7"): 3}


@pytest.mark.parametrize("damage", ["seconds = 'soon'", "time = 9e999", "pace = -1"])
def test_a_damaged_answer_is_reported(damage):
    with closing(sqlite3.connect(installed("v2.sqlite"))) as sql, sql:
        sql.execute(f"UPDATE answers SET {damage}")
    with Game.open(Seating()) as game, pytest.raises(SaveError, match="damaged"):
        TrainingLog(game.record.database).answers("basic")

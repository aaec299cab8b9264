"""The frozen save of each format, and what a player finds in it."""

import shutil
from pathlib import Path

from cardtable.blackjack.actions import SetBankroll, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.coach.verdicts import Situation, Standard
from cardtable.game.backlog import catch_up
from cardtable.game.live import Game, Seating
from cardtable.game.review import review
from cardtable.game.trainer import Trainer
from cardtable.store.paths import save_path
from cardtable.training.drills import Drill
from cardtable.training.scores import Answer
from tests.game.playing import play_rounds

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("*.sqlite"))

_V1 = {"rounds": 48, "decisions": 58, "mistakes": 7, "cost": 1552, "drilled": {}}
_V2 = _V1 | {"drilled": {"vegas pairs 9 7": [3, 2, 2], "vegas soft 18 9": [1, 2, 1]}}
_V3 = {
    "rounds": 65,
    "decisions": 85,
    "mistakes": 12,
    "cost": 2192,
    "drilled": {
        "vegas pairs 9 7": [3, 2, 2],
        "vegas soft 18 9": [1, 2, 1],
        "downtown hard 11 A": [1, 2, 1],
        "downtown soft 19 6": [2, 1, 1],
    },
}
_EVERYWHERE = {"soft 18 9": [2, 3, 2], "pairs 9 7": [3, 2, 2]}
_V4 = {
    "rounds": 78,
    "decisions": 129,
    "mistakes": 17,
    "cost": 3140,
    # It holds the charts of the tables played, so what was drilled at one shows at the others.
    "drilled": {
        **{
            f"{table} {cell}": memory
            for table in ("vegas", "classic", "downtown", "london")
            for cell, memory in _EVERYWHERE.items()
        },
        "classic hard 11 T": [1, 2, 1],
        "london hard 11 T": [1, 2, 1],
        "downtown hard 11 A": [1, 2, 1],
        "downtown soft 19 6": [2, 1, 1],
    },
}
_V6 = _V4 | {"rounds": 89, "decisions": 144}
HELD = {"v1": _V1, "v2": _V2, "v3": _V3, "v4": _V4, "v5": _V4, "v6": _V6}
"""Grades by basic strategy, money in cents, and each drilled cell's level, askings and rights."""


def installed(save, profile="default"):
    path = save_path(profile)
    path.parent.mkdir(exist_ok=True)
    return Path(shutil.copy(save, path))


def grades_and_training(record):
    """From what is stored alone: nothing is graded afresh."""
    graded, drilled = record.grades.progress(Standard.BASIC), {}
    habits = record.grades.habits(Standard.BASIC, graded.last_round)
    for table, rules in TABLES.items():
        trainer = Trainer(record, rules)
        trainer.catch_up(Standard.BASIC)
        for cell, memory in trainer.memories.items():
            if memory.asked:
                name = f"{table} {cell.section} {cell.row} {cell.up}"
                drilled[name] = [memory.level, memory.asked, memory.right]
    return {
        "rounds": graded.last_round,
        "decisions": graded.decisions,
        "mistakes": sum(habit.times for habit in habits),
        "cost": round(sum(habit.cost for habit in habits)),
        "drilled": drilled,
    }


def open_each_and_play_on():
    """What each save held. Every table is then written to, and the save is opened again."""
    held = {}
    for save in SAVES:
        installed(save, save.stem)
        with Game.open(Seating(save.stem)) as game:
            held[save.stem] = grades_and_training(game.record)
            play_rounds(game, 0)
            game.act(SetBankroll(900_00), SetTable(TABLES["single-deck"], "play on"))
            play_rounds(game, 8)
            totals, _ = catch_up(game.record, Standard.PERFECT, lambda _: None)
            trainer = Trainer(game.record, game.view.rules)
            trainer.note(Drill.BASIC, Answer(1.0, True), Situation("hard", "16", "T"))
        with Game.open(Seating(save.stem)) as game:
            assert len(list(game.record.stream())) == totals.rounds
            assert review(game.record, Standard.PERFECT).rounds == totals.rounds
            assert "single-deck hard 16 T" in grades_and_training(game.record)["drilled"]
    return held

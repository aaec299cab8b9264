"""The trainer's part of a save: every answer, and what is remembered of each cell."""

from collections.abc import Iterable
from dataclasses import astuple
from typing import Annotated, NamedTuple

from msgspec import Meta, convert

from cardtable.blackjack.events import Natural
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS, ROW_NAMES
from cardtable.coach.verdicts import Situation
from cardtable.store import codec
from cardtable.store.database import Database
from cardtable.store.rounds import count_in
from cardtable.store.schema import ORDINARY

_ADD_ANSWER = "INSERT INTO answers (drill, time, correct, seconds, pace) VALUES (?, ?, ?, ?, ?)"
_Seconds = Annotated[float, Meta(gt=-1e15, lt=1e15)]

AnswerRow = tuple[_Seconds, bool, _Seconds | None, Natural]
"""When it was given, whether it was right, how many seconds it took, and the pace."""

MemoryRow = tuple[Natural, _Seconds, Natural, Natural]
"""A cell's level, when it is due, and how often it has been asked and been right."""


class Drilled(NamedTuple):
    """A cell as it was left at one table. Its counts are of the answers given there."""

    rules: Rules
    cell: Situation
    memory: MemoryRow
    after_round: int
    is_pooled: bool


class Learned(NamedTuple):
    """Where an answer leaves a cell, and whether that allows for other tables' answers."""

    rules: Rules
    cell: Situation
    level: int
    due: float
    is_pooled: bool


class TrainingLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def answers(self, drill: str, last: int | None = None) -> list[AnswerRow]:
        """Oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT time, correct, seconds, pace FROM answers
                WHERE drill = ? ORDER BY id DESC LIMIT ?""",
                (drill, -1 if last is None else last),
            ).fetchall()
            return convert(rows[::-1], list[AnswerRow], strict=False)

    def memories(self) -> list[Drilled]:
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT rules, section, hand, up, level, due, asked, correct, after_round, pooled
                FROM memories"""
            )
            return [
                Drilled(
                    codec.read_rules(rules),
                    _cell(section, row, up),
                    convert(memory, MemoryRow),
                    int(after_round),
                    bool(pooled),
                )
                for rules, section, row, up, *memory, after_round, pooled in rows
            ]

    def add_all(self, answers: Iterable[tuple[str, AnswerRow]]) -> None:
        """Each with its drill, all or none."""
        with self._database.writing() as sql:
            sql.executemany(_ADD_ANSWER, [(drill, *answer) for drill, answer in answers])

    def add(self, drill: str, answer: AnswerRow, learned: Learned | None = None) -> None:
        with self._database.writing() as sql:
            sql.execute(_ADD_ANSWER, (drill, *answer))
            if learned:
                rules, cell, *schedule = learned
                key = codec.rules_key(rules), *astuple(cell)
                sql.execute(
                    """INSERT INTO memories
                    (rules, section, hand, up, level, due, pooled, correct, after_round, asked)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1)
                    ON CONFLICT (rules, section, hand, up) DO UPDATE SET
                        level = excluded.level, due = excluded.due, pooled = excluded.pooled,
                        asked = asked + 1, correct = correct + excluded.correct,
                        after_round = excluded.after_round""",
                    (*key, *schedule, answer[1], count_in(sql, ORDINARY)),
                )


def _cell(section: str, row: str, up: str) -> Situation:
    if up not in COLUMNS or (section in ROW_NAMES and row not in ROW_NAMES[section]):
        raise ValueError(f"not a cell of the chart: {section} {row} {up}")
    return Situation(section, row, up)

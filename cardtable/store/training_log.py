"""The trainer's part of a save: every answer, and what is remembered of each cell."""

import math
from dataclasses import dataclass

from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Situation, Standard
from cardtable.store import codec
from cardtable.store.database import Database

AnswerRow = tuple[float, bool, float | None, int]
"""When it was given, whether it was right, how many seconds it took, and the pace."""

MemoryRow = tuple[int, float, int, int]
"""A cell's level, when it is due, and how often it has been asked and been right."""


@dataclass(frozen=True, slots=True)
class Slip:
    """A cell's mistakes at the table since it was last drilled, and where the costliest was."""

    times: int
    cost: float
    round_number: int
    decision: int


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
            return [
                (_finite(time), bool(right), codec.optional(_finite, seconds), codec.natural(pace))
                for time, right, seconds, pace in reversed(rows)
            ]

    def memories(self, rules: Rules) -> dict[Situation, MemoryRow]:
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT section, hand, up, level, due, asked, correct FROM memories
                WHERE rules = ?""",
                (codec.rules_key(rules),),
            )
            count = codec.natural
            return {
                Situation(*cell): (count(level), _finite(due), count(asked), count(right))
                for *cell, level, due, asked, right in rows
            }

    def slips(self, rules: Rules, standard: Standard) -> dict[Situation, Slip]:
        """Mistakes by the chart that are mistakes by the player's own standard too.

        So neither a right index play nor a chart play that the count overruled is among them.
        """
        with self._database.reading() as sql:
            # Beside max(), SQLite takes bare columns from the row that holds the maximum.
            rows = sql.execute(
                """SELECT section, hand, up, count(*), total(cost), round, decision, max(cost)
                FROM mistakes AS charted LEFT JOIN (
                    SELECT section, hand, up, after_round FROM memories WHERE rules = ?
                ) USING (section, hand, up)
                WHERE standard = ? AND round > coalesce(after_round, 0) AND EXISTS (
                    SELECT * FROM mistakes
                    WHERE (standard, round, decision) = (?, charted.round, charted.decision)
                )
                GROUP BY section, hand, up""",
                (codec.rules_key(rules), Standard.BASIC.value, standard.value),
            )
            return {
                Situation(*cell): Slip(times, _finite(cost), *map(codec.natural, (number, index)))
                for *cell, times, cost, number, index, _ in rows
            }

    def add(
        self,
        drill: str,
        answer: AnswerRow,
        learned: tuple[Rules, Situation, MemoryRow] | None = None,
    ) -> None:
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO answers (drill, time, correct, seconds, pace) VALUES (?, ?, ?, ?, ?)",
                (drill, *answer),
            )
            if learned:
                rules, cell, memory = learned
                sql.execute(
                    """REPLACE INTO memories
                    (rules, section, hand, up, level, due, asked, correct, after_round)
                    SELECT ?, ?, ?, ?, ?, ?, ?, ?, coalesce(max(number), 0) FROM rounds""",
                    (codec.rules_key(rules), cell.section, cell.row, cell.up, *memory),
                )


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"not a finite number: {value!r}")
    return value

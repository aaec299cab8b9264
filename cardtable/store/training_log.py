"""The trainer's part of a save: every answer, and what is remembered of each cell."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS, ROW_NAMES
from cardtable.coach.verdicts import Situation, Standard
from cardtable.store import codec
from cardtable.store.codec import finite
from cardtable.store.database import Database

AnswerRow = tuple[float, bool, float | None, int]
"""When it was given, whether it was right, how many seconds it took, and the pace."""

MemoryRow = tuple[int, float, int, int]
"""A cell's level, when it is due, and how often it has been asked and been right."""

Miss = tuple[Situation, Play, Play]
"""A kind of mistake: its cell, what was played, and what was better."""

_CELL = "section || ' ' || hand || ' ' || up"
_MISS = f"{_CELL} || ' ' || played || ' ' || better"


@dataclass(frozen=True, slots=True)
class CellMistakes:
    """A cell's mistakes at the table since it was last drilled, and where the costliest was."""

    times: int
    cost: float
    round_number: int
    decision: int
    worst_cost: float

    def plus(self, other: "CellMistakes") -> "CellMistakes":
        worst = max(self, other, key=lambda slip: slip.worst_cost)
        return replace(worst, times=self.times + other.times, cost=self.cost + other.cost)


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
            return [
                (finite(time), bool(right), codec.optional(finite, seconds), codec.natural(pace))
                for time, right, seconds, pace in reversed(rows)
            ]

    def tables(self) -> set[Rules]:
        """Every table played or drilled at."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules FROM tables UNION SELECT rules FROM memories")
            return {codec.rules_from_key(rules) for (rules,) in rows}

    def memories(self) -> list[Drilled]:
        count, rules_of = codec.natural, cache(codec.rules_from_key)
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT rules, section, hand, up, level, due, asked, correct, after_round, pooled
                FROM memories"""
            )
            return [
                Drilled(
                    rules_of(rules),
                    _cell(*cell),
                    (count(level), finite(due), count(asked), count(right)),
                    count(after_round),
                    bool(pooled),
                )
                for rules, *cell, level, due, asked, right, after_round, pooled in rows
            ]

    def slips(
        self, standard: Standard, drilled_after: Mapping[Situation, int]
    ) -> list[tuple[Rules, Situation, CellMistakes]]:
        """Each table's mistakes by the chart that are mistakes by the player's own standard too.

        So neither a right index play nor a chart play that the count overruled is among them.
        Nor is one made by the round that `drilled_after` gives for its cell.
        """
        drilled = {" ".join(astuple(cell)): number for cell, number in drilled_after.items()}
        rows = self._slips(Standard.BASIC, standard, _CELL, drilled, unlisted_after=0)
        return [(rules, cell, slip) for rules, (cell, _, _), slip in rows]

    def index_slips(
        self, standard: Standard, drilled_after: Mapping[Miss, int]
    ) -> list[tuple[Rules, Miss, CellMistakes]]:
        """Likewise by Hi-Lo, and only of the kinds that `drilled_after` lists."""
        drilled = {
            " ".join((*astuple(cell), *plays)): number
            for (cell, *plays), number in drilled_after.items()
        }
        return self._slips(Standard.HILO, standard, _MISS, drilled, unlisted_after=None)

    def _slips(
        self,
        judged_by: Standard,
        also_by: Standard,
        kind: str,
        drilled_after: Mapping[str, int],
        unlisted_after: int | None,
    ) -> list[tuple[Rules, Miss, CellMistakes]]:
        """A row for each table and `kind`, which is the SQL for a key of `drilled_after`."""
        drilled = [*drilled_after.items(), ("", 0)]  # VALUES must have a row.
        rules_of, count = cache(codec.rules_from_key), codec.natural
        with self._database.reading() as sql:
            # Beside max(), SQLite takes bare columns from the row that holds the maximum.
            rows = sql.execute(
                f"""WITH drilled (kind, after_round) AS (
                    VALUES {", ".join(["(?, ?)"] * len(drilled))}
                )
                SELECT (SELECT rules FROM tables WHERE id = table_id), section, hand, up,
                    played, better, count(*), total(cost), round, decision, max(cost)
                FROM mistakes AS judged JOIN rounds ON number = round
                LEFT JOIN drilled ON kind = {kind}
                WHERE standard = ? AND round > coalesce(after_round, ?) AND EXISTS (
                    SELECT * FROM mistakes
                    WHERE (standard, round, decision) = (?, judged.round, judged.decision)
                )
                GROUP BY table_id, {kind}""",
                (*chain.from_iterable(drilled), judged_by.value, unlisted_after, also_by.value),
            )
            return [
                (
                    rules_of(rules),
                    (_cell(*cell), Play(played), Play(better)),
                    CellMistakes(times, finite(cost), count(number), count(index), finite(most)),
                )
                for rules, *cell, played, better, times, cost, number, index, most in rows
            ]

    def add(self, drill: str, answer: AnswerRow, learned: Learned | None = None) -> None:
        with self._database.writing() as sql:
            sql.execute(
                "INSERT INTO answers (drill, time, correct, seconds, pace) VALUES (?, ?, ?, ?, ?)",
                (drill, *answer),
            )
            if learned:
                rules, cell, *schedule = learned
                sql.execute(
                    """INSERT INTO memories
                    (rules, section, hand, up, level, due, pooled, correct, asked, after_round)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1,
                        (SELECT coalesce(max(number), 0) FROM rounds))
                    ON CONFLICT (rules, section, hand, up) DO UPDATE SET
                        level = excluded.level, due = excluded.due, pooled = excluded.pooled,
                        asked = asked + 1, correct = correct + excluded.correct,
                        after_round = excluded.after_round""",
                    (codec.rules_key(rules), *astuple(cell), *schedule, answer[1]),
                )


def _cell(section: str, row: str, up: str) -> Situation:
    if up not in COLUMNS or (section in ROW_NAMES and row not in ROW_NAMES[section]):
        raise ValueError(f"not a cell of the chart: {section} {row} {up}")
    return Situation(section, row, up)

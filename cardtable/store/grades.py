"""Stored grades: for each standard, how far it has got and its mistakes; and each appraisal."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.rules import Rules
from cardtable.coach.luck import Effects, Stakes
from cardtable.coach.verdicts import Mistake, Odds, Situation, Standard
from cardtable.store import codec
from cardtable.store.database import Database


@dataclass(frozen=True, slots=True)
class Progress:
    """The last round graded, and how many decisions there have been up to its end."""

    last_round: int = 0
    decisions: int = 0


class Appraisal(NamedTuple):
    """What holds of a round by any standard.

    `shoe_gain` is over a full shoe, per unit bet, and `play_gain` over the chart, in cents.
    `on_ramp` is None where no ramp was adopted.
    """

    number: int
    shoe_gain: float
    play_gain: float
    on_ramp: bool | None


class Marks(NamedTuple):
    """How many of something were graded, and how many were wrong."""

    made: int
    wrong: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Graded:
    """The grades of a stretch of rounds. `mistakes` is keyed by round and decision index."""

    standard: Standard
    before: Progress
    after: Progress
    mistakes: dict[tuple[int, int], Mistake]
    appraisals: tuple[Appraisal, ...]
    odds: dict[Rules, Odds]
    effects: dict[Rules, Effects]


@dataclass(frozen=True, slots=True)
class Habit:
    """One mistake, however often it was made. `cost` is in cents, unrounded."""

    situation: Situation
    played: Play
    better: Play
    times: int
    cost: float


class Grades:
    def __init__(self, database: Database) -> None:
        self._database = database

    def progress(self, standard: Standard) -> Progress:
        with self._database.reading() as sql:
            return _progress(sql, standard)

    def last_appraised(self) -> int:
        with self._database.reading() as sql:
            return _last_appraised(sql)

    def add(self, graded: Graded) -> None:
        """Each part is ignored unless it starts where the save has got to: none counts twice."""
        with self._database.writing() as sql:
            if graded.after != graded.before == _progress(sql, graded.standard):
                _add_mistakes(sql, graded)
            if graded.appraisals and graded.appraisals[0].number <= _last_appraised(sql) + 1:
                sql.executemany(
                    """INSERT OR IGNORE INTO appraisals (number, shoe_gain, play_gain, on_ramp)
                    VALUES (?, ?, ?, ?)""",
                    graded.appraisals,
                )
            for rules, odds in graded.odds.items():
                sql.execute(
                    "UPDATE tables SET edge = ?, variance = ? WHERE rules = ?",
                    (odds.edge, odds.variance, codec.rules_key(rules)),
                )
            for rules, effects in graded.effects.items():
                sql.execute(
                    "UPDATE tables SET effects = ? WHERE rules = ?",
                    (codec.dumps(effects), codec.rules_key(rules)),
                )

    def effects(self) -> dict[Rules, Effects]:
        """For each table that has needed them."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules, effects FROM tables WHERE effects IS NOT NULL")
            return {codec.rules_from_key(rules): _effects(text) for rules, text in rows}

    def odds(self) -> dict[Rules, Odds]:
        """For each table that has been worked out."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules, edge, variance FROM tables WHERE edge IS NOT NULL")
            return {
                codec.rules_from_key(rules): Odds(float(edge), float(variance))
                for rules, edge, variance in rows
            }

    def mistakes_in(self, round_number: int, standard: Standard) -> dict[int, Mistake]:
        found = self.mistakes_between(standard, round_number, round_number)
        return {decision: mistake for (_, decision), mistake in found.items()}

    def mistakes_between(
        self, standard: Standard, first: int, last: int
    ) -> dict[tuple[int, int], Mistake]:
        """By round and decision index."""
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT round, decision, section, hand, up, played, better, cost FROM mistakes
                WHERE standard = ? AND round BETWEEN ? AND ?""",
                (standard.value, first, last),
            )
            return {
                (number, index): Mistake(Situation(*cell), Play(played), Play(better), float(cost))
                for number, index, *cell, played, better, cost in rows
            }

    def first_mistakes(
        self, standard: Standard, first: int, last: int, habit: Habit | None = None
    ) -> dict[int, int]:
        """The rounds with a mistake, or with that one, in order, and the decision's index."""
        kind = _kind(habit) if habit else ()
        alike = "AND (section, hand, up, played, better) = (?, ?, ?, ?, ?)" if habit else ""
        with self._database.reading() as sql:
            rows = sql.execute(
                f"""SELECT round, min(decision) FROM mistakes
                WHERE standard = ? AND round BETWEEN ? AND ? {alike}
                GROUP BY round ORDER BY round""",
                (standard.value, first, last, *kind),
            )
            return {codec.natural(number): codec.natural(index) for number, index in rows}

    def count_mistakes(self, standard: Standard, spans: Iterable[tuple[int, int]]) -> list[int]:
        """From the first round of each span to its last."""
        query = "SELECT count(*) FROM mistakes WHERE standard = ? AND round BETWEEN ? AND ?"
        with self._database.reading() as sql:
            return [sql.execute(query, (standard.value, *span)).fetchone()[0] for span in spans]

    def habits(self, standard: Standard, last_round: int) -> list[Habit]:
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT section, hand, up, played, better, count(*), total(cost) FROM mistakes
                WHERE standard = ? AND round <= ? GROUP BY section, hand, up, played, better""",
                (standard.value, last_round),
            )
            return [
                Habit(Situation(*cell), Play(played), Play(better), times, cost)
                for *cell, played, better, times, cost in rows
            ]

    def bets(self, last_round: int) -> Marks:
        """Those made with a ramp adopted, up to this round."""
        with self._database.reading() as sql:
            made, right = sql.execute(
                "SELECT count(on_ramp), total(on_ramp = 1) FROM appraisals WHERE number <= ?",
                (last_round,),
            ).fetchone()
            return Marks(made, made - int(right))

    def stakes(self, last_round: int) -> list[Stakes]:
        """For each table, of the appraised rounds up to this one."""
        with self._database.reading() as sql:
            # The net is summed in two halves, because the whole can outgrow SQLite's integers.
            rows = sql.execute(
                """SELECT (SELECT rules FROM tables WHERE id = table_id),
                    sum(net >> 32), sum(net & 0xFFFFFFFF), count(*),
                    total(bet), total(1.0 * bet * bet - 2 * bet_products), total(bet_products),
                    total(shoe_gain), total(shoe_gain * bet), total(play_gain)
                FROM rounds JOIN appraisals USING (number) WHERE number <= ? GROUP BY table_id""",
                (last_round,),
            )
            return [_stakes(*row) for row in rows]


def _stakes(rules: str, high: int, low: int, rounds: int, *sums: float) -> Stakes:
    bets, squares, products, *gains = map(codec.finite, sums)
    net = (high << 32) + low
    return Stakes(codec.rules_from_key(rules), rounds, bets, squares, products, net, *gains)


def _effects(text: str) -> Effects:
    if len(effects := tuple(map(codec.finite, json.loads(text)))) != TEN:
        raise ValueError("not an effect for each value")
    return effects


def _add_mistakes(sql: sqlite3.Connection, graded: Graded) -> None:
    standard = graded.standard.value
    sql.execute(
        "REPLACE INTO grading (standard, last_round, decisions) VALUES (?, ?, ?)",
        (standard, graded.after.last_round, graded.after.decisions),
    )
    sql.executemany(
        """INSERT INTO mistakes (standard, round, decision, section, hand, up, played, better, cost)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [(standard, *where, *_kind(each), each.cost) for where, each in graded.mistakes.items()],
    )


def _last_appraised(sql: sqlite3.Connection) -> int:
    return codec.natural(
        sql.execute("SELECT coalesce(max(number), 0) FROM appraisals").fetchone()[0]
    )


def _progress(sql: sqlite3.Connection, standard: Standard) -> Progress:
    row = sql.execute(
        "SELECT last_round, decisions FROM grading WHERE standard = ?", (standard.value,)
    ).fetchone()
    return Progress(*map(codec.natural, row or ()))


def _kind(mistake: Mistake | Habit) -> tuple[str, ...]:
    cell = mistake.situation
    return cell.section, cell.row, cell.up, mistake.played.value, mistake.better.value

"""Stored grades. For each standard: how far grading has got, and only the mistakes it found."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Mistake, Odds, Situation, Standard
from cardtable.store import codec
from cardtable.store.database import Database


@dataclass(frozen=True, slots=True)
class Progress:
    """The last round graded, and how many decisions there have been up to its end."""

    last_round: int = 0
    decisions: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Graded:
    """The grades of a stretch of rounds. `mistakes` is keyed by round and decision index."""

    standard: Standard
    before: Progress
    after: Progress
    mistakes: dict[tuple[int, int], Mistake]
    odds: dict[Rules, Odds]


@dataclass(frozen=True, slots=True)
class Habit:
    """One mistake, however often it was made. `cost` is in cents, unrounded."""

    situation: Situation
    played: Play
    better: Play
    times: int
    cost: float


@dataclass(frozen=True, slots=True)
class Stakes:
    """Some rounds at one table: the sum of their opening bets, of those squared, and their net.

    `products` sums the product of each two bets that were on the table together.
    """

    rules: Rules
    wagered: float
    squared: float
    products: float
    net: int


class Grades:
    def __init__(self, database: Database) -> None:
        self._database = database

    def progress(self, standard: Standard) -> Progress:
        with self._database.reading() as sql:
            return _progress(sql, standard)

    def add(self, graded: Graded) -> None:
        """Ignored unless it starts where grading has got to, so no round counts twice."""
        standard = graded.standard.value
        with self._database.writing() as sql:
            if graded.before != _progress(sql, graded.standard):
                return
            sql.execute(
                "REPLACE INTO grading (standard, last_round, decisions) VALUES (?, ?, ?)",
                (standard, graded.after.last_round, graded.after.decisions),
            )
            sql.executemany(
                """INSERT INTO mistakes
                (standard, round, decision, section, hand, up, played, better, cost)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                [
                    (standard, *where, *_kind(each), each.cost)
                    for where, each in graded.mistakes.items()
                ],
            )
            sql.executemany(
                "UPDATE tables SET edge = ?, variance = ? WHERE rules = ?",
                [
                    (odds.edge, odds.variance, codec.rules_key(rules))
                    for rules, odds in graded.odds.items()
                ],
            )

    def odds(self) -> dict[Rules, Odds]:
        """For each table that has been worked out."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules, edge, variance FROM tables WHERE edge IS NOT NULL")
            return {
                codec.rules_from_key(rules): Odds(float(edge), float(variance))
                for rules, edge, variance in rows
            }

    def mistakes_in(self, round_number: int, standard: Standard) -> dict[int, Mistake]:
        with self._database.reading() as sql:
            rows = sql.execute(
                """SELECT decision, section, hand, up, played, better, cost FROM mistakes
                WHERE standard = ? AND round = ?""",
                (standard.value, round_number),
            )
            return {
                decision: Mistake(Situation(*cell), Play(played), Play(better), float(cost))
                for decision, *cell, played, better, cost in rows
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

    def stakes(self, last_round: int) -> list[Stakes]:
        with self._database.reading() as sql:
            # The net is summed in two halves, because the whole can outgrow SQLite's integers.
            rows = sql.execute(
                """SELECT (SELECT rules FROM tables WHERE id = table_id),
                    total(bet), total(1.0 * bet * bet - 2 * bet_products), total(bet_products),
                    sum(net >> 32), sum(net & 0xFFFFFFFF)
                FROM rounds WHERE number <= ? GROUP BY table_id""",
                (last_round,),
            )
            return [
                Stakes(codec.rules_from_key(rules), bets, squares, products, (high << 32) + low)
                for rules, bets, squares, products, high, low in rows
            ]


def _progress(sql: sqlite3.Connection, standard: Standard) -> Progress:
    row = sql.execute(
        "SELECT last_round, decisions FROM grading WHERE standard = ?", (standard.value,)
    ).fetchone()
    return Progress(*map(codec.natural, row or ()))


def _kind(mistake: Mistake | Habit) -> tuple[str, ...]:
    cell = mistake.situation
    return cell.section, cell.row, cell.up, mistake.played.value, mistake.better.value

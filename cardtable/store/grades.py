"""The grades of one game's rounds by one standard, as the cache holds them."""

import math
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from operator import index
from typing import NamedTuple, TypeVar

import msgspec

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import DealtCard
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.legality import gets_even_money
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Situation
from cardtable.store import codec
from cardtable.store.cache import SHOE_COLUMNS, Cache, pack, unpack
from cardtable.store.rounds import Rounds

_T = TypeVar("_T")

_OURS = "game = :game AND standard = :standard"
_WITHIN = f"{_OURS} AND number >= :start AND number < :stop"
# In the order of the fields of `Stakes`.
_SUMMED = (
    *("wagered", "squared", "products", "play_gain"),
    *SHOE_COLUMNS,
    *(f"{column} * wagered" for column in SHOE_COLUMNS),
    *("side_cost", "side_variance"),
)


class RoundMistake(msgspec.Struct, frozen=True, array_like=True):
    """A mistake, where and on what cards it was made, and why the better play is better.

    `decision` counts from 0 within the round. `cost` is in cents, unrounded.
    """

    round_number: int
    decision: int
    table: str
    hand: tuple[DealtCard, ...]
    up: DealtCard
    situation: Situation
    played: Play
    better: Play
    cost: float
    reason: str

    @property
    def rules(self) -> Rules:
        return codec.read_rules(self.table)

    @property
    def is_even_money(self) -> bool:
        return self.played in (Play.YES, Play.NO) and gets_even_money(self.hand, self.rules)


_Mistakes = list[RoundMistake]


def cost_of(mistakes: Iterable[RoundMistake]) -> float:
    return math.fsum(mistake.cost for mistake in mistakes)


class Stakes(NamedTuple):
    """What was staked on some rounds at one table, and on what shoes. Money is in cents.

    `squared` sums the squares of the opening bets, and `products` the product of each two that
    were on the table together. `play_gain` is what the plays were worth over the chart's.
    `shoes` sums each round's `luck.shoe_lack`, and `staked_shoes` each of those times its bet.
    `side_cost` is what the side bets were expected to lose, at their prices when made.
    """

    rules: Rules
    rounds: int
    wagered: float
    squared: float
    products: float
    play_gain: float
    shoes: tuple[float, ...]
    staked_shoes: tuple[float, ...]
    side_cost: float = 0.0
    side_variance: float = 0.0


class Grade(NamedTuple):
    """One round's. `on_ramp` is None if no ramp was adopted when its bet was made."""

    number: int
    stamp: int
    decisions: int
    mistakes: tuple[RoundMistake, ...]
    on_ramp: bool | None
    stakes: Stakes


class Accuracy(NamedTuple):
    """How many of something were graded, and how many were wrong."""

    made: int = 0
    wrong: int = 0


class Graded(NamedTuple):
    """The grades of so many `rounds` together. `bets` are those made with a ramp adopted."""

    rounds: int
    decisions: int
    bets: Accuracy
    mistakes: list[RoundMistake]

    @property
    def plays(self) -> Accuracy:
        return Accuracy(self.decisions, len(self.mistakes))


class Grades:
    """Any rounds may have been graded, in any order, and the cache may lose them at any time."""

    def __init__(self, cache: Cache, rounds: Rounds, standard: str) -> None:
        self._cache, self._rounds = cache, rounds
        self._key = {"game": rounds.game, "standard": str(standard)}

    def ungraded(self, numbers: range) -> list[int]:
        def read(sql: sqlite3.Connection) -> list[int]:
            found = self._within(sql, "SELECT number FROM grades WHERE {}", numbers)
            graded = {number for (number,) in found}
            return [number for number in numbers if number not in graded]

        return self._use(read)

    def of(self, numbers: range) -> Graded:
        """Of those among these rounds that have been graded."""

        def read(sql: sqlite3.Connection) -> Graded:
            sums = "count(*), total(decisions), count(on_ramp), total(on_ramp = 0)"
            found = self._within(sql, f"SELECT {sums} FROM grades WHERE {{}}", numbers)
            rounds, decisions, bets, off_ramp = map(int, found.fetchone())
            query = "SELECT mistakes FROM mistakes WHERE {} ORDER BY number"
            lists = (unpack(each, _Mistakes) for (each,) in self._within(sql, query, numbers))
            mistakes = [mistake for each in lists for mistake in each]
            return Graded(rounds, decisions, Accuracy(bets, off_ramp), mistakes)

        return self._use(read)

    def stakes(self, numbers: range) -> list[Stakes]:
        """For each table, of those among these rounds that have been graded."""
        sums = ", ".join(f"total({each})" for each in _SUMMED)
        query = f"SELECT rules, count(*), {sums} FROM grades WHERE {{}} GROUP BY rules"
        return self._use(lambda sql: [_stakes(*row) for row in self._within(sql, query, numbers)])

    def add(self, grades: Sequence[Grade]) -> None:
        def write(sql: sqlite3.Connection) -> None:
            for grade in grades:
                key, stakes = (*self._key.values(), grade.number), grade.stakes
                row = (
                    *(*key, grade.stamp, codec.rules_key(stakes.rules)),
                    *(grade.decisions, grade.on_ramp, stakes.wagered, stakes.squared),
                    *(stakes.products, stakes.play_gain, stakes.side_cost, stakes.side_variance),
                    *stakes.shoes,
                )
                sql.execute(f"REPLACE INTO grades VALUES ({', '.join('?' * len(row))})", row)
                if grade.mistakes:
                    packed = pack(grade.mistakes)
                    sql.execute("REPLACE INTO mistakes VALUES (?, ?, ?, ?)", (*key, packed))

        self._use(write, writes=True)

    def _use(self, work: Callable[[sqlite3.Connection], _T], *, writes: bool = False) -> _T:
        """First drops grades that were made from other rounds, as before a backup was restored."""
        newest = self._cache.use(self._newest)
        if newest and not self._rounds.has(*newest):
            self._cache.use(self._drop, writes=True)
        return self._cache.use(work, writes=writes)

    def _newest(self, sql: sqlite3.Connection) -> tuple[int, int] | None:
        query = f"SELECT number, stamp FROM grades WHERE {_OURS} ORDER BY number DESC LIMIT 1"
        row = sql.execute(query, self._key).fetchone()
        return (index(row[0]), index(row[1])) if row else None

    def _drop(self, sql: sqlite3.Connection) -> None:
        for table in ("grades", "mistakes"):
            sql.execute(f"DELETE FROM {table} WHERE {_OURS}", self._key)

    def _within(self, sql: sqlite3.Connection, query: str, numbers: range) -> sqlite3.Cursor:
        ends = {"start": numbers.start, "stop": numbers.stop}
        return sql.execute(query.format(_WITHIN), {**self._key, **ends})


def _stakes(rules: str, rounds: int, *sums: float) -> Stakes:
    wagered, squared, products, play_gain, *by_value, side_cost, side_variance = sums
    return Stakes(
        rules=codec.read_rules(rules),
        rounds=rounds,
        wagered=wagered,
        squared=squared,
        products=products,
        play_gain=play_gain,
        shoes=tuple(by_value[:TEN]),
        staked_shoes=tuple(by_value[TEN:]),
        side_cost=side_cost,
        side_variance=side_variance,
    )

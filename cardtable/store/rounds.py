"""A game's finished rounds, which hold only what the player was shown, and their totals."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from operator import index, itemgetter
from typing import NamedTuple

from cardtable.blackjack.events import Event
from cardtable.blackjack.folding import Decision, decisions, fold
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import NO_CARDS, TableView
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.store import codec
from cardtable.store.database import Database

_PAGE = 100
_SCANNED = 10_000


class SavedRound(NamedTuple):
    """`opening` is the cleared table before the bet, and `events` fold over it into `final`."""

    number: int
    time: datetime
    sitting: int
    stamp: int
    opening: TableView
    events: tuple[Event, ...]
    final: TableView

    @property
    def net(self) -> Cents:
        return self.final.net or 0

    @property
    def decisions(self) -> list[Decision]:
        return list(decisions(self.opening, self.events))


class Sitting(NamedTuple):
    """The rounds between opening the game, or a long pause, and leaving, and what they won.

    Its times are when the first and the last of them ended. One that is still going on knows
    how many rounds had been watched before it, in any game.
    """

    number: int
    first_round: int
    last_round: int
    began: int
    ended: int
    net: Cents
    earlier_watches: int = 0

    @property
    def numbers(self) -> range:
        return range(self.first_round, self.last_round + 1)

    @property
    def rounds(self) -> int:
        return len(self.numbers)


@dataclass(frozen=True, kw_only=True)
class Totals:
    """A round is won, lost or pushed by its net. `wagered` sums the opening bets.

    A run is rounds won, or lost, in a row. A push neither ends one nor adds to it.
    """

    won: int = 0
    lost: int = 0
    pushed: int = 0
    naturals: int = 0
    wagered: Cents = 0
    net: Cents = 0
    best_run: int = 0
    worst_run: int = 0
    buy_ins: Cents = 0
    cash_outs: Cents = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.pushed


class Watched(NamedTuple):
    """How many watched rounds were graded as bets, were off the ramp, and began a shoe."""

    graded: int
    off_ramp: int
    shoes: int


class Rounds:
    """They are numbered from 1 with no gaps. Times are in UTC."""

    def __init__(self, database: Database, game: str) -> None:
        self._database, self.game = database, game

    def count(self) -> int:
        with self._database.reading() as sql:
            return count_in(sql, self.game)

    def numbers(self, last: int | None = None) -> range:
        """Of every round finished by now, or of the `last` few."""
        end = self.count() + 1
        return range(1 if last is None else max(1, end - last), end)

    def get(self, number: int) -> SavedRound:
        if number not in self.numbers():
            raise InputError(f"There is no finished round {number:,}.")
        return self.among([number])[0]

    def among(self, numbers: Sequence[int]) -> list[SavedRound]:
        """Of a few hundred finished rounds at most, oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute(
                f"""SELECT number, time, sitting, stamp, rules, opening, events FROM rounds
                WHERE game = ? AND number IN ({", ".join("?" * len(numbers))}) ORDER BY number""",
                (self.game, *numbers),
            ).fetchall()
            if len(rows) != len(numbers):
                raise ValueError("rounds are missing")
            return [_saved_round(*row) for row in rows]

    def pages(self, numbers: range) -> Iterator[list[SavedRound]]:
        """Each is read on its own, so that a slow reader holds nothing against a running game."""
        for start in range(0, len(numbers), _PAGE):
            yield self.among(numbers[start : start + _PAGE])

    def totals(self) -> Totals:
        with self._database.reading() as sql:
            rows = self._columns(sql, "bet, net, naturals")
            transfers = sql.execute("SELECT change FROM transfers WHERE game = ?", (self.game,))
            changes = [index(change) for (change,) in transfers]
            nets = [index(net) for _, net, _ in rows]
            runs = [(won, len(list(run))) for won, run in groupby(net > 0 for net in nets if net)]
            return Totals(
                won=sum(length for won, length in runs if won),
                lost=sum(length for won, length in runs if not won),
                pushed=nets.count(0),
                naturals=index(sum(naturals for _, _, naturals in rows)),
                wagered=index(sum(bet for bet, _, _ in rows)),
                net=sum(nets),
                best_run=max((length for won, length in runs if won), default=0),
                worst_run=max((length for won, length in runs if not won), default=0),
                buy_ins=sum(change for change in changes if change > 0),
                cash_outs=-sum(change for change in changes if change < 0),
            )

    def bankrolls(self) -> list[Cents]:
        """What each round left."""
        with self._database.reading() as sql:
            return [index(bankroll) for (bankroll,) in self._columns(sql, "bankroll")]

    def sittings(self) -> list[Sitting]:
        with self._database.reading() as sql:
            rows = self._columns(sql, "sitting, number, time, net")
            return [_sitting(list(its_rows)) for _, its_rows in groupby(rows, itemgetter(0))]

    def tables(self) -> set[Rules]:
        """Those that the rounds were played at."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT DISTINCT rules FROM rounds WHERE game = ?", (self.game,))
            return {codec.read_rules(rules) for (rules,) in rows}

    def shoes_before(self, number: int) -> int:
        """How many earlier rounds were the first from a shoe, watched ones too."""
        query = """SELECT count(*) FROM rounds
            WHERE game = ? AND number BETWEEN ? AND ? AND instr(opening, ?)"""
        none_seen, shoes = f'"seen":{codec.dumps(NO_CARDS)}', 0
        for first in range(1, number, _SCANNED):
            with self._database.reading() as sql:
                last = min(first + _SCANNED, number) - 1
                shoes += sql.execute(query, (self.game, first, last, none_seen)).fetchone()[0]
        return shoes + self.watched(range(1, number)).shoes

    def watched(self, numbers: range, earlier_watches: int = 0) -> Watched:
        """Of the rounds watched just before one of these, but for a sitting's earlier ones."""
        # No watch is ever deleted, so the rowid counts them.
        query = """SELECT count(on_ramp), total(on_ramp = 0), total(began_shoe) FROM watches
            WHERE game = ? AND before_round >= ? AND before_round < ? AND rowid > ?"""
        with self._database.reading() as sql:
            ends = numbers.start, numbers.stop, earlier_watches
            return Watched(*map(int, sql.execute(query, (self.game, *ends)).fetchone()))

    def has(self, number: int, stamp: int) -> bool:
        """Whether this very round is among them, and so every round that came before it."""
        query = "SELECT 1 FROM rounds WHERE game = ? AND number = ? AND stamp = ?"
        with self._database.reading() as sql:
            return bool(sql.execute(query, (self.game, number, stamp)).fetchall())

    def _columns(self, sql: sqlite3.Connection, names: str) -> list[tuple[int, ...]]:
        query = f"SELECT {names} FROM rounds WHERE game = ? ORDER BY number"
        if len(rows := sql.execute(query, (self.game,)).fetchall()) != count_in(sql, self.game):
            raise ValueError("rounds are missing")
        return rows


def count_in(sql: sqlite3.Connection, game: str) -> int:
    found = sql.execute("SELECT max(number) FROM rounds WHERE game = ?", (game,))
    return index(found.fetchone()[0] or 0)


def _saved_round(
    number: int, time: int, sitting: int, stamp: int, rules: str, opening: str, events: str
) -> SavedRound:
    played = codec.read_round(codec.read_rules(rules), opening, events)
    final = fold(*played)
    if final.net is None or final.round_number != number:
        raise ValueError("the events are not this round's")
    ended = datetime.fromtimestamp(time, UTC)
    return SavedRound(number, ended, index(sitting), index(stamp), *played, final)


def _sitting(rows: list[tuple[int, ...]]) -> Sitting:
    (number, first, began, _), (_, last, ended, _) = rows[0], rows[-1]
    datetime.fromtimestamp(began, UTC)  # One that no calendar has is damage.
    return Sitting(number, first, last, began, ended, index(sum(net for _, _, _, net in rows)))

"""The read side of a save: finished rounds, which hold only what the player was shown."""

import functools
import json
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from cardtable.blackjack.events import Event, Result
from cardtable.blackjack.folding import fold
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import Spot
from cardtable.blackjack.view import NO_CARDS, TableView
from cardtable.coach.verdicts import Mistake, Standard
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.deck import Cards
from cardtable.store import codec
from cardtable.store.database import Database
from cardtable.store.opening import open_to_read
from cardtable.store.totals import Totals

if TYPE_CHECKING:
    from cardtable.store.grades import Grades
    from cardtable.store.ramps import Ramps

_T = TypeVar("_T")
_PAGE = 500
_SCANNED = 10_000
_ROUNDS = "FROM rounds JOIN replays USING (number) JOIN tables ON tables.id = table_id"
_SUMMARY = "number, time, rules, bet, net, bankroll, result, ending"


class RoundSummary(NamedTuple):
    """How a round ended.

    `spots` and `hands` are the player's own, `bet` is the sum of the opening bets, and `bankroll`
    what was left after it all.
    """

    number: int
    time: datetime
    rules: Rules
    bet: Cents
    net: Cents
    bankroll: Cents
    result: Result
    dealer: Cards
    spots: tuple[Spot, ...]
    hands: tuple[Hand, ...]
    others: tuple[tuple[Hand, ...], ...]
    insurance: Cents


class SavedRound(NamedTuple):
    """`opening` is the cleared table before the bet. `events` fold over it into `final`."""

    number: int
    time: datetime
    opening: TableView
    events: tuple[Event, ...]
    final: TableView


class Record:
    """Rounds are numbered from 1 with no gaps. Times are in UTC."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @functools.cached_property
    def grades(self) -> "Grades":
        from cardtable.store.grades import Grades  # The table starts without them.

        return Grades(self.database)

    @functools.cached_property
    def ramps(self) -> "Ramps":
        from cardtable.store.ramps import Ramps

        return Ramps(self.database)

    @classmethod
    def open(cls, profile: str) -> Self:
        """Works while the profile is being played. One with no save has an empty record."""
        return cls(open_to_read(profile))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def totals(self) -> Totals:
        with self.database.reading() as sql:
            row = sql.execute("SELECT totals FROM game").fetchone()
            return Totals.from_json(json.loads(row[0])) if row else Totals()

    def bankroll_series(self) -> list[Cents]:
        """The bankroll after each round."""
        with self.database.reading() as sql:
            rows = sql.execute("SELECT bankroll FROM rounds ORDER BY number")
            return [codec.whole(bankroll) for (bankroll,) in rows]

    def summaries(self, first: int, count: int) -> list[RoundSummary]:
        """Up to `count` rounds from number `first` on, oldest first."""
        return self._read(_SUMMARY, _summary, first, count)

    def summaries_of(self, numbers: Sequence[int]) -> list[RoundSummary]:
        """Of a few hundred finished rounds at most, oldest first."""
        among = f"IN ({', '.join('?' * len(numbers))})"
        return self._select(_SUMMARY, _summary, among, numbers, len(numbers))

    def stream(self, last: int | None = None) -> Iterator[RoundSummary]:
        """Every round finished by now, or the `last` few, oldest first.

        Each page is read on its own, so a slow reader holds nothing against a running game.
        """
        numbers = self.numbers(last)
        for first in numbers[::_PAGE]:
            yield from self.summaries(first, min(_PAGE, numbers.stop - first))

    def numbers(self, last: int | None = None) -> range:
        """Of every round finished by now, or of the `last` few."""
        end = self.totals().rounds + 1
        return range(1 if last is None else max(1, end - last), end)

    def shoes_before(self, number: int) -> int:
        """How many earlier rounds were the first from a shoe."""
        query = "SELECT count(*) FROM replays WHERE number BETWEEN ? AND ? AND instr(opening, ?)"
        unseen, shoes = f'"seen":{codec.dumps(NO_CARDS)}', 0
        for first in range(1, number, _SCANNED):
            with self.database.reading() as sql:
                last = min(first + _SCANNED, number) - 1
                shoes += sql.execute(query, (first, last, unseen)).fetchone()[0]
        return shoes

    def rounds(self, first: int, count: int) -> list[SavedRound]:
        return self._read("number, time, rules, opening, events", saved_round, first, count)

    def round(self, number: int) -> SavedRound:
        for found in self.rounds(number, 1):
            return found
        raise InputError(f"There is no finished round {number:,}.")

    def mistakes_in(self, round_number: int, standard: Standard) -> dict[int, Mistake]:
        """By the decision's index within the round. Empty until the round is graded."""
        return self.grades.mistakes_in(round_number, standard)

    def _read(self, columns: str, decode: Callable[..., _T], first: int, count: int) -> list[_T]:
        first, last = max(first, 1), min(first + count - 1, self.totals().rounds)
        if first > last:
            return []
        return self._select(columns, decode, "BETWEEN ? AND ?", (first, last), last - first + 1)

    def _select(
        self, columns: str, decode: Callable[..., _T], test: str, values: Sequence[int], count: int
    ) -> list[_T]:
        query = f"SELECT {columns} {_ROUNDS} WHERE number {test} ORDER BY number"
        with self.database.reading() as sql:
            rows = sql.execute(query, tuple(values)).fetchall()
            if len(rows) != count:
                raise ValueError("rounds are missing")
            return [decode(*row) for row in rows]


_rules = functools.lru_cache(maxsize=64)(codec.rules_from_key)


def _summary(
    number: int, time: int, rules: str, bet: int, net: int, bankroll: int, result: str, ending: str
) -> RoundSummary:
    layout = codec.layout_from_json(json.loads(ending))
    final = TableView(rules=_rules(rules), bankroll=0, undealt=0, **layout)
    return RoundSummary(
        number=number,
        time=datetime.fromtimestamp(time, UTC),
        rules=final.rules,
        bet=codec.natural(bet),
        net=codec.whole(net),
        bankroll=codec.natural(bankroll),
        result=Result(result),
        dealer=tuple(map(codec.card, layout["dealer"])),
        spots=final.your_spots,
        hands=final.hands,
        others=final.others,
        insurance=final.insurance,
    )


def saved_round(number: int, time: int, rules: str, opening: str, events: str) -> SavedRound:
    view = codec.opening_from_json(json.loads(opening), _rules(rules))
    happened = codec.events_from_json(json.loads(events))
    final = fold(view, happened)
    if final.net is None or final.round_number != number:
        raise ValueError("the events are not this round's")
    return SavedRound(number, datetime.fromtimestamp(time, UTC), view, happened, final)

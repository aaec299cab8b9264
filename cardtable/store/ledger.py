"""Secret: the write side of ordinary play, and the reader of its shoes."""

import json
import sqlite3
import time
from collections.abc import Iterable

from cardtable.blackjack import events as ev
from cardtable.blackjack.reducer import Step
from cardtable.blackjack.spot import bet_products
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase, TableView
from cardtable.deck import Cards
from cardtable.store import codec
from cardtable.store.codec import dumps
from cardtable.store.database import Database
from cardtable.store.sittings import TableSitting, add_to_sitting
from cardtable.store.states import OpenRound, from_columns, to_columns, whole_shoe
from cardtable.store.totals import Totals


class Ledger:
    """`state` is what was last committed, and None until the player has sat down.

    `sitting` is None until a round is finished, and `earlier_sitting` is how it stood before that
    round.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision = 0
        self._totals = Totals()
        self.state: State | None = None
        self.open_round: OpenRound | None = None
        self.sitting: TableSitting | None = None
        self.earlier_sitting: TableSitting | None = None
        with database.reading() as sql:
            self._resume(sql)

    def commit(self, before: State, steps: Iterable[Step], *, ahead: bool = False) -> None:
        """Save these steps, which follow one another from `before`, all or none.

        `ahead` leaves the database to be confirmed. If that fails, this ledger is wrong.
        """
        state, open_round, totals = before, self.open_round, self._totals
        earlier, sitting = self.earlier_sitting, self.sitting
        with self._database.writing_ahead() if ahead else self._database.writing() as sql:
            for step in steps:
                match step.events[0]:
                    case ev.BankrollSet(change=change) if change:
                        _add_transfer(sql, state.view.round_number, change)
                        totals = totals.with_transfer(change)
                    case ev.RoundOpened(number):
                        _add_shoe(sql, number, state.shoe.cards)
                        open_round = OpenRound(state.view)
                state = step.state
                if open_round is not None:
                    open_round = open_round.followed_by(step.events)
                    if state.view.phase is Phase.BET:
                        now, net_before = int(time.time()), totals.net
                        totals = _add_round(sql, open_round, state.view, totals, now)
                        earlier, open_round = sitting, None
                        sitting = add_to_sitting(
                            sql, earlier, state.view.round_number, now, totals.net - net_before
                        )
            sql.execute(
                """REPLACE INTO game (id, revision, state, open_round, totals)
                VALUES (1, ?, ?, ?, ?)""",
                (self._revision + 1, *to_columns(state, open_round), dumps(totals.to_json())),
            )
        self._revision += 1
        self.state, self.open_round, self._totals = state, open_round, totals
        self.earlier_sitting, self.sitting = earlier, sitting

    def shoe_of(self, round_number: int, decks: int) -> Cards:
        """The whole shoe that a round opened on, in order."""
        with self._database.reading() as sql:
            return whole_shoe(_stored_shoe(sql, round_number) or b"", decks)

    def _resume(self, sql: sqlite3.Connection) -> None:
        row = sql.execute("SELECT revision, state, open_round, totals FROM game").fetchone()
        if row is not None:
            revision, state, open_round, totals = row
            self._revision = codec.natural(revision)
            self._totals = Totals.from_json(json.loads(totals))
            self.state, self.open_round = from_columns(state, open_round)
        (last_round,) = sql.execute("SELECT coalesce(max(number), 0) FROM rounds").fetchone()
        if last_round != self._totals.rounds:
            raise ValueError("the rounds and their totals disagree")


def _add_transfer(sql: sqlite3.Connection, after_round: int, change: int) -> None:
    sql.execute(
        "INSERT INTO transfers (after_round, time, change) VALUES (?, ?, ?)",
        (after_round, int(time.time()), change),
    )


def _stored_shoe(sql: sqlite3.Connection, round_number: int) -> bytes | None:
    row = sql.execute(
        "SELECT cards FROM shoes WHERE first_round <= ? ORDER BY first_round DESC LIMIT 1",
        (round_number,),
    ).fetchone()
    return row[0] if row else None


def _add_shoe(sql: sqlite3.Connection, round_number: int, cards: Cards) -> None:
    if _stored_shoe(sql, round_number) != (packed := bytes(cards)):
        sql.execute("INSERT INTO shoes (first_round, cards) VALUES (?, ?)", (round_number, packed))


def _add_round(
    sql: sqlite3.Connection, played: OpenRound, view: TableView, totals: Totals, now: int
) -> Totals:
    settled = next(event for event in played.events if isinstance(event, ev.RoundSettled))
    rules = codec.rules_key(view.rules)
    sql.execute("INSERT OR IGNORE INTO tables (rules) VALUES (?)", (rules,))
    sql.execute(
        """INSERT INTO rounds (number, time, table_id, bet, net, bankroll, result, bet_products)
        VALUES (?, ?, (SELECT id FROM tables WHERE rules = ?), ?, ?, ?, ?, ?)""",
        (
            *(view.round_number, now, rules),
            *(view.opening_bet, settled.net, view.bankroll, settled.result.value),
            float(bet_products(view.bets)),
        ),
    )
    sql.execute(
        "INSERT INTO replays (number, opening, events, ending) VALUES (?, ?, ?, ?)",
        (
            view.round_number,
            dumps(codec.opening_to_json(played.opening)),
            dumps(codec.events_to_json(played.events)),
            dumps(codec.layout_to_json(view)),
        ),
    )
    return totals.with_round(view.opening_bet, settled, sum(hand.is_natural for hand in view.hands))

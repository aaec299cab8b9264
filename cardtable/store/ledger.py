"""Secret: saves a game as it is played, and gives it back. Every kind of game is saved this way."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta

from cardtable.blackjack import events as ev
from cardtable.blackjack.reducer import Step
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase, TableView
from cardtable.deck import Cards
from cardtable.store import codec
from cardtable.store.codec import RoundSoFar
from cardtable.store.database import Database
from cardtable.store.rounds import Sitting, count_in

_LONGEST_PAUSE_SECONDS = 30 * 60


class Ledger:
    """`state` is what was last committed, at `time`. It is None until the game's first action.

    `sitting` is None until a round is finished, and `earlier_sitting` is how it stood before that
    round.
    """

    def __init__(self, database: Database, game: str) -> None:
        self._database, self._game = database, game
        self.sitting: Sitting | None = None
        self.earlier_sitting: Sitting | None = None
        with database.reading() as sql:
            self.state, self.open_round = read_game(sql, game)
            row = sql.execute("SELECT time, is_given_up FROM games WHERE game = ?", (game,))
            played, is_given_up = row.fetchone() or (0, False)
            self.time, self.is_given_up = datetime.fromtimestamp(played, UTC), bool(is_given_up)
            (self._earlier_watches,) = sql.execute("SELECT count(*) FROM watches").fetchone()

    def commit(
        self,
        before: State,
        steps: Sequence[Step],
        is_watch_on_ramp: Callable[[TableView], bool | None] = lambda _: None,
    ) -> None:
        """Save these steps, which follow one another from `before`, all or none.

        `is_watch_on_ramp` grades a round that was watched from a view, and is None with no ramp.
        """
        state, open_round, now = before, self.open_round, int(time.time())
        earlier, sitting = self.earlier_sitting, self.sitting
        # Grading reads the save, which cannot be done in the middle of a commit.
        watches = [
            (self._game, view.round_number + 1, not any(view.seen), is_watch_on_ramp(view))
            for view in _watched_from(before, steps)
        ]
        with self._database.writing() as sql:
            sql.executemany("INSERT INTO watches VALUES (?, ?, ?, ?)", watches)
            for step in steps:
                match step.events[0]:
                    case ev.BankrollSet(change=change) if change:
                        transfer = self._game, state.view.round_number, now, change
                        sql.execute("INSERT INTO transfers VALUES (?, ?, ?, ?)", transfer)
                    case ev.RoundOpened(number, bets) if bets:
                        self._add_shoe(sql, number, state.shoe.cards)
                        open_round = RoundSoFar(state.view)
                state = step.state
                if open_round:
                    open_round = RoundSoFar(open_round.opening, open_round.events + step.events)
                    if state.view.phase is Phase.BET:
                        earlier = sitting
                        sitting = self._sitting_with(sql, earlier, state.view, now)
                        self._add_round(sql, open_round, state.view, sitting)
                        open_round = None
            self._write_game(sql, state, open_round, now)
        self.state, self.open_round, self.time = state, open_round, datetime.fromtimestamp(now, UTC)
        self.earlier_sitting, self.sitting = earlier, sitting

    def give_up(self) -> None:
        with self._database.writing() as sql:
            sql.execute("UPDATE games SET is_given_up = 1 WHERE game = ?", (self._game,))
        self.is_given_up = True

    def shoe_of(self, round_number: int, decks: int) -> Cards:
        """The whole shoe that a round opened on, in order."""
        with self._database.reading() as sql:
            return codec.whole_shoe(self._stored_shoe(sql, round_number), decks)

    def _write_game(
        self, sql: sqlite3.Connection, state: State, open_round: RoundSoFar | None, now: int
    ) -> None:
        """Only its first commit says when it was begun, and in what time zone."""
        ahead = datetime.fromtimestamp(now, UTC).astimezone().utcoffset() or timedelta()
        utc_offset = int(ahead.total_seconds())
        opening, events = codec.write_round(open_round) if open_round else (None, None)
        sql.execute(
            """INSERT INTO games (game, time, began, utc_offset, state, opening, events)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (game) DO UPDATE SET (time, state, opening, events) =
                (excluded.time, excluded.state, excluded.opening, excluded.events)""",
            (self._game, now, now, utc_offset, codec.write_state(state), opening, events),
        )

    def _stored_shoe(self, sql: sqlite3.Connection, round_number: int) -> bytes:
        row = sql.execute(
            """SELECT cards FROM shoes WHERE game = ? AND first_round <= ?
            ORDER BY first_round DESC LIMIT 1""",
            (self._game, round_number),
        ).fetchone()
        return row[0] if row else b""

    def _add_shoe(self, sql: sqlite3.Connection, round_number: int, cards: Cards) -> None:
        if self._stored_shoe(sql, round_number) != (packed := bytes(cards)):
            sql.execute("INSERT INTO shoes VALUES (?, ?, ?)", (self._game, round_number, packed))

    def _sitting_with(
        self, sql: sqlite3.Connection, sitting: Sitting | None, final: TableView, now: int
    ) -> Sitting:
        """The one that a round ending now belongs to."""
        number, net = final.round_number, final.net or 0
        if sitting and now - sitting.ended <= _LONGEST_PAUSE_SECONDS:
            return sitting._replace(last_round=number, ended=now, net=sitting.net + net)
        query = "SELECT sitting FROM rounds WHERE game = ? AND number = ?"
        (last,) = sql.execute(query, (self._game, number - 1)).fetchone() or (0,)
        return Sitting(last + 1, number, number, now, now, net, self._earlier_watches)

    def _add_round(
        self, sql: sqlite3.Connection, played: RoundSoFar, final: TableView, sitting: Sitting
    ) -> None:
        naturals = sum(hand.is_natural for hand in final.hands)
        sql.execute(
            """INSERT INTO rounds
            (game, number, time, sitting, bet, net, bankroll, naturals, rules, opening, events)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (
                *(self._game, final.round_number, sitting.ended, sitting.number),
                *(final.opening_bet, final.net, final.bankroll, naturals),
                *(codec.rules_key(final.rules), *codec.write_round(played)),
            ),
        )


def read_game(sql: sqlite3.Connection, game: str) -> tuple[State | None, RoundSoFar | None]:
    """Its state and its open round, as far as it has them."""
    row = sql.execute("SELECT state, opening, events FROM games WHERE game = ?", (game,)).fetchone()
    state, open_round = codec.read_state(*row) if row else (None, None)
    if count_in(sql, game) != (state.view.rounds_finished if state else 0):
        raise ValueError("the game and its rounds disagree")
    return state, open_round


def _watched_from(state: State, steps: Sequence[Step]) -> Iterator[TableView]:
    """The view before each round that was watched."""
    for step in steps:
        if ev.RoundWatched() in step.events:
            yield state.view
        state = step.state

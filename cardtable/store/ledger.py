"""Secret: the write side of a save, and the only reader of its hole card and shoes."""

import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations

from cardtable.blackjack import events as ev
from cardtable.blackjack.folding import fold
from cardtable.blackjack.reducer import Step
from cardtable.blackjack.shoe import Shoe
from cardtable.blackjack.state import State
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView
from cardtable.deck import Cards, new_deck
from cardtable.store import codec
from cardtable.store.codec import dumps
from cardtable.store.database import Database
from cardtable.store.shapes import Field, Json, Shape
from cardtable.store.totals import Totals

_SHOE = Shape(
    Field("cards", lambda text: tuple(bytes.fromhex(text)), lambda cards: bytes(cards).hex()),
    Field("seed", str),
    *(Field(name, codec.natural) for name in ("number", "dealt", "stacked")),
)


@dataclass(frozen=True)
class OpenRound:
    opening: TableView
    events: tuple[ev.Event, ...] = ()

    @property
    def ran_dry(self) -> bool:
        return any(isinstance(event, ev.DiscardsShuffled) for event in self.events)


class Ledger:
    """`state` is what was last committed, and None until the player has sat down."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision = 0
        self._totals = Totals()
        self.state: State | None = None
        self.open_round: OpenRound | None = None
        with database.reading() as sql:
            self._resume(sql)

    def commit(self, before: State, steps: Iterable[Step]) -> None:
        """Save these steps, which follow one another from `before`, all or none."""
        state, open_round, totals = before, self.open_round, self._totals
        with self._database.writing() as sql:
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
                    open_round = replace(open_round, events=open_round.events + step.events)
                    if state.view.phase is Phase.BET:
                        totals = _add_round(sql, open_round, state.view, totals)
                        open_round = None
            sql.execute(
                """REPLACE INTO game (id, revision, state, open_round, totals)
                VALUES (1, ?, ?, ?, ?)""",
                (
                    self._revision + 1,
                    dumps(_state_to_json(state)),
                    open_round and dumps(_open_round_to_json(open_round)),
                    dumps(totals.to_json()),
                ),
            )
        self._revision += 1
        self.state, self.open_round, self._totals = state, open_round, totals

    def shoe_of(self, round_number: int, decks: int) -> Cards:
        """The whole shoe that a round opened on, in order."""
        with self._database.reading() as sql:
            return _whole_shoe(_stored_shoe(sql, round_number) or b"", decks)

    def _resume(self, sql: sqlite3.Connection) -> None:
        row = sql.execute("SELECT revision, state, open_round, totals FROM game").fetchone()
        if row is not None:
            revision, state, open_round, totals = row
            self._revision = codec.natural(revision)
            self._totals = Totals.from_json(json.loads(totals))
            stored = json.loads(state)
            view = codec.view_from_json(stored["view"])
            if view.phase is not Phase.BET:
                self.open_round = _open_round_from_json(json.loads(open_round), view)
            self.state = _state_from_json(stored, view, self.open_round)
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
    sql: sqlite3.Connection, played: OpenRound, view: TableView, totals: Totals
) -> Totals:
    settled = next(event for event in played.events if isinstance(event, ev.RoundSettled))
    rules = codec.rules_key(view.rules)
    sql.execute("INSERT OR IGNORE INTO tables (rules) VALUES (?)", (rules,))
    sql.execute(
        """INSERT INTO rounds (number, time, table_id, bet, net, bankroll, result, bet_products)
        VALUES (?, ?, (SELECT id FROM tables WHERE rules = ?), ?, ?, ?, ?, ?)""",
        (
            *(view.round_number, int(time.time()), rules),
            *(view.opening_bet, settled.net, view.bankroll, settled.result.value),
            float(sum(one * other for one, other in combinations(view.bets, 2))),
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


def _open_round_to_json(open_round: OpenRound) -> Json:
    return {
        "opening": codec.opening_to_json(open_round.opening),
        "events": codec.events_to_json(open_round.events),
    }


def _open_round_from_json(data: Json, view: TableView) -> OpenRound:
    opening = codec.opening_from_json(data["opening"], view.rules)
    events = codec.events_from_json(data["events"])
    if fold(opening, events) != view:
        raise ValueError("the open round's events do not lead to its state")
    return OpenRound(opening, events)


def _state_to_json(state: State) -> Json:
    return {
        "view": codec.view_to_json(state.view),
        "hole": state.hole,
        "shoe": _SHOE.to_object(state.shoe),
    }


def _state_from_json(data: Json, view: TableView, open_round: OpenRound | None) -> State:
    ran_dry = open_round is not None and open_round.ran_dry
    shoe = Shoe(**_SHOE.from_object(data["shoe"]), from_discards=ran_dry)
    _whole_shoe(bytes(shoe.cards), view.rules.decks)
    hole = codec.optional(codec.card, data["hole"])
    is_open = view.phase is not Phase.BET
    hides_a_card = is_open and view.rules.has_hole_card
    is_sound = (
        is_open == (view.active is not None and view.active_hand is not None)
        and hides_a_card == (hole is not None) == (FACE_DOWN in view.dealer)
        and len(shoe.undealt) == view.undealt
    )
    if not is_sound:
        raise ValueError("the state contradicts itself")
    return State(view, shoe, hole)


def _whole_shoe(packed: bytes, decks: int) -> Cards:
    if sorted(packed) != sorted(new_deck(decks)):
        raise ValueError("the shoe has the wrong cards")
    return tuple(packed)

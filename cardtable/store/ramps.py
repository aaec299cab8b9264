"""The ramps that a player has adopted, each for one table and from one round on."""

import sqlite3
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardtable.blackjack.rules import Rules
from cardtable.common.errors import InputError
from cardtable.store import codec
from cardtable.store.database import Database

if TYPE_CHECKING:
    from cardtable.counting.ramp import Ramp


class Adoption(NamedTuple):
    """With no `ramp`, the one before it was dropped."""

    rules: Rules
    after_round: int
    ramp: "Ramp | None"


class Ramps:
    """Only the game that holds the save may adopt or drop, so the file is read just once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._adoptions: tuple[Adoption, ...] | None = None

    def adopted(self, rules: Rules) -> "Ramp | None":
        """The ramp that the next bet under these very rules is graded by."""
        if self._adoptions is None:
            self._adoptions = self.adoptions()
        return _latest(self._adoptions, rules)

    def adopt(self, rules: Rules, ramp: "Ramp") -> None:
        """It takes the place of any other. Bets already made are not graded by it."""
        self._add(rules, ramp)

    def drop(self, rules: Rules) -> None:
        """Bets made while it was adopted keep their grades."""
        self._add(rules, None)

    def adoptions(self) -> tuple[Adoption, ...]:
        """Oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules, after_round, ramp FROM ramps ORDER BY id")
            return tuple(
                Adoption(codec.rules_from_key(rules), codec.natural(after), _ramp(text))
                for rules, after, text in rows
            )

    def _add(self, rules: Rules, ramp: "Ramp | None") -> None:
        if ramp != self.adopted(rules):
            with self._database.writing() as sql:
                sql.execute(
                    "INSERT INTO ramps (rules, after_round, ramp) VALUES (?, ?, ?)",
                    (codec.rules_key(rules), _bets_made(sql), ramp and str(ramp)),
                )
            self._adoptions = None


def ramp_in(adoptions: Sequence[Adoption], rules: Rules, round_number: int) -> "Ramp | None":
    """The one that held when this round was bet on."""
    return _latest([each for each in adoptions if each.after_round < round_number], rules)


def _latest(adoptions: Sequence[Adoption], rules: Rules) -> "Ramp | None":
    return next((each.ramp for each in reversed(adoptions) if each.rules == rules), None)


def _bets_made(sql: sqlite3.Connection) -> int:
    made: int = sql.execute(
        """SELECT (SELECT coalesce(max(number), 0) FROM rounds)
        + (SELECT count(open_round) FROM game)"""
    ).fetchone()[0]
    return made


def _ramp(text: str | None) -> "Ramp | None":
    if text is None:
        return None
    from cardtable.counting.ramp import parse_ramp  # Most players have none.

    try:
        return parse_ramp(text)
    except InputError as error:
        raise ValueError(f"not a ramp: {text!r}") from error

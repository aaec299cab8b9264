"""The ramps that a player has adopted, each for one table and from one round on."""

from functools import cached_property
from typing import NamedTuple

from cardtable.blackjack.rules import Rules
from cardtable.counting.ramp import Ramp, parse_ramp
from cardtable.store import codec
from cardtable.store.database import Database
from cardtable.store.rounds import count_in
from cardtable.store.schema import MAX_INTEGER, ORDINARY


class _Adoption(NamedTuple):
    """With no `ramp`, the one before it was dropped."""

    rules: Rules
    after_round: int
    ramp: Ramp | None


class Ramps:
    """They are for ordinary play. Only the game can change them, so the file is read just once."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def adopted(self, rules: Rules, round_number: int = MAX_INTEGER) -> Ramp | None:
        """The one that a round under these very rules is graded by; by default, the next."""
        held = (each for each in reversed(self._adoptions) if each.after_round < round_number)
        return next((each.ramp for each in held if each.rules == rules), None)

    def adopt(self, rules: Rules, ramp: Ramp | None) -> None:
        """It takes the place of any other, and None drops that. Bets made keep their grades."""
        if ramp == self.adopted(rules):
            return
        with self._database.writing() as sql:
            found = sql.execute("SELECT count(opening) FROM games WHERE game = ?", (ORDINARY,))
            bets_made = count_in(sql, ORDINARY) + found.fetchone()[0]
            sql.execute(
                "INSERT INTO ramps (rules, after_round, ramp) VALUES (?, ?, ?)",
                (codec.rules_key(rules), bets_made, ramp and str(ramp)),
            )
        self._adoptions.append(_Adoption(rules, bets_made, ramp))

    @cached_property
    def _adoptions(self) -> list[_Adoption]:
        with self._database.reading() as sql:
            rows = sql.execute("SELECT rules, after_round, ramp FROM ramps ORDER BY id")
            return [
                _Adoption(codec.read_rules(rules), int(after), parse_ramp(text) if text else None)
                for rules, after, text in rows
            ]

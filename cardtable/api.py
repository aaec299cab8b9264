"""The public Python API. What `__all__` lists keeps working; every other module is private."""

from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import DEFAULT_TABLE, TABLES, Rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import FACE_DOWN, TableView
from cardtable.coach import ask
from cardtable.coach.ask import advise, basic_play
from cardtable.deck import deal, new_deck, shuffled
from cardtable.entropy import fresh_seed
from cardtable.errors import CardtableError, IllegalActionError, InputError
from cardtable.money import DEFAULT_BANKROLL, Cents
from cardtable.notation import code_of, parse_cards
from cardtable.poker.equity import equity
from cardtable.poker.hands import evaluate
from cardtable.text import quoted

__all__ = [
    "FACE_DOWN",
    "TABLES",
    "CardtableError",
    "IllegalActionError",
    "InputError",
    "Play",
    "Rules",
    "Table",
    "TableView",
    "advise",
    "basic_play",
    "code_of",
    "deal",
    "equity",
    "evaluate",
    "house_edge",
    "new_deck",
    "parse_cards",
    "shuffled",
]


class Table:
    """A game of blackjack in memory. It reads and writes no file."""

    def __init__(
        self,
        rules: Rules = TABLES[DEFAULT_TABLE],
        *,
        bankroll: Cents = DEFAULT_BANKROLL,
        seed: str | None = None,
        stack: str = "",
    ) -> None:
        seed = fresh_seed() if seed is None else str(seed)
        self._state = new_game(rules, bankroll, seed, parse_cards(stack))

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def legal(self) -> tuple[Play, ...]:
        """Empty between rounds."""
        return legal_plays(self.view)

    def bet(self, cents: Cents) -> None:
        self._state = reduce(self._state, Bet(cents)).state

    def play(self, play: Play | str) -> None:
        if play not in list(Play):
            raise InputError(f"{quoted(str(play))} is not a play. Choose from {', '.join(Play)}.")
        self._state = reduce(self._state, Play(play)).state

    def set_bankroll(self, cents: Cents) -> None:
        self._state = reduce(self._state, SetBankroll(cents)).state


def house_edge(rules: Rules) -> float:
    """The house's share of each opening bet, on a first round under best play."""
    return ask.odds(rules).edge

"""The API's blackjack table and coach."""

import re
from typing import SupportsIndex

from cardtable.api.arguments import as_cards, as_seed, as_whole, shown
from cardtable.api.cards import GivenCards
from cardtable.api.views import as_decision
from cardtable.blackjack import rules as table_rules
from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import DEFAULT_TABLE, Rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.indices import IndexPlay, index_plays
from cardtable.coach.verdicts import Advice
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import IllegalActionError, InputError, UnknownTableError
from cardtable.common.money import DEFAULT_BANKROLL, Cents
from cardtable.common.text import tidy
from cardtable.game.others import OthersChart

_PLAYS = {play.value: play for play in Play}
_OTHERS_CHART = OthersChart()


class _Tables(dict[str, Rules]):
    """Rules by name, in a dictionary that answers a wrong name with the API's own error."""

    def __getitem__(self, name: str) -> Rules:
        if not isinstance(name, str) or name not in self:
            raise UnknownTableError(f"{shown(name)} is not a table. Choose from {', '.join(self)}.")
        return super().__getitem__(name)


TABLES: dict[str, Rules] = _Tables(table_rules.TABLES)


class Table:
    """A game of blackjack in memory. It reads and writes no file."""

    def __init__(
        self,
        rules: Rules | str = TABLES[DEFAULT_TABLE],
        *,
        bankroll: SupportsIndex = DEFAULT_BANKROLL,
        seed: object = None,
        stack: GivenCards = "",
        others: SupportsIndex = 0,
    ) -> None:
        self._state = new_game(
            as_rules(rules),
            _as_cents(bankroll, "A bankroll"),
            fresh_seed() if seed is None else as_seed(seed),
            as_cards(stack, "The stack", ordered=True),
            as_whole(others, "The number of other players"),
        )

    @property
    def view(self) -> TableView:
        return self._state.view

    @property
    def legal(self) -> tuple[Play, ...]:
        """Empty between rounds."""
        return legal_plays(self.view)

    def bet(self, cents: SupportsIndex, *more: SupportsIndex) -> None:
        """A stake for each of the player's spots."""
        self._act(Bet(*(_as_cents(stake, "A bet") for stake in (cents, *more))))

    def play(self, play: Play | str) -> None:
        chosen = _PLAYS.get(tidy(play).lower()) if isinstance(play, str) else None
        if chosen is None:
            raise InputError(f"{shown(play)} is not a play. Choose from {', '.join(Play)}.")
        self._act(chosen)

    def set_bankroll(self, cents: SupportsIndex) -> None:
        self._act(SetBankroll(_as_cents(cents, "A bankroll")))

    def _act(self, action: Action) -> None:
        self._state = reduce(self._state, action, _OTHERS_CHART).state


def advise(view: TableView) -> Advice:
    """What each legal play is worth. Insurance is valued as the side bet alone."""
    return ask.advise(as_decision(view))


def basic_play(view: TableView) -> Play:
    """The play that the basic-strategy chart gives."""
    return ask.basic_play(as_decision(view))


def house_edge(rules: Rules | str) -> float:
    """The house's share of each opening bet, on a first round under best play."""
    return ask.odds(as_rules(rules)).edge


def indices(rules: Rules | str) -> tuple[IndexPlay, ...]:
    """The table's Hi-Lo index plays: make `play` at a true count of `index` or more."""
    return index_plays(as_rules(rules))


def as_rules(value: object) -> Rules:
    if isinstance(value, str):
        value = TABLES[value if value in TABLES else re.sub("[ _]", "-", tidy(value).lower())]
    if not isinstance(value, Rules):
        raise InputError(f'Give Rules or the name of a table, such as "vegas", not {shown(value)}.')
    return value


def _as_cents(value: object, what: str) -> Cents:
    """The table refuses every unusable sum with the one kind of error."""
    return as_whole(value, f"{what}, in whole cents,", IllegalActionError)

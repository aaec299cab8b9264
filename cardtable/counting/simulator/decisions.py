"""The simulated player's decisions, put to the coach as views so that both follow one set of rules.

Cards here are values from 1 to 10.
"""

from functools import cache
from typing import TypeVar

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, TEN, Hand
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import Spot, Turn
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach import ask
from cardtable.coach.chart import first_legal, hand_to_play, situation_of
from cardtable.coach.indices import index_for, index_plays
from cardtable.coach.verdicts import Standard
from cardtable.common.money import MAX_BANKROLL
from cardtable.counting.ramp import MAX_COUNT
from cardtable.counting.results import UNIT
from cardtable.deck import Cards

DECIDING_COUNTS = range(-MAX_COUNT - 1, MAX_COUNT + 1)
"""Both sides of every index. The two ends take in all beyond them."""

ByCount = tuple[Play, ...]
"""One play, or one for each of `DECIDING_COUNTS`."""

_Choice = TypeVar("_Choice")


def each_count(choices: tuple[_Choice, ...]) -> tuple[_Choice, ...]:
    """A lone choice holds at every count."""
    return choices * (len(DECIDING_COUNTS) // len(choices))


def cards_of(values: tuple[int, ...]) -> Cards:
    """The deck begins with an ace and counts up."""
    return tuple(value - 1 for value in values)


class Decisions:
    """How one standard plays at one table, with money enough for every double and split."""

    def __init__(self, rules: Rules, standard: Standard) -> None:
        self._rules = rules
        # The chart comes first, as the indices can then read their cells from it.
        self._chart = ask.chart(rules)
        self._indices = index_plays(rules) if standard is Standard.HILO else ()
        self.plays = cache(self._plays)
        self.insurance = self._by_count(self._view(Phase.INSURANCE, (TEN, TEN), ACE, 1))

    def _plays(self, values: tuple[int, ...], up: int, hands: int) -> ByCount:
        """For one of the spot's `hands`."""
        return self._by_count(self._view(Phase.PLAY, values, up, hands))

    def _by_count(self, view: TableView) -> ByCount:
        situation = situation_of(view)
        # Few hands have an index, and the rest are spared asking what is legal.
        rows = (situation.row, str(hand_to_play(view).total))
        entries = [
            entry
            for entry in self._indices
            if entry.situation.up == situation.up and entry.situation.row in rows
        ]
        if entries and (entry := index_for(view, entries)):
            return tuple(map(entry.at, DECIDING_COUNTS))
        return (first_legal(self._chart.cell(situation), view),)

    def _view(self, phase: Phase, values: tuple[int, ...], up: int, hands: int) -> TableView:
        hand = Hand(cards_of(values), UNIT, from_split=hands > 1)
        return TableView(
            rules=self._rules,
            bankroll=MAX_BANKROLL,
            undealt=self._rules.shoe_size,
            phase=phase,
            dealer=cards_of((up,)),
            spots=(Spot(bet=UNIT, hands=(hand,) * hands),),
            turn=Turn(0),
        )

"""The simulated player's decisions, put to the coach as views so that both follow one set of rules.

Cards here are values from 1 to 10.
"""

from functools import cache

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, TEN, Hand, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import Spot, Turn
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach import ask
from cardtable.coach.chart import key_of
from cardtable.coach.indices import index_for, index_plays
from cardtable.coach.verdicts import Standard
from cardtable.common.money import MAX_BANKROLL
from cardtable.counting.ramp import MAX_COUNT
from cardtable.counting.results import UNIT
from cardtable.deck import Cards

DECIDING_COUNTS = range(-MAX_COUNT - 1, MAX_COUNT + 1)
"""Both sides of every index. The two ends take in all beyond them."""

ByCount = tuple[Play, ...]
"""A play for each of `DECIDING_COUNTS`."""


def always(play: Play) -> ByCount:
    return (play,) * len(DECIDING_COUNTS)


def cards_of(values: tuple[int, ...]) -> Cards:
    """The deck begins with an ace and counts up."""
    return tuple(value - 1 for value in values)


class Decisions:
    """How one standard plays at one table, with money enough for every double and split."""

    def __init__(self, rules: Rules, standard: Standard) -> None:
        self._rules = rules
        self._indices = index_plays(rules) if standard is Standard.HILO else ()
        self._chart = ask.chart(rules)
        self.plays = cache(self._plays)

    def insurance(self) -> ByCount:
        return self._by_count(self._view(Phase.INSURANCE, (TEN, TEN), ACE, 1))

    def _plays(self, values: tuple[int, ...], up: int, hands: int) -> ByCount:
        """For one of the spot's `hands`."""
        return self._by_count(self._view(Phase.PLAY, values, up, hands))

    def _by_count(self, view: TableView) -> ByCount:
        up = key_of(value_of(view.dealer_shown[0]))
        entries = [entry for entry in self._indices if entry.situation.up == up]
        if entries and (entry := index_for(view, entries)):
            return tuple(map(entry.at, DECIDING_COUNTS))
        return always(self._chart.play_for(view))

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

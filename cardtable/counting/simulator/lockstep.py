"""Plays many shoes at once, each showing one card at every step.

The shoes are at different points of their rounds, but all have shown the same number of cards.
So there is no looking for each one's next card, and all divide their counts by the same number.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.counting.ramp import COUNTS
from cardtable.counting.results import CountTable
from cardtable.counting.simulator.decisions import DECIDING_COUNTS
from cardtable.counting.simulator.payoffs import ENDINGS
from cardtable.counting.simulator.shoes import Indices, Shoes, Shorts, Values
from cardtable.counting.simulator.tables import HOLE_KINDS, VALUES, Tables
from cardtable.deck import DECK_SIZE

_NETS = np.arange(256, dtype=np.uint8).view(np.int8).astype(np.int64)
_HOLE_PLACES = np.zeros(TEN + 1, np.int32)
_HOLE_PLACES[list(HOLE_KINDS)] = np.arange(len(HOLE_KINDS)) * len(DECIDING_COUNTS)
_LOWEST, _HIGHEST = np.int16(DECIDING_COUNTS[0]), np.int16(DECIDING_COUNTS[-1])


class Settled(NamedTuple):
    """The rounds that one card ended: which of the shoes in play, their bets' counts and nets."""

    shoes: Indices
    counts: Shorts
    nets: NDArray[np.int8]


def play_shoes(rules: Rules, tables: Tables, shoes: Shoes) -> Iterator[Settled]:
    """Until each has finished the round in which its cut card came out."""
    play = _Lockstep(rules, tables, shoes)
    while len(shoes):
        yield play.step()


def tally(rounds: Iterable[Settled]) -> CountTable:
    """Counts how often each net came at each count. A net is one byte, so that is a small grid."""
    _, counts_by_step, nets_by_step = zip(*rounds, strict=True)
    counts, nets = np.concatenate(counts_by_step), np.concatenate(nets_by_step)
    rows = np.maximum(counts, COUNTS[0]) - COUNTS[0]
    grid = np.bincount(rows * len(_NETS) + nets.view(np.uint8), minlength=len(COUNTS) * len(_NETS))
    times = grid.reshape(len(COUNTS), len(_NETS))
    return CountTable(*(tuple((times @ _NETS**power).tolist()) for power in range(3)))


class _Lockstep:
    def __init__(self, rules: Rules, tables: Tables, shoes: Shoes) -> None:
        self._rules, self._tables, self._shoes = rules, tables, shoes
        self._shown = 0
        self._move = np.zeros(len(shoes), np.int32)
        self._running = np.zeros(len(shoes), np.int16)
        self._payoffs = np.zeros((len(shoes), tables.payoffs.shape[1]), np.int8)
        self._count_at_bet = np.zeros(len(shoes), np.int16)
        # These two matter only to a round that runs its shoe dry.
        self._shown_at_bet = np.zeros(len(shoes), np.int16)
        self._running_at_bet = np.zeros(len(shoes), np.int16)
        # One card is always held back: the next to be shown, or the hole card while it is down.
        self._held = shoes.draw(self._shown_at_bet)

    def step(self) -> Settled:
        tables, card = self._tables, self._show_card()
        self._move *= len(VALUES)
        self._move += card - ACE
        self._move = tables.after_card.take(self._move)
        self._choose((self._move < 0).nonzero()[0])
        self._payoffs += tables.payoffs.take(self._move, axis=0)
        has_ended = self._move < len(ENDINGS)
        settled = self._settle(has_ended.nonzero()[0])
        if self._shown >= self._rules.cut_position and len(settled.shoes):
            self._keep((~has_ended).nonzero()[0])
        return settled

    def _show_card(self) -> Values:
        drawn = self._shoes.draw(self._shown_at_bet)
        # Arithmetic is several times as fast as `np.where`.
        swap = (drawn - self._held) * _ones(self._move >= self._tables.first_behind_hole)
        card: Values = self._held + swap
        self._held = drawn - swap
        self._shown += 1
        self._running += _tags(card)
        return card

    def _choose(self, shoes: Indices) -> None:
        """For the one card in ten that leads to an index play or a peek."""
        place = ~self._move.take(shoes)
        place += _HOLE_PLACES.take(self._held.take(shoes))
        place += self._true_counts(shoes) - _LOWEST
        self._move[shoes] = self._tables.choices.take(place)

    def _true_counts(self, shoes: Indices) -> Shorts:
        running, unseen = self._running.take(shoes), self._rules.shoe_size - self._shown
        if unseen > 0:
            return _true_count(running, unseen)
        if unseen == 0 and not self._rules.has_hole_card:
            # Every card has been seen, and the shoe is not refilled until another is needed.
            return np.zeros_like(running)
        # The discards have been shuffled, so only this round's cards have been seen.
        running -= self._running_at_bet.take(shoes)
        return _true_count(running, unseen + self._shown_at_bet.take(shoes))

    def _settle(self, shoes: Indices) -> Settled:
        nets = self._payoffs.take(shoes * self._payoffs.shape[1] + self._move.take(shoes))
        settled = Settled(shoes, self._count_at_bet.take(shoes), nets)
        if self._shown < self._rules.cut_position:
            self._place_bets(shoes)
        return settled

    def _place_bets(self, shoes: Indices) -> None:
        running, unseen = self._running.take(shoes), self._rules.shoe_size - self._shown
        self._payoffs.view(np.int64).ravel()[shoes] = 0
        self._count_at_bet[shoes] = _true_count(running, unseen)
        self._running_at_bet[shoes] = running
        self._shown_at_bet[shoes] = self._shown

    def _keep(self, shoes: Indices) -> None:
        self._shoes.keep(shoes)
        self._move = self._move.take(shoes)
        self._running = self._running.take(shoes)
        self._payoffs = self._payoffs.take(shoes, axis=0)
        self._shown_at_bet = self._shown_at_bet.take(shoes)
        self._running_at_bet = self._running_at_bet.take(shoes)
        self._count_at_bet = self._count_at_bet.take(shoes)
        self._held = self._held.take(shoes)


def _tags(cards: Values) -> NDArray[np.int8]:
    """Hi-Lo's, by comparisons, which are faster than a table."""
    # Counted from a two, an ace wraps round to come after the ten.
    from_two = (cards - 2).view(np.uint8)
    return _ones(from_two <= 6 - 2) - _ones(from_two >= TEN - 2)


def _ones(flags: NDArray[np.bool_]) -> NDArray[np.int8]:
    return flags.view(np.int8)


def _true_count(running: Shorts, unseen: int | Shorts) -> Shorts:
    counts: Shorts = (running * DECK_SIZE // unseen).clip(_LOWEST, _HIGHEST)
    return counts

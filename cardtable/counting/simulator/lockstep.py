"""Plays many shoes at once, each showing one card at every step.

The shoes are at different points of their rounds, but all have shown the same number of cards.
So there is no looking for each one's next card, and all divide their counts by the same number.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import counted
from cardtable.coach.count import CountSystem
from cardtable.counting.figures import CountTable
from cardtable.counting.ramp import COUNTS
from cardtable.counting.simulator.procedure import DECIDING_COUNTS, ENDINGS, SPOT_BITS
from cardtable.counting.simulator.tables import HOLE_KINDS, VALUES, Tables
from cardtable.counting.tactics import PLAIN, Tactics
from cardtable.deck import DECK_SIZE, Stream, new_deck

Drawn = NDArray[np.int8]
Shorts = NDArray[np.int16]
ShoeNumbers = NDArray[np.intp]
"""Some of the shoes in play, by number."""

_WORD_RANGE = 2**32
_SEED_WORDS = 8
# In tenths of a bet. Three spots of four doubled hands, all insured, are within these.
_NETS = np.arange(-512, 512)
# Shoes that have been left are dealt to until they are this share, as dropping any takes time.
_MOST_LEFT = 0.2
_HOLE_PLACES = np.zeros(TEN + 1, np.int32)
_HOLE_PLACES[list(HOLE_KINDS)] = np.arange(len(HOLE_KINDS)) * len(DECIDING_COUNTS)
_LOWEST, _HIGHEST = np.int16(DECIDING_COUNTS[0]), np.int16(DECIDING_COUNTS[-1])


class Shoes(Protocol):
    def __len__(self) -> int:
        """How many are still being dealt from."""

    def draw(self, discards: Shorts) -> Drawn:
        """The next card of each. One that has run dry draws from its first `discards` cards."""

    def keep(self, shoes: ShoeNumbers) -> None:
        """Deal on from these alone."""


def random_bits(seed: str, number: int) -> np.random.SFC64:
    """NumPy promises that these bits, unlike its shuffles, are the same in every version."""
    stream = Stream(seed, number)
    return np.random.SFC64([stream.below(_WORD_RANGE) for _ in range(_SEED_WORDS)])


class ShuffledShoes:
    """Thousands of shoes side by side, each dealing at random from what it has left.

    A shoe is a column of nine numbers: how many cards it has left up to each value, ace to 9.
    To draw is to pick a place in the sorted shoe and compare it with those. That deals as a
    shuffle would, and stays in the processor's cache, where thousands of real shoes would not.
    """

    def __init__(self, decks: int, count: int, bits: np.random.SFC64) -> None:
        self._size = decks * DECK_SIZE
        self._bits = bits
        full = np.cumsum(counted(new_deck(decks))[:-1])
        # All places past the nines are tens, so up to seven decks need only a byte for a place.
        self._first_ten = np.uint32(full[-1])
        self._up_to = np.repeat(full.astype(np.min_scalar_type(full[-1]))[:, None], count, axis=1)
        self._columns = np.arange(count)
        self._dealt: list[tuple[ShoeNumbers, Drawn]] = []

    def __len__(self) -> int:
        return len(self._columns)

    def draw(self, discards: Shorts) -> Drawn:
        left = self._size - len(self._dealt)
        if left == 0:
            self._take_back(discards)
        places = np.minimum(self._below(left if left > 0 else discards + left), self._first_ten)
        is_within = (places.astype(self._up_to.dtype) < self._up_to).view(np.uint8)
        self._up_to -= is_within
        drawn: Drawn = (TEN - np.add.reduce(is_within, dtype=np.uint8)).view(np.int8)
        self._dealt.append((self._columns, drawn))
        return drawn

    def keep(self, shoes: ShoeNumbers) -> None:
        self._columns = self._columns.take(shoes)
        self._up_to = self._up_to.take(shoes, axis=1)

    def _take_back(self, discards: Shorts) -> None:
        values = np.arange(ACE, TEN)[:, None]
        for place, (columns, cards) in enumerate(self._dealt):
            still_in_play = cards[columns.searchsorted(self._columns)]
            self._up_to += (still_in_play <= values) & (place < discards)

    def _below(self, bound: int | Shorts) -> NDArray[np.uint32]:
        """From 31 bits, which put no place's chance out by more than one in five million."""
        pairs = self._bits.random_raw((len(self) + 1) // 2).astype("<u8", copy=False)
        places: NDArray[np.uint32] = pairs.view("<u4")[: len(self)]
        places >>= 1
        places //= np.uint32(_WORD_RANGE // 2) // np.asarray(bound, np.uint32) + np.uint32(1)
        return places


class Settled(NamedTuple):
    """The rounds that one card ended: which of the shoes in play, their bets' counts and nets."""

    shoes: ShoeNumbers
    counts: Shorts
    nets: NDArray[np.signedinteger]


def play_shoes(
    rules: Rules, tables: Tables, shoes: Shoes, tactics: Tactics = PLAIN
) -> Iterator[Settled]:
    """Until each has been left, or has finished the round in which its cut card came out."""
    play = _Lockstep(rules, tables, shoes, tactics)
    while len(shoes):
        yield play.advance()


def by_count(rounds: Iterable[Settled]) -> CountTable:
    """Counts how often each net came at each count. Nets are few, so that is a small grid."""
    _, counts_by_step, nets_by_step = zip(*rounds, strict=True)
    # In place, as fresh memory for a million rounds takes a tenth as long as playing them.
    cells = np.concatenate(counts_by_step)
    np.maximum(cells, COUNTS[0], out=cells)
    cells *= len(_NETS)
    cells += np.concatenate(nets_by_step)
    cells -= COUNTS[0] * len(_NETS) + int(_NETS[0])
    grid = np.bincount(cells, minlength=len(COUNTS) * len(_NETS))
    times = grid.reshape(len(COUNTS), len(_NETS))
    return CountTable(*(tuple((times @ _NETS**power).tolist()) for power in range(3)))


class _Lockstep:
    def __init__(self, rules: Rules, tables: Tables, shoes: Shoes, tactics: Tactics) -> None:
        self._rules, self._tables, self._shoes = rules, tables, shoes
        self._shown = 0
        self._tactics, self._has_spots = tactics, max(tactics.spots) > 1
        spots = (0 if tactics.leaves_at(at) else tactics.spots_at(at) for at in DECIDING_COUNTS)
        self._starts = np.array([tables.starts[each] for each in spots], np.int32)
        self._move = np.full(len(shoes), tables.starts[tactics.spots_at(0)], np.int32)
        self._queue = np.zeros(len(shoes), np.int32)
        self._running = np.zeros(len(shoes), np.int16)
        self._payoffs = np.zeros((len(shoes), tables.payoffs.shape[1]), tables.payoffs.dtype)
        self._count_at_bet = np.zeros(len(shoes), np.int16)
        # These two matter only to a round that runs its shoe dry.
        self._shown_at_bet = np.zeros(len(shoes), np.int16)
        self._running_at_bet = np.zeros(len(shoes), np.int16)
        # One card is always held back: the next to be shown, or the hole card while it is down.
        self._held = shoes.draw(self._shown_at_bet)

    def advance(self) -> Settled:
        tables, card = self._tables, self._show_card()
        self._move *= len(VALUES)
        self._move += card - ACE
        self._move = tables.after_card.take(self._move)
        self._choose((self._move < 0).nonzero()[0])
        self._payoffs += tables.payoffs.take(self._move, axis=0)
        if self._has_spots:
            self._queue += tables.queued.take(self._move)
            self._play_next_spots()
        has_ended = self._move < len(ENDINGS)
        settled = self._settle(has_ended.nonzero()[0])
        # A shoe that was left goes by the cut card, as it may have few discards to draw from.
        if len(settled.shoes) or self._shown == self._rules.cut_position:
            self._drop_finished(has_ended)
        return settled

    def _play_next_spots(self) -> None:
        """A spot that takes no card passes the turn straight on, so this may go round again."""
        tables = self._tables
        shoes = (self._is_to_dealer(self._move) & (self._queue != 0)).nonzero()[0]
        while len(shoes):
            queue = self._queue.take(shoes)
            place = (self._move.take(shoes) - tables.first_to_dealer) << SPOT_BITS
            self._move[shoes] = entries = tables.next_spot.take(place + (queue & 2**SPOT_BITS - 1))
            self._queue[shoes] = queue = queue >> SPOT_BITS
            self._choose(shoes.compress(entries < 0))
            moves = self._move.take(shoes)
            payoffs = self._payoffs.take(shoes, axis=0) + tables.payoffs.take(moves, axis=0)
            _rows(self._payoffs).put(shoes, _rows(payoffs))
            shoes = shoes.compress(self._is_to_dealer(moves) & (queue != 0))

    def _is_to_dealer(self, moves: NDArray[np.int32]) -> NDArray[np.bool_]:
        return (moves >= self._tables.first_to_dealer) & (moves < self._tables.first_behind_hole)

    def _drop_finished(self, has_ended: NDArray[np.bool_]) -> None:
        gone = self._tables.starts[0]
        if self._shown >= self._rules.cut_position:
            self._keep((~has_ended & (self._move != gone)).nonzero()[0])
        elif self._tactics.leave_at is not None:
            stays = self._move != gone
            if np.count_nonzero(stays) < (1 - _MOST_LEFT) * len(stays):
                self._keep(stays.nonzero()[0])

    def _show_card(self) -> Drawn:
        drawn = self._shoes.draw(self._shown_at_bet)
        # Arithmetic is several times as fast as `np.where`.
        swap = (drawn - self._held) * _ones(self._move >= self._tables.first_behind_hole)
        card: Drawn = self._held + swap
        self._held = drawn - swap
        self._shown += 1
        self._running += _tags(card, self._tables.system)
        return card

    def _choose(self, shoes: ShoeNumbers) -> None:
        """For the one card in ten that leads to an index play or a peek."""
        place = ~self._move.take(shoes)
        place += _HOLE_PLACES.take(self._held.take(shoes))
        place += self._true_counts(shoes) - _LOWEST
        self._move[shoes] = self._tables.choices.take(place)

    def _true_counts(self, shoes: ShoeNumbers) -> Shorts:
        running, unseen = self._running.take(shoes), self._rules.shoe_size - self._shown
        if unseen > 0:
            return _true_count(running, unseen)
        if unseen == 0 and not self._rules.has_hole_card:
            # Every card has been seen, and the shoe is not refilled until another is needed.
            return np.zeros_like(running)
        # The discards have been shuffled, so only this round's cards have been seen.
        running -= self._running_at_bet.take(shoes)
        return _true_count(running, unseen + self._shown_at_bet.take(shoes))

    def _settle(self, shoes: ShoeNumbers) -> Settled:
        nets = self._payoffs.take(shoes * self._payoffs.shape[1] + self._move.take(shoes))
        settled = Settled(shoes, self._count_at_bet.take(shoes), nets)
        if self._shown < self._rules.cut_position:
            self._place_bets(shoes)
        return settled

    def _place_bets(self, shoes: ShoeNumbers) -> None:
        running, unseen = self._running.take(shoes), self._rules.shoe_size - self._shown
        rows = _rows(self._payoffs)
        rows[shoes] = np.zeros((), rows.dtype)
        self._count_at_bet[shoes] = counts = _true_count(running, unseen)
        if self._tactics != PLAIN:
            self._move[shoes] = self._starts.take(counts - _LOWEST)
        self._running_at_bet[shoes] = running
        self._shown_at_bet[shoes] = self._shown

    def _keep(self, shoes: ShoeNumbers) -> None:
        self._shoes.keep(shoes)
        self._move = self._move.take(shoes)
        if self._has_spots:
            self._queue = self._queue.take(shoes)
        self._running = self._running.take(shoes)
        self._payoffs = self._payoffs.take(shoes, axis=0)
        self._shown_at_bet = self._shown_at_bet.take(shoes)
        self._running_at_bet = self._running_at_bet.take(shoes)
        self._count_at_bet = self._count_at_bet.take(shoes)
        self._held = self._held.take(shoes)


def _rows(payoffs: NDArray[np.signedinteger]) -> NDArray[np.number]:
    """Each row as one item of its size, which NumPy scatters several times as fast."""
    return payoffs.view(np.int64 if payoffs.itemsize == 1 else np.complex128).ravel()


def _tags(cards: Drawn, system: CountSystem) -> NDArray[np.int8]:
    """By one comparison for each value at which the tag changes, which is faster than a table."""
    tags = np.full_like(cards, system.tags[0])
    for value, (before, tag) in enumerate(pairwise(system.tags), start=ACE + 1):
        if tag != before:
            tags += _ones(cards >= value) * np.int8(tag - before)
    return tags


def _ones(flags: NDArray[np.bool_]) -> NDArray[np.int8]:
    return flags.view(np.int8)


def _true_count(running: Shorts, unseen: int | Shorts) -> Shorts:
    counts: Shorts = (running * DECK_SIZE // unseen).clip(_LOWEST, _HIGHEST)
    return counts

"""Each Hold'em player's exact chances, over every way the board can be finished.

Boards are never listed. Those with the same values are judged together as if suits did not
matter, which is at most 6,175 groups. Then the boards won by a flush are moved to its holder.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb, factorial

from cardtable.common.errors import CardError
from cardtable.common.text import plural
from cardtable.deck import SUITS, Card, is_joker, new_deck, suit_of, without
from cardtable.poker.holdem import BOARD_SIZE, HOLE_SIZE, checked_table
from cardtable.poker.strength import (
    CARD_TALLIES,
    HAND_SIZE,
    Strength,
    Tally,
    flush_strength,
    unsuited_strength,
)

# A set of players, one bit to a seat.
_Seats = int
# The board cards outside the suit of a flush.
_MOST_OFFSUIT = BOARD_SIZE - (HAND_SIZE - HOLE_SIZE)


@dataclass(frozen=True, slots=True)
class Chance:
    """Boards won alone, boards shared, and the average share of the pot, from 0 to 1."""

    wins: int
    ties: int
    equity: float


@dataclass(frozen=True, slots=True)
class Equities:
    """Each seat's chance, and the number of boards that they were counted over."""

    boards: int
    chances: tuple[Chance, ...]


def equity(holes: Sequence[Sequence[Card]], board: Sequence[Card] = ()) -> Equities:
    """For 1 to 10 players and a board of 0 to 5 cards. The chances are in seat order."""
    seen = checked_table(holes, board)
    if any(map(is_joker, seen)):
        raise CardError("Exact chances are for a deck without jokers.")
    for seat, hole in enumerate(holes, 1):
        if len(hole) < HOLE_SIZE:
            raise CardError(
                f"Player {seat} has {plural(len(hole), 'card')}, "
                f"and a Hold'em hand is {HOLE_SIZE}, such as AsKs."
            )
    count = _BoardCount(holes, board, without(new_deck(), seen))
    pots = {winners: boards for winners, boards in enumerate(count.won) if boards}
    return Equities(sum(pots.values()), tuple(_chance(seat, pots) for seat in range(len(holes))))


class _BoardCount:
    """`won[seats]` is the number of boards on which exactly those seats take the pot."""

    def __init__(
        self, holes: Sequence[Sequence[Card]], board: Sequence[Card], stock: Sequence[Card]
    ) -> None:
        self.won = [0] * (1 << len(holes))
        self._hands = [(1 << seat, (*hole, *board)) for seat, hole in enumerate(holes)]
        self._stock = stock
        self._to_come = BOARD_SIZE - len(board)
        self._unsuited: dict[Tally, tuple[Strength, _Seats]] = {}
        self._count_unsuited()
        for suit in range(len(SUITS)):
            self._move_flushes(suit)

    def _count_unsuited(self) -> None:
        hands = [(seat, _tally(cards)) for seat, cards in self._hands]
        for drawn, boards in _draws(self._stock, self._to_come)[-1]:
            best = winners = 0
            for seat, held in hands:
                strength = unsuited_strength(held + drawn)
                if strength > best:
                    best, winners = strength, seat
                elif strength == best:
                    winners |= seat
            self._unsuited[drawn] = best, winners
            self.won[winners] += boards

    def _move_flushes(self, suit: int) -> None:
        # A flush needs three of its suit on the board, so no board is moved for two suits.
        hands = [
            (seat, _tally(card for card in cards if suit_of(card) == suit))
            for seat, cards in self._hands
        ]
        suited = [CARD_TALLIES[card] for card in self._stock if suit_of(card) == suit]
        offsuit = _draws([card for card in self._stock if suit_of(card) != suit], _MOST_OFFSUIT)
        for count in range(self._to_come + 1):
            makers = [(seat, held) for seat, held in hands if held.bit_count() + count >= HAND_SIZE]
            if makers:
                for drawn in map(sum, combinations(suited, count)):
                    self._move(drawn, makers, offsuit[self._to_come - count])

    def _move(
        self, drawn: Tally, makers: list[tuple[_Seats, Tally]], rest: list[tuple[Tally, int]]
    ) -> None:
        """Settle the boards whose cards of the flush suit are exactly `drawn`."""
        flush = holders = 0
        for seat, held in makers:
            strength = flush_strength(held + drawn)
            if strength > flush:
                flush, holders = strength, seat
            elif strength == flush:
                holders |= seat
        won, unsuited = self.won, self._unsuited
        for others, boards in rest:
            best, winners = unsuited[drawn + others]
            if flush > best:
                won[winners] -= boards
                won[holders] += boards


def _tally(cards: Iterable[Card]) -> Tally:
    return sum(CARD_TALLIES[card] for card in cards)


def _draws(stock: Iterable[Card], most: int) -> list[list[tuple[Tally, int]]]:
    """For each size of draw up to `most`: every tally it can have, and in how many ways."""
    by_size: list[list[tuple[Tally, int]]] = [[(0, 1)], *([] for _ in range(most))]
    for one, left in Counter(CARD_TALLIES[card] for card in stock).items():
        for size in range(most, 0, -1):
            for copies in range(1, min(left, size) + 1):
                added, choices = one * copies, comb(left, copies)
                by_size[size] += [
                    (tally + added, ways * choices) for tally, ways in by_size[size - copies]
                ]
    return by_size


def _chance(seat: int, pots: dict[_Seats, int]) -> Chance:
    mine = [(seats.bit_count(), boards) for seats, boards in pots.items() if seats >> seat & 1]
    wins = pots.get(1 << seat, 0)
    # Shares are counted in parts that every split divides, so that only the last step rounds.
    parts = factorial(max(seats.bit_count() for seats in pots))
    share = sum(boards * parts // sharers for sharers, boards in mine)
    ties = sum(boards for _, boards in mine) - wins
    return Chance(wins, ties, share / (parts * sum(pots.values())))

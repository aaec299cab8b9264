"""A deal of Texas Hold'em: its streets, who leads at each, and who wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from cardtable.common.errors import CardError, InputError
from cardtable.common.text import plural
from cardtable.deck import Card, Cards, is_joker, new_deck, shuffled, without
from cardtable.poker.hands import PokerHand, Ranked, check_distinct, evaluate, ranked

HOLE_SIZE = 2
BOARD_SIZE = 5
MAX_PLAYERS = 10
DEFAULT_PLAYERS = 4


class Street(IntEnum):
    """Each is the number of board cards showing."""

    PREFLOP = 0
    FLOP = 3
    TURN = 4
    RIVER = 5


@dataclass(frozen=True, slots=True)
class Holdem:
    """A whole deal: two cards for each player, and all five of the board."""

    holes: tuple[Cards, ...]
    board: Cards

    def board_at(self, street: Street) -> Cards:
        return self.board[:street]

    def standings(self, street: Street = Street.RIVER) -> tuple[Ranked, ...]:
        """Best first, with `index` the seat. Before the flop nobody has a hand, so it is empty."""
        if street == Street.PREFLOP:
            return ()
        return ranked([evaluate(hole + self.board_at(street)) for hole in self.holes])


@dataclass(frozen=True)
class HoldemSoFar:
    """A deal as far as one street. Nothing here is swayed by the cards still to come."""

    deal: Holdem
    street: Street

    @property
    def seats(self) -> range:
        return range(len(self.deal.holes))

    @property
    def board(self) -> Cards:
        return self.deal.board_at(self.street)

    @property
    def next_street(self) -> Street | None:
        return next((street for street in Street if street > self.street), None)

    @cached_property
    def hands(self) -> dict[int, PokerHand]:
        """By seat, best first. Empty before the flop."""
        return {entry.index: entry.hand for entry in self.deal.standings(self.street)}

    @cached_property
    def leaders(self) -> list[int]:
        best = max((hand.strength for hand in self.hands.values()), default=0)
        return [seat for seat, hand in self.hands.items() if hand.strength == best]

    @property
    def winners(self) -> list[int]:
        return self.leaders if self.street is Street.RIVER else []


def deal_holdem(
    players: int,
    seed: str,
    *,
    holes: Sequence[Sequence[Card]] = (),
    board: Sequence[Card] = (),
    jokers: bool = False,
) -> Holdem:
    """Keep the cards given, for the first seats and the board, and deal the rest."""
    check_players(players)
    if len(holes) > players:
        raise InputError(f"{len(holes)} hands are given for {plural(players, 'player')}.")
    hands = [list(hole) for hole in holes] + [[] for _ in range(players - len(holes))]
    given = checked_table(hands, board)
    if not jokers and any(map(is_joker, given)):
        raise CardError("This deck has no jokers. Put them in to play one.")
    stock = iter(without(shuffled(new_deck(jokers=jokers), seed), given))
    for _ in range(HOLE_SIZE):
        for hand in hands:
            if len(hand) < HOLE_SIZE:
                hand.append(next(stock))
    dealt = [next(stock) for _ in range(BOARD_SIZE - len(board))]
    return Holdem(tuple(map(tuple, hands)), (*board, *dealt))


def check_players(players: int) -> None:
    if not 1 <= players <= MAX_PLAYERS:
        raise InputError(f"Hold'em seats 1 to {MAX_PLAYERS} players, not {players}.")


def checked_table(holes: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[Card]:
    """Every card on a Hold'em table that may be only partly dealt."""
    check_players(len(holes))
    for seat, hole in enumerate(holes, 1):
        if len(hole) > HOLE_SIZE:
            raise CardError(
                f"Player {seat} has {len(hole)} cards, and a Hold'em hand is {HOLE_SIZE}."
            )
    if len(board) > BOARD_SIZE:
        raise CardError(f"The board has {len(board)} cards, and holds at most {BOARD_SIZE}.")
    cards = [card for group in (*holes, board) for card in group]
    check_distinct(cards)
    return cards

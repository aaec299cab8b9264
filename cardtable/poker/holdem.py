"""A deal of Texas Hold'em, street by street."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from cardtable.common.errors import CardError, InputError
from cardtable.common.text import plural
from cardtable.deck import Card, Cards, is_joker, new_deck, shuffled, without
from cardtable.poker.checks import BOARD_SIZE, HOLE_SIZE, check_players, checked_table
from cardtable.poker.hands import Ranked, evaluate, ranked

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

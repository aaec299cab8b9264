"""What one deck can hold, and how many can sit at one table."""

from collections.abc import Sequence

from cardtable.cards.notation import code_of, name_of
from cardtable.common.errors import CardError, InputError
from cardtable.deck import Card, is_joker

HOLE_SIZE = 2
BOARD_SIZE = 5
MAX_PLAYERS = 10
_JOKERS_IN_A_DECK = 2


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) == len(cards):
        return
    if (jokers := sum(map(is_joker, cards))) > _JOKERS_IN_A_DECK:
        raise CardError(f"There are {jokers} jokers, and a deck holds only {_JOKERS_IN_A_DECK}.")
    repeated = next(card for at, card in enumerate(cards) if card in cards[:at])
    raise CardError(f"The {name_of(repeated)} ({code_of(repeated)}) appears more than once.")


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

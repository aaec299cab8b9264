"""A place at the table: one opening bet, and everything that comes of it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from cardtable.blackjack.hand import Hand
from cardtable.common.money import Cents

MAX_SPOTS = 3
MAX_OTHERS = 4


class Owner(StrEnum):
    PLAYER = "player"
    OTHER = "other"


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    """One betting circle. Another player's has a bet of nothing, so no money of theirs exists."""

    owner: Owner = Owner.PLAYER
    bet: Cents
    hands: tuple[Hand, ...]
    insurance: Cents = 0
    insurance_returned: Cents | None = None

    @property
    def is_yours(self) -> bool:
        return self.owner is Owner.PLAYER

    @property
    def has_natural(self) -> bool:
        return any(hand.is_natural for hand in self.hands)

    @property
    def net(self) -> Cents:
        """The gain or loss on its hands and its side bet, once they are settled."""
        side_bet = (self.insurance_returned or 0) - self.insurance
        return sum(hand.net for hand in self.hands) + side_bet


class Turn(NamedTuple):
    """Whose turn it is: an index into the table's spots, and one into that spot's hands."""

    spot: int
    hand: int = 0


def bet_products(bets: tuple[Cents, ...]) -> int:
    """The products of each two of a round's bets, summed. The round's variance needs them."""
    return sum(one * other for one, other in combinations(bets, 2))


def seated_before(others: int) -> int:
    """How many of the other players act before the player does."""
    return (others + 1) // 2

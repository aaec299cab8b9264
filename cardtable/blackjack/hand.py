"""What cards are worth, a hand of them, and the spot that a hand is played on."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from cardtable.common.money import Cents
from cardtable.deck import Card, Cards, rank_of

ACE = 1
TEN = 10
BLACKJACK = 21
DEALER_STANDS = 17

MAX_SPOTS = 3
MAX_OTHERS = 4


class Score(NamedTuple):
    total: int
    soft: bool


@cache
def value_of(card: Card) -> int:
    """What a card counts: 1 for an ace, up to 10 for tens and faces."""
    return min(rank_of(card) + 1, TEN)


@cache
def score_from(hard_total: int, has_ace: bool) -> Score:
    """A hand's score, in which one ace counts 11 when that does not bust it."""
    soft = has_ace and hard_total + 10 <= BLACKJACK
    return Score(hard_total + 10 if soft else hard_total, soft)


def score_of(cards: Iterable[Card]) -> Score:
    values = [value_of(card) for card in cards]
    return score_from(sum(values), ACE in values)


def is_natural(cards: Cards) -> bool:
    return len(cards) == 2 and score_of(cards).total == BLACKJACK


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


DEAD = (Outcome.BUST, Outcome.SURRENDER)
"""A hand that ends so is out of the round, whatever the dealer draws."""


@dataclass(frozen=True, slots=True)
class Hand:
    """Cards and the money on them. `spot` numbers your spots, or the other players, from 0."""

    cards: Cards
    bet: Cents
    from_split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    returned: Cents = 0
    spot: int = 0

    @property
    def total(self) -> int:
        return score_of(self.cards).total

    @property
    def soft(self) -> bool:
        return score_of(self.cards).soft

    @property
    def net(self) -> Cents:
        """The gain or loss, once the hand has an outcome."""
        return self.returned - self.bet

    @property
    def is_natural(self) -> bool:
        """Whether it is a blackjack. 21 after a split is a plain 21."""
        return not self.from_split and is_natural(self.cards)

    @property
    def took_even_money(self) -> bool:
        return self.is_natural and self.outcome is Outcome.WIN

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and value_of(self.cards[0]) == value_of(self.cards[1])

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and value_of(self.cards[0]) == ACE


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
    def net(self) -> Cents:
        """The gain or loss on its hands and its insurance, once they are settled."""
        insurance = (self.insurance_returned or 0) - self.insurance
        return sum(hand.net for hand in self.hands) + insurance


class Turn(NamedTuple):
    """Whose turn it is: an index into the table's spots, and one into that spot's hands."""

    spot: int
    hand: int = 0


def seated_before(others: int) -> int:
    """How many of the other players act before the player does."""
    return (others + 1) // 2

"""What the player may know. There is no field here that could hold the hole card."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum

from cardtable.blackjack.events import Result
from cardtable.blackjack.hand import TEN, Hand, Score, score_of, value_of
from cardtable.blackjack.rules import Rules
from cardtable.common.money import Cents
from cardtable.deck import Card, Cards, new_deck

FIRST_BET: Cents = 10_00

Composition = tuple[int, ...]
"""How many cards there are of each value: aces first, tens and faces last."""

NO_CARDS: Composition = (0,) * TEN


class FaceDown(Enum):
    """A card with no rank and no suit."""

    CARD = "XX"


FACE_DOWN = FaceDown.CARD


class Phase(StrEnum):
    """`DEALING` is seen only between events: an action always ends in one of the others."""

    BET = "bet"
    INSURANCE = "insurance"
    PLAY = "play"
    DEALING = "dealing"


def counted(cards: Iterable[Card], onto: Composition = NO_CARDS) -> Composition:
    counts = list(onto)
    for card in cards:
        counts[value_of(card) - 1] += 1
    return tuple(counts)


_ONE_DECK = counted(new_deck())


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView:
    """Between rounds, the cards and `net` are those of the round just ended."""

    rules: Rules
    bankroll: Cents
    undealt: int
    seen: Composition = NO_CARDS
    shuffled: bool = False
    phase: Phase = Phase.BET
    round_number: int = 0
    opening_bet: Cents = FIRST_BET
    dealer: tuple[Card | FaceDown, ...] = ()
    hands: tuple[Hand, ...] = ()
    active: int | None = None
    insurance: Cents = 0
    insurance_returned: Cents | None = None
    net: Cents | None = None
    recent: tuple[Result, ...] = ()
    has_new_bankroll: bool = False

    @property
    def active_hand(self) -> Hand | None:
        return None if self.active is None else self.hands[self.active]

    @property
    def dealer_shown(self) -> Cards:
        return tuple(card for card in self.dealer if card is not FACE_DOWN)

    @property
    def dealer_score(self) -> Score | None:
        """None until the hole card is turned."""
        hidden = len(self.dealer) < 2 or FACE_DOWN in self.dealer
        return None if hidden else score_of(self.dealer_shown)

    @property
    def shown(self) -> Cards:
        """Every card face up on the table."""
        return self.dealer_shown + tuple(card for hand in self.hands for card in hand.cards)

    @property
    def unseen(self) -> Composition:
        """The full shoe less every card shown since the shuffle. The hole card is among them."""
        return tuple(
            per_deck * self.rules.decks - seen
            for per_deck, seen in zip(_ONE_DECK, self.seen, strict=True)
        )

    @property
    def offered_bet(self) -> Cents:
        """The last bet again. After a new bankroll it could be all of that, so a first bet."""
        return min(FIRST_BET if self.has_new_bankroll else self.opening_bet, self.bankroll)

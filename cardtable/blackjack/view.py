"""What the player may know. There is no field here that could hold the hole card."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum

from cardtable.blackjack.events import Result
from cardtable.blackjack.hand import TEN, Hand, Score, Spot, Turn, score_of, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import NO_SIDE_STAKES, SideBet, SideStakes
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
    """The table as the player sees it.

    `spots` are everyone's, in the order of play, and `bets` the player's opening bets. Between
    rounds, those, `side_bets` and `net` are of the round just ended.
    """

    rules: Rules
    bankroll: Cents
    undealt: int
    seen: Composition = NO_CARDS
    shuffled: bool = False
    phase: Phase = Phase.BET
    round_number: int = 0
    other_players: int = 0
    bets: tuple[Cents, ...] = (FIRST_BET,)
    dealer: tuple[Card | FaceDown, ...] = ()
    spots: tuple[Spot, ...] = ()
    turn: Turn | None = None
    net: Cents | None = None
    recent: tuple[Result, ...] = ()
    has_new_bankroll: bool = False
    side_stakes: SideStakes = NO_SIDE_STAKES
    side_bets: tuple[SideBet, ...] = ()

    @property
    def your_spots(self) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if spot.is_yours)

    @property
    def is_watched(self) -> bool:
        """Whether the round on the table was dealt to the other players alone."""
        return bool(self.dealer or self.spots) and not self.your_spots

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The player's own, over all spots, in the order of play."""
        return tuple(hand for spot in self.spots if spot.is_yours for hand in spot.hands)

    @property
    def others(self) -> tuple[tuple[Hand, ...], ...]:
        """Each other player's hands, in seat order."""
        dealt = tuple(spot.hands for spot in self.spots if not spot.is_yours)
        return dealt or ((),) * self.other_players

    @property
    def opening_bet(self) -> Cents:
        """Over all of the player's spots."""
        return sum(self.bets)

    @property
    def insurance(self) -> Cents:
        """Over all of the player's spots."""
        return sum(spot.insurance for spot in self.spots)

    @property
    def side_net(self) -> Cents:
        return sum(bet.net for bet in self.side_bets)

    def side_cost(self, spots: int) -> Cents:
        """What the side bets would take at the next deal, on this many spots."""
        return spots * sum(self.side_stakes)

    @property
    def active_spot(self) -> Spot | None:
        """The one whose turn it is, whoever owns it."""
        return None if self.turn is None else self.spots[self.turn.spot]

    @property
    def active_hand(self) -> Hand | None:
        return None if self.turn is None else self.spots[self.turn.spot].hands[self.turn.hand]

    @property
    def active_bet(self) -> Cents:
        """The opening bet of the spot whose turn it is. A play's worth is per unit of this."""
        return spot.bet if (spot := self.active_spot) else 0

    @property
    def active(self) -> int | None:
        """An index into `hands`. None unless it is the player's turn."""
        return None if self.turn is None else self.hand_index(*self.turn)

    @property
    def dealer_shown(self) -> Cards:
        return tuple(card for card in self.dealer if card is not FACE_DOWN)

    @property
    def dealer_score(self) -> Score | None:
        """None until the dealer has two cards face up."""
        hidden = len(self.dealer) < 2 or FACE_DOWN in self.dealer
        return None if hidden else score_of(self.dealer_shown)

    @property
    def shown(self) -> Cards:
        """Every card face up on the table."""
        hands = (hand for spot in self.spots for hand in spot.hands)
        return self.dealer_shown + tuple(card for hand in hands for card in hand.cards)

    @property
    def unseen(self) -> Composition:
        """The full shoe less every card shown since the shuffle. The hole card is among them."""
        return tuple(
            per_deck * self.rules.decks - seen
            for per_deck, seen in zip(_ONE_DECK, self.seen, strict=True)
        )

    @property
    def is_broke(self) -> bool:
        """Whether the bankroll is short of the least that can be bet at this table."""
        return self.bankroll < self.rules.least_bet

    @property
    def rounds_finished(self) -> int:
        return self.round_number - (self.phase is not Phase.BET and not self.is_watched)

    @property
    def settled_bankroll(self) -> Cents:
        """As the last finished round left it, so that a stake on the table is still counted."""
        if self.phase is Phase.BET:
            return self.bankroll
        return self.bankroll - sum(spot.net for spot in self.spots) - self.side_net

    @property
    def discards(self) -> int:
        """How many cards have been dealt and have left the table."""
        in_hands = sum(len(hand.cards) for spot in self.spots for hand in spot.hands)
        return max(0, self.rules.shoe_size - self.undealt - len(self.dealer) - in_hands)

    @property
    def before_cut(self) -> int:
        """How many cards will be dealt before the cut card comes out."""
        return max(0, self.undealt - self.rules.shoe_size + self.rules.cut_position)

    def hand_index(self, spot: int, hand: int) -> int | None:
        """Where this hand of this spot is in `hands`. None if it is another player's."""
        if not self.spots[spot].is_yours:
            return None
        return sum(len(each.hands) for each in self.spots[:spot] if each.is_yours) + hand

    def cleared(self) -> "TableView":
        """With the last round's cards and its result swept away."""
        return replace(self, dealer=(), spots=(), side_bets=(), net=None)

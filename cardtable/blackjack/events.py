"""What happened at the table. Events are public, and carry their own results.

`spot` is an index into all of the table's spots, and `hand` into that spot's hands.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import MAX_SPOTS, Outcome
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import HandKind, Side, SideStakes
from cardtable.common.money import Cents
from cardtable.deck import DECK_SIZE, Card

# The limits are checked as a save is read.
Natural = Annotated[int, Meta(ge=0)]
DealtCard = Annotated[Card, Meta(ge=0, lt=DECK_SIZE)]
Bets = Annotated[tuple[Natural, ...], Meta(min_length=1, max_length=MAX_SPOTS)]


class Result(StrEnum):
    """A whole round in one word, by its net."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"


class _Saved(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A save holds an event as its tag and then its fields, so a new field goes last."""


class RoundOpened(_Saved, frozen=True, tag="open"):
    """The player's `bets`, and how many other players sit before and after those spots.

    A round with no bets is watched. It takes no new number, and is never saved.
    """

    number: Natural
    bets: Bets
    seated_before: Natural = 0
    seated_after: Natural = 0


class SideBetMade(_Saved, frozen=True, tag="side"):
    """On one of the player's own spots, with the house's `edge` for the cards then unseen."""

    your_spot: Natural
    name: Side
    bet: Natural
    edge: float


class SideBetSettled(_Saved, frozen=True, tag="side paid"):
    """`index` counts the round's side bets."""

    index: Natural
    kind: HandKind
    cards: tuple[DealtCard, ...]
    returned: Natural


class PlayerDealt(_Saved, frozen=True, tag="player"):
    hand: Natural
    card: DealtCard
    spot: Natural = 0


class DealerDealt(_Saved, frozen=True, tag="dealer"):
    card: DealtCard


class HoleDealt(_Saved, frozen=True, tag="hole"):
    pass


class InsuranceOffered(_Saved, frozen=True, tag="offer"):
    spot: Natural = 0


class Peeked(_Saved, frozen=True, tag="peek"):
    natural: bool


class TurnGiven(_Saved, frozen=True, tag="turn"):
    hand: Natural
    spot: Natural = 0


class Decided(_Saved, frozen=True, tag="play"):
    """The player's choice for a hand, and the further stake it took."""

    play: Play
    hand: Natural
    stake: Natural
    spot: Natural = 0


class OtherPlayed(_Saved, frozen=True, tag="other"):
    """Another player's choice. It is no decision of the player's, so it is never graded."""

    play: Play
    hand: Natural
    spot: Natural


class HoleShown(_Saved, frozen=True, tag="show"):
    card: DealtCard


class InsuranceSettled(_Saved, frozen=True, tag="insurance"):
    returned: Natural
    spot: Natural = 0


class HandSettled(_Saved, frozen=True, tag="hand"):
    hand: Natural
    outcome: Outcome
    returned: Natural
    spot: Natural = 0


class RoundSettled(_Saved, frozen=True, tag="round"):
    net: Cents
    result: Result


class Shuffled(_Saved, frozen=True, tag="shuffle"):
    """The whole shoe, between rounds."""


class DiscardsShuffled(_Saved, frozen=True, tag="discards"):
    """The shoe ran dry mid-round, and now holds this many cards."""

    undealt: Natural


class RoundWatched(Struct, frozen=True):
    """It has ended, with no result for the player."""


class BankrollSet(Struct, frozen=True):
    """`change` is the buy-in, or the cash-out when negative."""

    cents: Cents
    change: Cents


class SideBetsSet(Struct, frozen=True):
    stakes: SideStakes


class RulesSet(Struct, frozen=True):
    rules: Rules


class OthersSeated(Struct, frozen=True):
    count: int


RoundEvent = (
    RoundOpened
    | SideBetMade
    | SideBetSettled
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | InsuranceOffered
    | Peeked
    | TurnGiven
    | Decided
    | OtherPlayed
    | HoleShown
    | InsuranceSettled
    | HandSettled
    | RoundSettled
    | Shuffled
    | DiscardsShuffled
)
Event = RoundEvent | RoundWatched | BankrollSet | SideBetsSet | RulesSet | OthersSeated

"""What happened at the table. Events are public, and carry their own results.

`spot` is an index into all of the table's spots, and `hand` into that spot's hands.
"""

from enum import StrEnum

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Outcome
from cardtable.blackjack.rules import Rules
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.deck import Card


class Result(StrEnum):
    """A whole round in one word, by its net."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"


@frozen
class RoundOpened:
    """The player's `bets`, and how many other players sit before and after those spots."""

    number: int
    bets: tuple[Cents, ...]
    seated_before: int = 0
    seated_after: int = 0


@frozen
class PlayerDealt:
    hand: int
    card: Card
    spot: int = 0


@frozen
class DealerDealt:
    card: Card


@frozen
class HoleDealt:
    pass


@frozen
class InsuranceOffered:
    spot: int = 0


@frozen
class Peeked:
    natural: bool


@frozen
class TurnGiven:
    hand: int
    spot: int = 0


@frozen
class Decided:
    """The player's choice for a hand, and the further stake it took."""

    play: Play
    hand: int
    stake: Cents
    spot: int = 0


@frozen
class OtherPlayed:
    """Another player's choice. It is no decision of the player's, so it is never graded."""

    play: Play
    hand: int
    spot: int


@frozen
class HoleShown:
    card: Card


@frozen
class InsuranceSettled:
    returned: Cents
    spot: int = 0


@frozen
class HandSettled:
    hand: int
    outcome: Outcome
    returned: Cents
    spot: int = 0


@frozen
class RoundSettled:
    net: Cents
    result: Result


@frozen
class Shuffled:
    """The whole shoe, between rounds."""


@frozen
class DiscardsShuffled:
    """The shoe ran dry mid-round, and now holds this many cards."""

    undealt: int


@frozen
class BankrollSet:
    """`change` is the buy-in, or the cash-out when negative."""

    cents: Cents
    change: Cents


@frozen
class RulesSet:
    rules: Rules


@frozen
class OthersSeated:
    count: int


Event = (
    RoundOpened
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
    | BankrollSet
    | RulesSet
    | OthersSeated
)

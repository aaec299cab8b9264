"""What happened at the table. Events are public, and carry their own results."""

from dataclasses import dataclass
from enum import StrEnum

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Outcome
from cardtable.blackjack.rules import Rules
from cardtable.common.money import Cents
from cardtable.deck import Card


class Result(StrEnum):
    """A whole round in one word, by its net."""

    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"


@dataclass(frozen=True, slots=True)
class RoundOpened:
    number: int
    bet: Cents


@dataclass(frozen=True, slots=True)
class PlayerDealt:
    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class DealerDealt:
    card: Card


@dataclass(frozen=True, slots=True)
class HoleDealt:
    pass


@dataclass(frozen=True, slots=True)
class InsuranceOffered:
    pass


@dataclass(frozen=True, slots=True)
class Peeked:
    natural: bool


@dataclass(frozen=True, slots=True)
class TurnGiven:
    hand: int


@dataclass(frozen=True, slots=True)
class Decided:
    """The player's choice for a hand, and the further stake it took."""

    play: Play
    hand: int
    stake: Cents


@dataclass(frozen=True, slots=True)
class HoleShown:
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    returned: Cents


@dataclass(frozen=True, slots=True)
class HandSettled:
    hand: int
    outcome: Outcome
    returned: Cents


@dataclass(frozen=True, slots=True)
class RoundSettled:
    net: Cents
    result: Result


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The whole shoe, between rounds."""


@dataclass(frozen=True, slots=True)
class DiscardsShuffled:
    """The shoe ran dry mid-round, and now holds this many cards."""

    undealt: int


@dataclass(frozen=True, slots=True)
class BankrollSet:
    """`change` is the buy-in, or the cash-out when negative."""

    cents: Cents
    change: Cents


@dataclass(frozen=True, slots=True)
class RulesSet:
    rules: Rules


Event = (
    RoundOpened
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | InsuranceOffered
    | Peeked
    | TurnGiven
    | Decided
    | HoleShown
    | InsuranceSettled
    | HandSettled
    | RoundSettled
    | Shuffled
    | DiscardsShuffled
    | BankrollSet
    | RulesSet
)

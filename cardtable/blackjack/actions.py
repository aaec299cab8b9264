"""Everything a player can ask of the table."""

from dataclasses import dataclass, field
from enum import StrEnum

from cardtable.blackjack.rules import Rules
from cardtable.deck import Cards
from cardtable.money import Cents


class Play(StrEnum):
    """A decision within a round. `YES` and `NO` answer the offer of insurance."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"


@dataclass(frozen=True, slots=True)
class Bet:
    """Stake this much and deal a round."""

    cents: Cents


@dataclass(frozen=True, slots=True)
class SetBankroll:
    """Buy in or cash out, to exactly this much."""

    cents: Cents


@dataclass(frozen=True, slots=True)
class SetTable:
    """Start a new shoe under these rules. Without a seed, the game's own carries on."""

    rules: Rules
    seed: str | None = field(default=None, repr=False)
    stack: Cards = field(default=(), repr=False)


Action = Play | Bet | SetBankroll | SetTable

"""Everything a player can ask of the table."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NoReturn

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import SideStakes
from cardtable.common.errors import InputError
from cardtable.common.money import Cents
from cardtable.common.values import shown
from cardtable.deck import Cards


class Play(StrEnum):
    """A decision within a round. `YES` and `NO` answer the offer of insurance."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"{shown(value)} is not a play. Choose from {', '.join(cls)}.")


@dataclass(frozen=True, init=False)
class Bet:
    """Stake this much on each of the player's spots, and deal a round. With none, watch it."""

    stakes: tuple[Cents, ...]

    def __init__(self, *stakes: Cents) -> None:
        object.__setattr__(self, "stakes", stakes)


@dataclass(frozen=True)
class SetSideBets:
    """From the next deal on."""

    stakes: SideStakes


@dataclass(frozen=True)
class SetBankroll:
    """Buy in or cash out, to exactly this much."""

    cents: Cents


@dataclass(frozen=True)
class SetTable:
    """Start a new shoe under these rules, unless all that changes is the other players.

    Without a seed, the game's own carries on. Without `others`, those seated stay.
    """

    rules: Rules
    seed: str | None = field(default=None, repr=False)
    stack: Cards = field(default=(), repr=False)
    others: int | None = None


Action = Play | Bet | SetSideBets | SetBankroll | SetTable

"""Everything a player can ask of the table."""

from dataclasses import dataclass, field
from enum import EnumType, StrEnum
from typing import Any

from cardtable.blackjack.rules import Rules
from cardtable.common.errors import InputError
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.deck import Cards


class _OnlyPlays(EnumType):
    """Enum's own refusal prints the value, which fails for some values."""

    def __call__(cls, value: object) -> Any:  # type: ignore[override]
        if not isinstance(value, str) or value not in list(cls):
            raise InputError(f"That is not a play. Choose from {', '.join(cls)}.")
        return super().__call__(value)


class Play(StrEnum, metaclass=_OnlyPlays):
    """A decision within a round. `YES` and `NO` answer the offer of insurance."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"


@dataclass(frozen=True, init=False)
class Bet:
    """Stake this much on each of the player's spots, and deal a round."""

    stakes: tuple[Cents, ...]

    def __init__(self, *stakes: Cents) -> None:
        object.__setattr__(self, "stakes", stakes)


@frozen
class SetBankroll:
    """Buy in or cash out, to exactly this much."""

    cents: Cents


@frozen
class SetTable:
    """Start a new shoe under these rules, unless all that changes is the other players.

    Without a seed, the game's own carries on. Without `others`, those seated stay.
    """

    rules: Rules
    seed: str | None = field(default=None, repr=False)
    stack: Cards = field(default=(), repr=False)
    others: int | None = None


Action = Play | Bet | SetBankroll | SetTable

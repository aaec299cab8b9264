"""The coach's answers as plain values. Screens and saves use these without loading NumPy."""

from dataclasses import dataclass
from enum import StrEnum

from cardtable.blackjack.actions import Play

TIE = 1e-12
"""Values closer than this differ only by rounding."""


class Standard(StrEnum):
    """What a play is judged against."""

    BASIC = "basic"
    HILO = "hilo"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Advice:
    """`values` holds every legal play, per unit of the opening bet."""

    values: dict[Play, float]
    plays: dict[Standard, Play]
    hit_busts: float
    dealer_busts: float

    @property
    def best(self) -> Play:
        return self.plays[Standard.PERFECT]

    @property
    def best_first(self) -> list[Play]:
        return sorted(self.values, key=lambda play: (play is not self.best, -self.values[play]))


@dataclass(frozen=True)
class Situation:
    """A cell of the chart: `hard` `12` against `2`. Insurance is the section `insurance`."""

    section: str
    row: str
    up: str


@dataclass(frozen=True)
class Mistake:
    """`cost` is in cents, unrounded."""

    situation: Situation
    played: Play
    better: Play
    cost: float


@dataclass(frozen=True)
class Odds:
    """A table's house edge, and the variance of a round, per unit of the opening bet."""

    edge: float
    variance: float

"""The coach's answers as plain values. Screens and saves use these without loading NumPy."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardtable.blackjack.actions import Play

TIE = 1e-12
"""Values closer than this differ only by rounding."""

Effects = tuple[float, ...]
"""What the player gains when one card of each value leaves a full shoe, aces first."""


class Standard(StrEnum):
    """What a play is judged against."""

    BASIC = "basic"
    HILO = "hilo"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Situation:
    """A cell of the chart: `hard` `12` against `2`. Insurance is the section `insurance`."""

    section: str
    row: str
    up: str


@dataclass(frozen=True)
class IndexPlay:
    """Make `play` at a true count of `index` or more, and `otherwise` below it.

    With `covers_pair` it holds for the pair that makes its total too. With `after_surrender` it
    holds only for a hand that may not surrender.
    """

    situation: Situation
    play: Play
    index: int
    otherwise: Play = Play.HIT
    covers_pair: bool = False
    after_surrender: bool = False

    @property
    def hand(self) -> str:
        """A hard total, a pair such as `TT`, or `insurance`."""
        row = self.situation.row
        return row * 2 if self.situation.section == "pairs" else row

    @property
    def up(self) -> str:
        return self.situation.up

    def at(self, true_count: float) -> Play:
        return self.play if true_count >= self.index else self.otherwise


class Chances(NamedTuple):
    """How often a hand wins and loses. The rest of the time it pushes.

    `doubles` is how often a split hand draws a card that is worth doubling on.
    """

    wins: float
    loses: float
    doubles: float = 0.0


@dataclass(frozen=True)
class Advice:
    """`values` holds every legal play, per unit of the opening bet.

    `chances` holds each legal play that takes the hand to its end. For a split they are of one
    hand, not split again. `dealer_natural` is the chance of a natural not yet ruled out.
    `reason` says in a line why `best` is best. `index` decides the Hi-Lo play, if any does.
    """

    values: dict[Play, float]
    plays: dict[Standard, Play]
    hit_busts: float
    dealer_busts: float
    chances: dict[Play, Chances] = field(default_factory=dict)
    dealer_natural: float = 0.0
    reason: str = ""
    index: IndexPlay | None = None

    @property
    def best(self) -> Play:
        return self.plays[Standard.PERFECT]

    @property
    def best_first(self) -> list[Play]:
        return sorted(self.values, key=lambda play: (play is not self.best, -self.values[play]))


class Figure(NamedTuple):
    """A number in a reason, unrounded: a chance, or a share of the bet."""

    name: str
    value: float


class Reason(NamedTuple):
    """Why `play` is advised rather than `rival`, in `words` for 76 columns and `short` for 38.

    `figures` are those of `words`, in their order there. A play that is forced has no rival.
    """

    play: Play
    rival: Play | None
    words: str
    short: str
    figures: tuple[Figure, ...] = ()


@dataclass(frozen=True)
class Mistake:
    """`cost` is in cents, unrounded. `index` is one that the play broke, at this `true_count`."""

    situation: Situation
    played: Play
    better: Play
    cost: float
    reason: Reason | None = field(default=None, compare=False)
    index: IndexPlay | None = field(default=None, compare=False)
    true_count: float = field(default=0.0, compare=False)
    is_even_money: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Odds:
    """A table's house edge, and the variance of a round, per unit of the opening bet."""

    edge: float
    variance: float

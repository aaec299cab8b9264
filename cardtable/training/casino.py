"""The casino test: its terms, its clock, and the marks that play, count and bets must reach."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from cardtable.blackjack.hand import MAX_OTHERS
from cardtable.blackjack.rules import Rules
from cardtable.counting.ramp import Ramp, RampStep
from cardtable.training.drills import Drill


class Pace(NamedTuple):
    """In seconds: the dealer's time for a card, and the player's for a play, and a bet or count."""

    name: str
    card: float
    play: int
    between: int


PACES = {
    1: Pace("relaxed", 1.0, 12, 20),
    2: Pace("steady", 0.65, 8, 12),
    3: Pace("fast", 0.4, 4, 8),
}
"""The keys are stored in saves."""

LENGTHS = (25, 50, 100)
"""The least number of rounds. The shoe in play is always finished."""

_UNITS_BY_COUNT = {1: 1, 2: 2, 3: 4, 4: 6, 5: 8}


class Skill(StrEnum):
    """The values are stored in saves.

    `RAISES` are the bets for which the ramp's least would not do. They are so few that a flat
    bettor would pass without a mark for them alone.
    """

    PLAY = "play"
    COUNT = "count"
    BETS = "bets"
    RAISES = "raises"


MARKS = {Skill.PLAY: 95, Skill.COUNT: 80, Skill.BETS: 90, Skill.RAISES: 75}
"""The percentage that must be right."""


@dataclass(frozen=True)
class Terms:
    rules: Rules
    ramp: Ramp
    pace: int = 2
    rounds: int = LENGTHS[0]
    others: int = 0


def plain_ramp(rules: Rules) -> Ramp:
    """One to eight units, as far as the table's maximum allows."""
    unit = rules.min_bet or Ramp.flat(rules).bet_at(0)
    bets = {count: units * unit for count, units in _UNITS_BY_COUNT.items()}
    return Ramp.of(RampStep(count, min(bet, rules.max_bet or bet)) for count, bet in bets.items())


def company_at(rules: Rules) -> range:
    """How many other players there may be: none only where the shoe could serve no more."""
    most = min(MAX_OTHERS, rules.seats - 1)
    return range(min(1, most), most + 1)


class Slip(NamedTuple):
    """Something that was wrong or late, and the drill for it."""

    words: str
    drill: Drill


class Tally(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that it never shows a mark that was missed."""
        return 100 * self.right // self.asked if self.asked else 0


@dataclass(frozen=True)
class Result:
    """`time` is when the test ended."""

    time: float
    pace: int
    tallies: Mapping[Skill, Tally]

    def meets(self, skill: Skill) -> bool:
        """A shoe may never call for a raise. Any other skill has to be shown."""
        tally = self.tallies[skill]
        return tally.percent >= MARKS[skill] if tally.asked else skill is Skill.RAISES

    @property
    def is_pass(self) -> bool:
        return all(map(self.meets, Skill))

    @property
    def weakest(self) -> Skill:
        """The one that used up the most of the mistakes that its mark allows."""

        def weakness(skill: Skill) -> tuple[bool, Fraction]:
            right, asked = self.tallies[skill]
            return not self.meets(skill), Fraction(asked - right, (100 - MARKS[skill]) * asked or 1)

        return max(Skill, key=weakness)


@dataclass(frozen=True)
class Paper:
    """A marked test. Each skill has an entry for all that was asked of it: None if it was right."""

    time: float
    pace: int
    entries: Mapping[Skill, Sequence[Slip | None]]

    @property
    def result(self) -> Result:
        tallies = {name: Tally(each.count(None), len(each)) for name, each in self.entries.items()}
        return Result(self.time, self.pace, tallies)

    @property
    def slips(self) -> list[Slip]:
        """Those of the weakest skill."""
        return [slip for slip in self.entries[self.result.weakest] if slip]

    @property
    def drill(self) -> Drill | None:
        """The one for most of those slips, if there are any."""
        drills = [slip.drill for slip in self.slips]
        return max(drills, key=drills.count, default=None)


class Clock:
    """The time for one decision. It is told the time, and stands still while it is held."""

    def __init__(self, seconds: int, now: float) -> None:
        self.seconds, self._left = seconds, float(seconds)
        self._since: float | None = now

    def left(self, now: float) -> float:
        return max(0.0, self._left - (0 if self._since is None else now - self._since))

    def hold(self, now: float) -> None:
        self._left, self._since = self.left(now), None

    def release(self, now: float) -> None:
        self._left, self._since = self.left(now), now

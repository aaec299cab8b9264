"""Which of its cells a strategy drill may ask about next."""

from collections.abc import Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import Chart, plays_in
from cardtable.coach.verdicts import Situation
from cardtable.deck import Stream
from cardtable.training.drills import Drill
from cardtable.training.schedule import Mastery

_SURRENDERS_IN_TEN = 4


def surrender_turn(cells: Sequence[Situation], chart: Chart, stream: Stream) -> Sequence[Situation]:
    """The cells that are surrendered, or else the rest. The first are few, and the point."""
    surrenders = stream.below(10) < _SURRENDERS_IN_TEN
    turn = [
        cell for cell in cells if (plays_in(chart.cell(cell))[0] is Play.SURRENDER) == surrenders
    ]
    return turn or cells


def asks_insurance(drill: Drill, rules: Rules, mastery: Mastery) -> bool:
    """Insurance is not on the chart, so it is asked only of those who have taken it."""
    has_taken_it = mastery in (Mastery.MISSED, Mastery.LEARNING)
    return drill is Drill.BASIC and rules.offers_insurance and has_taken_it

"""What each drill teaches, as the cells that the schedule keeps track of."""

from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Situation
from cardtable.training.cells import cells_of
from cardtable.training.deviations import index_lessons
from cardtable.training.drills import Drill
from cardtable.training.schedule import Mastery


def lessons_of(drill: Drill, rules: Rules) -> tuple[Situation, ...]:
    """The counting drills have none."""
    return tuple(index_lessons(rules)) if drill is Drill.INDICES else cells_of(drill, rules)


def asks_insurance(drill: Drill, rules: Rules, mastery: Mastery) -> bool:
    """Insurance is not on the chart, so it is asked only of those who have taken it."""
    has_taken_it = mastery in (Mastery.MISSED, Mastery.LEARNING)
    return drill is Drill.BASIC and rules.offers_insurance and has_taken_it

"""The Train screen: its list of drills, the mastery map, progress, and a screen for each drill."""

from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.training.drills import NAMES, Drill

DRILLS, MASTERY, PROGRESS, PLAN = "Drills", "Mastery", "Progress", "Plan"


def drill_place(drill: Drill) -> str:
    return NAMES[drill] if drill is Drill.CASINO else f"{NAMES[drill]} drill"


DRILL_PLACES = {drill_place(drill): drill for drill in Drill}
PLACES = (DRILLS, MASTERY, PROGRESS, PLAN, *DRILL_PLACES)


def cell_place(cell: Situation) -> str:
    """The place of the drill on one cell and its neighbours. The palette does not list these."""
    return f"Around {situation_words(cell)}"


FINDING = "finding mistakes"
"""The topic of the trainer's jobs."""

TABLE_CHANGED = "The table's rules changed, so the drill has ended."
"""Where such a drill leads: to the list, with these words."""

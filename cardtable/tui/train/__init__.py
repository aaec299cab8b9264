"""The Train screen: its list of drills, the mastery map, progress, and a screen for each drill."""

from cardtable.coach.grading import situation_words
from cardtable.coach.verdicts import Situation
from cardtable.training.drills import NAMES

DRILLS, MASTERY, PROGRESS, PLAN = "Drills", "Mastery", "Progress", "Plan"
DRILL_PLACES = {f"{name} drill": drill for drill, name in NAMES.items()}
PLACES = (DRILLS, MASTERY, PROGRESS, PLAN, *DRILL_PLACES)


def cell_place(cell: Situation) -> str:
    """The place of the drill on one cell and its neighbours. The palette does not list these."""
    return f"Around {situation_words(cell)}"


FINDING = "finding mistakes"
"""The topic of the trainer's jobs."""

TABLE_CHANGED = "The table's rules changed, so the drill has ended."
"""Where such a drill leads: to the list, with these words."""

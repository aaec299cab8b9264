"""The Train screen: its list of drills, the mastery map, progress, and a screen for each drill."""

from cardtable.training.words import NAMES

DRILLS, MASTERY, PROGRESS = "Drills", "Mastery", "Progress"
DRILL_PLACES = {f"{name} drill": drill for drill, name in NAMES.items()}
PLACES = (DRILLS, MASTERY, PROGRESS, *DRILL_PLACES)

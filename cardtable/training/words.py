"""What each drill is called, and a line about it."""

from cardtable.training.drills import Drill

NAMES = {
    Drill.BASIC: "Basic strategy",
    Drill.HARD: "Hard totals",
    Drill.SOFT: "Soft totals",
    Drill.PAIRS: "Pairs",
    Drill.SURRENDER: "Surrender",
    Drill.COUNTDOWN: "Count down a deck",
    Drill.TRUE_COUNT: "True count",
    Drill.INDICES: "Index plays",
    Drill.TABLE_COUNT: "Count at the table",
}
ABOUT = {
    Drill.BASIC: "Every hand, your own mistakes first.",
    Drill.HARD: "No ace to fall back on.",
    Drill.SOFT: "An ace that can still count as 11.",
    Drill.PAIRS: "When to split, and when not to.",
    Drill.SURRENDER: "The worst hands, and which to give up.",
    Drill.COUNTDOWN: "The Hi-Lo count, against the clock.",
    Drill.TRUE_COUNT: "Judge the discard tray, then divide.",
    Drill.INDICES: "The Illustrious 18 and the Fab 4.",
    Drill.TABLE_COUNT: "Play, and be asked without warning.",
}

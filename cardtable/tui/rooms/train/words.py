"""What the drills are called, and the marks and figures that their screens share."""

from collections import Counter
from itertools import accumulate

from cardtable.text import percent
from cardtable.training.drills import Drill
from cardtable.training.schedule import Mastery
from cardtable.tui.paint.canvas import Line, Span
from cardtable.tui.paint.ink import Ink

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
    Drill.TABLE_COUNT: "Play, and be asked every few rounds.",
}
DOT = Span(" · ", Ink.SOFT)


def verdict(right: bool, words: str) -> Span:
    return Span(f"{'✓' if right else '✗'} {words}", Ink.GOOD if right else Ink.BAD, True)


def seconds_words(seconds: float | None) -> str:
    return "–" if seconds is None else f"{seconds:.1f} s"


def percent_words(share: float | None) -> str:
    return "–" if share is None else percent(share, 0)


def mastery_bar(tally: Counter[Mastery], width: int) -> Line:
    """Mastered, then being learned, then the rest; they differ in height as well as colour."""
    counts = accumulate((tally[Mastery.MASTERED], tally[Mastery.LEARNING]))
    mastered, begun = (max(count > 0, count * width // tally.total()) for count in counts)
    return [
        Span("▆" * mastered, Ink.GOOD),
        Span("▃" * (begun - mastered), Ink.GOLD),
        Span("▁" * (width - begun), Ink.LINE),
    ]


def mastered_words(tally: Counter[Mastery]) -> str:
    return f"{tally[Mastery.MASTERED]} of {tally.total()} mastered"

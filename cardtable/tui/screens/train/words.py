"""The marks and figures that the Train screen's views and drills share."""

from collections import Counter
from itertools import accumulate

from cardtable.blackjack.view import Phase, TableView
from cardtable.common.text import percent
from cardtable.training.schedule import Mastery
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink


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


def question_of(view: TableView) -> Span:
    return Span("Insurance?" if view.phase is Phase.INSURANCE else "Your play?", bold=True)

"""The lessons, with those that are done ticked off."""

from cardtable.blackjack.view import TableView
from cardtable.training.learn.lessons import LESSONS
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink

_WIDTH = max(len(lesson.title) for lesson in LESSONS)


def lesson_list(view: TableView) -> list[Line]:
    """All of one width, so that they line up when centred."""
    lines: list[Line] = []
    for number, lesson in enumerate(LESSONS, 1):
        is_current = number == view.round_number
        mark = "✓" if number <= view.rounds_finished else "▸" if is_current else " "
        ink = Ink.GOLD if is_current else Ink.SOFT
        lines.append([Span(f"{mark} {lesson.title:{_WIDTH}}", ink, is_current)])
    return lines

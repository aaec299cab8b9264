"""The line above each sitting's rounds."""

from datetime import datetime

from cardtable.common.text import plural
from cardtable.store.sittings import TableSitting
from cardtable.tui.art.canvas import Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import DOT
from cardtable.tui.screens.history.view import net_span

_DATES = ("%a %d %b %Y, %H:%M", "%d %b %H:%M", "%d %b")


def sitting_heading(sitting: TableSitting, mistakes: int | None, width: int) -> Line:
    """`mistakes` is None until all of the sitting has been graded."""
    began = datetime.fromtimestamp(sitting.began).astimezone()
    dates = [Span(began.strftime(form), Ink.GOLD, True) for form in _DATES]
    rounds = Span(plural(sitting.rounds, "round"), Ink.SOFT)
    net = net_span(sitting.net, width // 3)
    wordings = [[date, DOT, rounds, DOT, net] for date in dates]
    if mistakes is not None:
        count = Span(plural(mistakes, "mistake") if mistakes else "no mistakes", Ink.SOFT)
        crosses, shortest = Span(f"{mistakes:,} ✗", Ink.SOFT), wordings[-1]
        wordings = [*([*each, DOT, count] for each in wordings), [*shortest, DOT, crosses]]
        wordings.append(shortest)
    line = first_that_fits(width, *wordings)
    rule = width - width_of(line) - 1
    return [*line, Span(" " + "─" * rule, Ink.LINE)] if rule > 0 else line

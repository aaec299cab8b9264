"""Carries what was learned at one table to every other that has the same answer for a cell."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import Chart
from cardtable.coach.verdicts import Situation
from cardtable.training.cells import ROWS
from cardtable.training.schedule import Memory, last_answered


def is_on_chart(cell: Situation) -> bool:
    """Insurance and the sides of an index are not, and have one answer wherever they are asked."""
    return cell.section in ROWS


def is_same_lesson(
    cell: Situation, here: Rules, there: Rules, charts: Mapping[Rules, Chart]
) -> bool:
    """Fallbacks count: `Dh` is not `Ds`. Two tables differ until both charts are known."""
    if here == there or not is_on_chart(cell):
        return True
    ours, theirs = charts.get(here), charts.get(there)
    return ours is not None and theirs is not None and ours.cell(cell) == theirs.cell(cell)


def pooled(memories: Iterable[tuple[Memory, bool]]) -> Memory:
    """One memory from each table's, each given with whether it already allows for the others.

    The answers add up, and the latest sets the schedule. But one that began from nothing, as in
    an older save, takes no mastery away unless it was missed.
    """
    known = Memory()
    for memory, is_pooled in sorted(memories, key=lambda each: (last_answered(each[0]), each[1])):
        leads = is_pooled or memory.right < memory.asked or memory.level >= known.level
        known = replace(
            memory if leads else known,
            asked=known.asked + memory.asked,
            right=known.right + memory.right,
        )
    return known

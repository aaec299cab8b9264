"""Spaced repetition: what is remembered of each cell, at any table, and which to ask next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import Chart, plays_in
from cardtable.coach.verdicts import Situation
from cardtable.deck import Stream
from cardtable.training.drills import ROWS, Drill

_MINUTE, _DAY = 60, 24 * 60 * 60
# How long a cell rests at each level. A right answer climbs one level; a mistake falls to 0.
_RESTS = (10, 40, 3 * _MINUTE, _DAY, 3 * _DAY, 10 * _DAY, 30 * _DAY)
_KNOWN_AT_SIGHT = 2
_MASTERED = 3
_QUESTIONS_BETWEEN_REPEATS = 2
_TURNS_PER_REVIEW = 3
_SURRENDERS_IN_TEN = 4


class Mastery(Enum):
    NEW = auto()
    MISTAKEN = auto()
    LEARNING = auto()
    MASTERED = auto()


@dataclass(frozen=True, slots=True)
class Memory:
    """`due` is in seconds, on whichever clock `now` is read from."""

    level: int = 0
    due: float = 0.0
    asked: int = 0
    right: int = 0


Memories = Mapping[Situation, Memory]


def mastery_of(memory: Memory | None) -> Mastery:
    if memory is None:
        return Mastery.NEW
    if memory.level == 0:
        return Mastery.MISTAKEN
    return Mastery.MASTERED if memory.level >= _MASTERED else Mastery.LEARNING


def joint_mastery(parts: Iterable[Mastery]) -> Mastery:
    """Of a lesson that has several cells. It is mastered only once all of them are."""
    states = set(parts)
    if len(states) == 1:
        return states.pop()
    return Mastery.MISTAKEN if Mastery.MISTAKEN in states else Mastery.LEARNING


def answered(memory: Memory | None, right: bool, now: float) -> Memory:
    before = memory or Memory()
    if not right:
        level = 0
    elif memory is None:
        level = _KNOWN_AT_SIGHT
    elif before.level >= _MASTERED and now < before.due:
        # Cramming says nothing about what will be remembered next week.
        level = before.level
    else:
        level = before.level + 1
    level = min(level, len(_RESTS) - 1)
    return Memory(level, now + _RESTS[level], before.asked + 1, before.right + right)


def last_answered(memory: Memory) -> float:
    return memory.due - _RESTS[min(memory.level, len(_RESTS) - 1)]


def relapsed(memory: Memory | None) -> Memory:
    """After a mistake at the table, a cell has to be mastered afresh."""
    return Memory(asked=memory.asked, right=memory.right) if memory else Memory()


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
    an older save, takes no mastery away unless it holds a mistake.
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


def next_cell(
    cells: Sequence[Situation],
    memories: Memories,
    table_costs: Mapping[Situation, float],
    asked: Sequence[Situation],
    now: float,
    stream: Stream,
) -> Situation:
    """Table mistakes, then shaky cells that are due, then new cells in order among reviews.

    `table_costs` holds the mistakes not yet gone over, and `asked` this visit's questions.
    Reviews are drawn by lot: taken as they fall due, they would come in the same order for ever.
    """
    if costly := [cell for cell in cells if cell in table_costs]:
        return max(costly, key=table_costs.__getitem__)
    free = _rested(cells, asked)
    new = [cell for cell in free if cell not in memories]
    met = sorted((cell for cell in free if cell in memories), key=lambda cell: memories[cell].due)
    due = [cell for cell in met if memories[cell].due <= now]
    shaky = [cell for cell in due if _is_shaky(memories[cell])]
    reviewing = len(asked) % _TURNS_PER_REVIEW == _TURNS_PER_REVIEW - 1
    unsettled = [
        cell for cell in met if memories[cell].due <= now or memories[cell].level < _MASTERED
    ]
    soonest = met[: len(met) // 2 + 1]
    lot = shaky or (due if reviewing else []) or new[:1] or unsettled or soonest
    return lot[stream.below(len(lot))]


def _rested(cells: Sequence[Situation], asked: Sequence[Situation]) -> Sequence[Situation]:
    """Those not just asked. Among a few cells the rest is shorter, to leave a choice."""
    rest = _QUESTIONS_BETWEEN_REPEATS if len(cells) > _QUESTIONS_BETWEEN_REPEATS + 1 else 1
    return [cell for cell in cells if cell not in asked[-rest:]] or cells


def _is_shaky(memory: Memory) -> bool:
    ever_wrong = memory.right < memory.asked
    return memory.level < (_MASTERED if ever_wrong else _KNOWN_AT_SIGHT)


def surrender_turn(cells: Sequence[Situation], chart: Chart, stream: Stream) -> Sequence[Situation]:
    """The cells that are surrendered, or else the rest. The first are few, and the point."""
    surrenders = stream.below(10) < _SURRENDERS_IN_TEN
    turn = [
        cell for cell in cells if (plays_in(chart.cell(cell))[0] is Play.SURRENDER) == surrenders
    ]
    return turn or cells


def asks_insurance(drill: Drill, rules: Rules, mastery: Mastery) -> bool:
    """Insurance is not on the chart, so it is asked only of those who have taken it."""
    has_taken_it = mastery in (Mastery.MISTAKEN, Mastery.LEARNING)
    return drill is Drill.BASIC and rules.offers_insurance and has_taken_it

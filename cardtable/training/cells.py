"""Which cells of the chart each strategy drill covers, and the order in which to meet them."""

from collections.abc import Iterable
from dataclasses import replace

from cardtable.blackjack.hand import BLACKJACK
from cardtable.blackjack.rules import RULES, Rules
from cardtable.coach.chart import COLUMNS, HARD_TOTALS, INSURANCE, SOFT_TOTALS, value_of_key
from cardtable.coach.verdicts import Situation
from cardtable.deck import Stream
from cardtable.training.drills import Drill

# A hand of 21 stands by itself, so it is never a question.
ROWS = {
    "hard": tuple(str(total) for total in HARD_TOTALS if total < BLACKJACK),
    "soft": tuple(str(total) for total in SOFT_TOTALS if total < BLACKJACK),
    "pairs": COLUMNS,
}
ALL_CELLS = tuple(
    Situation(section, row, up) for section, rows in ROWS.items() for row in rows for up in COLUMNS
)

_OBVIOUS_ROWS = {"hard": ("5", "6", "7", "8", "17", "18", "19", "20"), "soft": ("20",)}
_OBVIOUS_WAIT = 5
_PLACES = 2**20


def chart_rules(rules: Rules) -> Rules:
    """Tables that differ only in ways that cannot change the chart share their progress."""
    ignored = {name: rule.default for name, rule in RULES.items() if not rule.changes_chart}
    return replace(rules, **ignored)


def cells_of(drill: Drill, rules: Rules) -> tuple[Situation, ...]:
    if drill is Drill.BASIC:
        return ALL_CELLS
    if drill is Drill.SURRENDER:
        return tuple(cell for cell in ALL_CELLS if _is_near_surrender(cell, rules))
    return tuple(cell for cell in ALL_CELLS if cell.section == drill)


def cells_around(cell: Situation) -> tuple[Situation, ...]:
    """The cell and those that touch it on the chart. Insurance goes with hands against an ace."""
    if cell == INSURANCE:
        return (cell, *(each for each in ALL_CELLS if each.up == "A"))

    def near(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
        return keys[max(0, keys.index(key) - 1) : keys.index(key) + 2]

    rows, ups = near(ROWS[cell.section], cell.row), near(COLUMNS, cell.up)
    return tuple(Situation(cell.section, row, up) for row in rows for up in ups)


def teaching_order(cells: Iterable[Situation], stream: Stream) -> list[Situation]:
    """Shuffled, with rows that nobody gets wrong tending to come late."""

    def place(cell: Situation) -> int:
        obvious = cell.row in _OBVIOUS_ROWS.get(cell.section, ())
        return stream.below(_PLACES * (_OBVIOUS_WAIT if obvious else 1))

    return sorted(cells, key=place)


def _is_near_surrender(cell: Situation, rules: Rules) -> bool:
    """The hands that are surrendered and their neighbours, so the answer is not always R."""
    if rules.surrender and not rules.surrenders_against(value_of_key(cell.up)):
        return False
    if cell == Situation("hard", "13", "T"):
        # Early surrender gives up 14 against a ten.
        return not rules.has_hole_card
    if cell.up == "A" and not rules.peeks:
        # With no peek the ace may still hide a ten, and even a 6 is given up.
        return cell.section != "soft"
    if cell.section == "hard":
        return cell.row in ("14", "15", "16", "17") and cell.up in "89TA"
    return cell.section == "pairs" and cell.row in "78" and cell.up in "9TA"

"""The drills: their order, their names, and the cells of the chart that each covers."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from cardtable.blackjack.hand import BLACKJACK
from cardtable.blackjack.rules import RULES, Doubling, Rules
from cardtable.blackjack.words import rules_words
from cardtable.coach.chart import COLUMNS, HARD_TOTALS, INSURANCE, SOFT_TOTALS, value_of_key
from cardtable.coach.verdicts import Situation
from cardtable.deck import Stream


class Drill(StrEnum):
    """The values are stored in saves."""

    BASIC = "basic"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    SURRENDER = "surrender"
    COUNTDOWN = "countdown"
    TRUE_COUNT = "true-count"
    INDICES = "indices"
    TABLE_COUNT = "table-count"
    CASINO = "casino"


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
    Drill.CASINO: "Casino test",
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
    Drill.CASINO: "Whole shoes, a clock and no help.",
}

# A hand of 21 stands by itself, so it is never a question.
ROWS = {
    "hard": tuple(str(total) for total in HARD_TOTALS if total < BLACKJACK),
    "soft": tuple(str(total) for total in SOFT_TOTALS if total < BLACKJACK),
    "pairs": COLUMNS,
}
ALL_CELLS = tuple(
    Situation(section, row, up) for section, rows in ROWS.items() for row in rows for up in COLUMNS
)

_NEED_A_DEEP_SHOE = (Drill.TRUE_COUNT, Drill.INDICES, Drill.TABLE_COUNT, Drill.CASINO)
_OBVIOUS_ROWS = {"hard": ("5", "6", "7", "8", "17", "18", "19", "20"), "soft": ("20",)}
_OBVIOUS_WAIT = 5
_LOTS = 2**20


def why_not_drill(drill: Drill, rules: Rules) -> str | None:
    if drill is Drill.SURRENDER and not rules.surrender:
        return "This table has no surrender."
    if drill is Drill.PAIRS and rules.max_hands == 1:
        return "This table has no splitting."
    if drill in _NEED_A_DEEP_SHOE and rules.cut_position == 0:
        return "This table shuffles after every round."
    return None


def chart_rules(rules: Rules) -> Rules:
    """Tables that differ only in ways that cannot change the chart share their progress."""
    ignored = {name: rule.default for name, rule in RULES.items() if not rule.changes_chart}
    return replace(rules, **ignored)


def telling_rules(rules: Rules) -> list[str]:
    """Those that a player must know to answer by the chart, the most important first."""
    unsaid = [name for name, rule in RULES.items() if not rule.changes_chart]
    unsaid += ["double"] * (rules.double is Doubling.ANY) + ["max_hands"] * (rules.max_hands > 1)
    # The last are cut for room, and having no hole card changes too many answers to go.
    leading = _phrases(rules, ["decks"] if rules.has_hole_card else ["decks", "naturals"])
    passed = leading + _phrases(rules, unsaid)
    return leading + [phrase for phrase in rules_words(rules) if phrase not in passed]


def _phrases(rules: Rules, names: list[str]) -> list[str]:
    told = (RULES[name] for name in names if RULES[name].told_if(rules))
    return [rule.phrase(rules) for rule in told if rule.phrase]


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

    def lot(cell: Situation) -> int:
        obvious = cell.row in _OBVIOUS_ROWS.get(cell.section, ())
        return stream.below(_LOTS * (_OBVIOUS_WAIT if obvious else 1))

    return sorted(cells, key=lot)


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

"""The drills, in the order to learn them, and the tables that each one suits."""

from enum import StrEnum

from cardtable.blackjack.rules import Rules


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


_NEED_A_DEEP_SHOE = (Drill.TRUE_COUNT, Drill.INDICES, Drill.TABLE_COUNT)


def why_not_drill(drill: Drill, rules: Rules) -> str | None:
    if drill is Drill.SURRENDER and not rules.surrender:
        return "This table has no surrender."
    if drill is Drill.PAIRS and rules.max_hands == 1:
        return "This table has no splitting."
    if drill in _NEED_A_DEEP_SHOE and rules.cut_position == 0:
        return "This table shuffles after every round."
    return None

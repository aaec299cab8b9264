"""Basic strategy a cell at a time, without paying for the whole chart."""

from functools import lru_cache

from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import NEVER_INSURE, Rows, value_of_key
from cardtable.coach.verdicts import Situation


def cell_for(rules: Rules, situation: Situation) -> str:
    up = value_of_key(situation.up)
    match situation.section:
        case "insurance":
            return NEVER_INSURE
        case "pairs":
            return _pair_cell(rules, up, value_of_key(situation.row))
        case section:
            return _total_column(rules, up)[section][situation.row][0]


@lru_cache(maxsize=320)
def _total_column(rules: Rules, up: int) -> dict[str, Rows]:
    from cardtable.coach.engine.strategy import total_rows

    return total_rows(rules, (up,))


@lru_cache(maxsize=3200)
def _pair_cell(rules: Rules, up: int, pair: int) -> str:
    from cardtable.coach.engine.strategy import pair_row

    return pair_row(rules, (up,), pair)[0]

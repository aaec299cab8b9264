"""Basic strategy: the whole chart, or a cell at a time without paying for the rest."""

from functools import lru_cache

from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS, INSURANCE, NEVER_INSURE, Chart, Rows, value_of_key
from cardtable.coach.verdicts import Situation


@lru_cache(maxsize=32)
def whole_chart(rules: Rules) -> Chart:
    from cardtable.coach.engine.strategy import all_rows

    sections = all_rows(rules, tuple(map(value_of_key, COLUMNS)))
    _remember(rules, COLUMNS, sections)
    return Chart(columns=COLUMNS, **sections)


def cell_for(rules: Rules, situation: Situation) -> str:
    known = _known_cells(rules)
    if situation not in known:
        _remember(rules, (situation.up,), _work_out(rules, situation))
    return known[situation]


def _work_out(rules: Rules, situation: Situation) -> dict[str, Rows]:
    """A pair's one cell, or the whole column of totals."""
    from cardtable.coach.engine.strategy import pair_row, total_rows

    ups = (value_of_key(situation.up),)
    if situation.section == "pairs":
        return {"pairs": {situation.row: pair_row(rules, ups, value_of_key(situation.row))}}
    return total_rows(rules, ups)


def _remember(rules: Rules, columns: tuple[str, ...], sections: dict[str, Rows]) -> None:
    _known_cells(rules).update(
        (Situation(section, row, up), cell)
        for section, rows in sections.items()
        for row, cells in rows.items()
        for up, cell in zip(columns, cells, strict=True)
    )


@lru_cache(maxsize=32)
def _known_cells(rules: Rules) -> dict[Situation, str]:
    return {INSURANCE: NEVER_INSURE}

"""The charts of the tables that a player has met, kept so that comparing them needs no sums."""

import json

from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS, ROW_NAMES, Chart, Rows
from cardtable.store import codec
from cardtable.store.database import Database


def stored_charts(database: Database) -> dict[Rules, Chart]:
    with database.reading() as sql:
        rows = sql.execute("SELECT rules, cells FROM charts")
        return {codec.rules_from_key(rules): _chart(json.loads(cells)) for rules, cells in rows}


def store_chart(database: Database, rules: Rules, chart: Chart) -> None:
    with database.writing() as sql:
        sql.execute(
            "REPLACE INTO charts (rules, cells) VALUES (?, ?)",
            (codec.rules_key(rules), codec.dumps(chart.sections)),
        )


def _chart(data: dict[str, Rows]) -> Chart:
    sections = {
        section: {row: tuple(data[section][row]) for row in rows}
        for section, rows in ROW_NAMES.items()
    }
    if any(len(cells) != len(COLUMNS) for rows in sections.values() for cells in rows.values()):
        raise ValueError("not a cell for each up card")
    return Chart(columns=COLUMNS, **sections)

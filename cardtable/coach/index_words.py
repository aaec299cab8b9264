"""Index plays as players and programs read them: in a sentence, on the chart, and as data."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS, INSURANCE, ROW_NAMES
from cardtable.coach.count import signed_count, true_count_words
from cardtable.coach.indices import governing
from cardtable.coach.verdicts import IndexPlay, Situation

INDEX_KEYS = ("hand", "up", "play", "otherwise", "index")

_VERBS = {Play.YES: "insure", Play.NO: "decline"}


class IndexCell(NamedTuple):
    """The entries for a cell of the chart: with every play on offer, and once surrender is not."""

    first: IndexPlay | None
    later: IndexPlay | None

    @property
    def star(self) -> str:
        return "*" if self.later else ""


def index_cells(rules: Rules, entries: Sequence[IndexPlay]) -> dict[Situation, IndexCell]:
    """Only the cells that have an index."""
    offered = [play for play in Play if play is not Play.SURRENDER or rules.surrender]
    cells = {}
    for section, rows in ROW_NAMES.items():
        for situation in (Situation(section, row, up) for row in rows for up in COLUMNS):
            first = governing(entries, situation, offered)
            later = governing(entries, situation, (Play.HIT, Play.STAND))
            if first or later:
                cells[situation] = IndexCell(first, None if later == first else later)
    return cells


def waits_for_surrender(rules: Rules, entry: IndexPlay) -> bool:
    """Whether lists star this entry."""
    return entry.after_surrender and rules.surrender


def verb_for(play: Play) -> str:
    return _VERBS.get(play, play.value)


def hand_words(entry: IndexPlay) -> str:
    """`16 v 10`, `10,10 v 5`, `Insurance`."""
    if entry.situation == INSURANCE:
        return "Insurance"
    row, up = (key.replace("T", "10") for key in (entry.situation.row, entry.up))
    return f"{row},{row} v {up}" if entry.situation.section == "pairs" else f"{row} v {up}"


def threshold_words(entry: IndexPlay) -> str:
    """`Stand at +4 or more`."""
    return f"{verb_for(entry.play).capitalize()} at {signed_count(entry.index)} or more"


def index_words(entry: IndexPlay, true_count: float | None = None) -> str:
    """`Stand at +4 or more, otherwise hit. The true count is +3.9.`"""
    rule = f"{threshold_words(entry)}, otherwise {verb_for(entry.otherwise)}."
    if true_count is None:
        return rule
    return f"{rule} The true count is {true_count_words(true_count)}."


def index_json(entry: IndexPlay) -> dict[str, object]:
    return {key: getattr(entry, key) for key in INDEX_KEYS}

"""How the sitting stands, in words for the tab bar."""

from functools import lru_cache

from cardtable.common.money import signed
from cardtable.common.text import plural
from cardtable.store.sittings import TableSitting
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink, money_ink


@lru_cache(maxsize=1)
def sitting_lines(sitting: TableSitting | None) -> list[Line]:
    if sitting is None:
        return []
    net = Span(signed(sitting.net), money_ink(sitting.net), True)
    labels = (f"This sitting: {plural(sitting.rounds, 'round')}, ", "Sitting ")
    return [*([Span(label, Ink.SOFT), net] for label in labels), [net]]

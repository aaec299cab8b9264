"""Hi-Lo indices on the strategy chart: a number in each cell that has one, and the list."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import COLUMNS
from cardtable.coach.count import signed_count
from cardtable.coach.index_words import hand_words, index_cells, verb_for, waits_for_surrender
from cardtable.coach.verdicts import IndexPlay, Situation
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.chart import PLAY_INKS, CellPainter, dark_cell
from cardtable.tui.art.ink import Ink

_NEXT_COLUMN = dict(pairwise(COLUMNS))


def with_indices(
    plain: CellPainter, rules: Rules, entries: Sequence[IndexPlay], marked: Situation | None
) -> CellPainter:
    """An index has the colour of the play that is made from it up."""
    cells = index_cells(rules, entries)

    def labelled(situation: Situation, width: int) -> Span:
        span, cell = plain(situation, width), cells.get(situation)
        if cell is None:
            return span
        # The star stands where the second choice would, since that depends on the count.
        label = span.text.strip(" ▸")[0] + cell.star
        if cell.first:
            label = signed_count(cell.first.index) + cell.star
            span = Span("", Ink.DARK, True, PLAY_INKS[cell.first.play])
        if situation == marked:
            return dark_cell(f"▸{label:>2}"[:width].ljust(width))
        return span._replace(text=label.rjust(width))

    def paint(situation: Situation, width: int) -> Span:
        """A cell moves left, to keep clear of a neighbour that is full."""
        span, following = labelled(situation, width), _NEXT_COLUMN.get(situation.up)
        if following and labelled(replace(situation, up=following), width).text[0] in "+-":
            return span._replace(text=span.text.strip().ljust(width))
        return span

    return paint


def index_lists(
    rules: Rules, entries: Sequence[IndexPlay], columns: int, marked: IndexPlay | None
) -> list[list[Line]]:
    """The entries shared out among the columns, each part under a heading."""
    rows = [_row(rules, entry, entry == marked) for entry in entries]
    if any(waits_for_surrender(rules, entry) for entry in entries):
        rows.append([Span(" * If you may not surrender", Ink.SOFT)])
    heading = [Span("Index".ljust(12), Ink.GOLD, True), Span("Play       From  Below", Ink.SOFT)]
    each = -(-len(rows) // columns)
    return [[heading, *rows[part * each : (part + 1) * each]] for part in range(columns)]


def _row(rules: Rules, entry: IndexPlay, is_marked: bool) -> Line:
    ink = Ink.GOLD if is_marked else Ink.TEXT
    play = verb_for(entry.play) + "*" * waits_for_surrender(rules, entry)
    return [
        Span("▸" if is_marked else " ", Ink.GOLD),
        Span(f"{hand_words(entry):<11}{play:<11}", ink, is_marked),
        Span(f"{signed_count(entry.index):>4}", ink, True),
        Span(f"  {verb_for(entry.otherwise)}", Ink.SOFT),
    ]

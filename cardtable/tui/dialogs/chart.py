"""Basic strategy for the table's rules, with the hand in play marked. A key adds the indices."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES, table_name
from cardtable.coach import ask
from cardtable.coach.chart import COLUMNS, LETTERS, Chart, cell_label, situation_of
from cardtable.coach.count import signed_count
from cardtable.coach.indices import (
    hand_words,
    index_among,
    index_cells,
    index_plays,
    threshold_words,
    verb_for,
    waits_for_surrender,
)
from cardtable.coach.verdicts import IndexPlay
from cardtable.tui.dialogs.dialog import DIALOG_STYLES, Dialog
from cardtable.tui.keys import remappable
from cardtable.tui.text import GOLD, SOFT, STRONG, TEXT, pill, stacked, styled
from cardtable.tui.widgets.chart_grid import PLAY_INKS, Cell, Cells, ChartSheet, play_cells
from cardtable.tui.widgets.key_bar import KeyHint
from cardtable.tui.workers import WorkerProcess

_NEXT_COLUMN = dict(pairwise(COLUMNS))
_SCROLL = KeyHint("scroll_down", "down", "↑↓", "Scroll")


class StrategyChart(Dialog[None]):
    CSS_PATH = [DIALOG_STYLES, "chart.tcss", "../widgets/chart_grid.tcss"]  # noqa: RUF012
    AUTO_FOCUS = "ChartSheet"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Close"),
        Binding("i", "toggle_indices", "Indices"),
        remappable("chart", "cancel"),
    ]

    def __init__(self, view: TableView, worker: WorkerProcess, *, indices: bool = False) -> None:
        super().__init__("")
        self._view, self._worker, self._wants_indices = view, worker, False
        self._marked = situation_of(view) if legal_plays(view) else None
        self._plays: Cells = {}
        self._entries: Sequence[IndexPlay] | None = None
        self._halves = Static(), Static()
        self._list = HorizontalGroup(*self._halves, classes="columns index-list")
        self._sheet = ChartSheet(self._list, can_focus=True)
        worker.ask("chart", ask.chart, view.rules, then=self._keep_chart)
        if indices:
            self.action_toggle_indices()

    def compose_panel(self) -> ComposeResult:
        yield self._sheet

    def on_mount(self) -> None:
        self.watch(self._sheet, "show_vertical_scrollbar", self.update_scene, init=False)

    def key_hints(self) -> tuple[KeyHint, ...]:
        """The sheet's own arrows scroll it, and have no words."""
        scroll = [_SCROLL] if self._sheet.show_vertical_scrollbar else []
        return (*scroll, *super().key_hints())

    def key_labels(self) -> dict[str, str]:
        return {"toggle_indices": "Hide indices"} if self._wants_indices else {}

    def action_toggle_indices(self) -> None:
        self._wants_indices = not self._wants_indices
        if self._entries is None:
            self._worker.ask(
                "chart indices", index_plays, self._view.rules, then=self._keep_indices
            )

    def update_scene(self) -> None:
        rules, cells = self._view.rules, self._plays
        entries = self._entries if self._wants_indices and cells else None
        name = table_name(rules) if rules in TABLES.values() else "this"
        self.title = f"{'Hi-Lo indices' if self._wants_indices else 'Basic strategy'}: {name} table"
        self._sheet.show(with_indices(cells, rules, entries) if entries else cells, self._marked)
        here = index_among(entries, self._view) if entries and self._marked else None
        self._sheet.note.say(*self._note(here))
        self.panel.set_class(bool(entries), "with-indices")
        self._list.display = bool(entries)
        if entries:
            for half, listed in zip(self._halves, _index_list(rules, entries, here), strict=True):
                half.update(listed)
        super().update_scene()

    def _note(self, here: IndexPlay | None) -> list[Content]:
        if not self._plays:
            return [Content.styled("Working out the chart…", SOFT)]
        keys = [
            pill(cell_label(LETTERS[play]), ink.variable) + f" {PLAY_NAMES[play]}"
            for play, ink in PLAY_INKS.items()
        ]
        legend = stacked(Content("  ").join(part) for part in (keys[:3], keys[3:]))
        if not self._wants_indices:
            return [stacked([legend, Content.styled("Dh: double, or else hit", SOFT)]), legend]
        is_known = self._entries is not None
        words = "+2: its colour's play, from +2 up" if is_known else "Working out the indices…"
        # The mark hides its cell's colour.
        note = Content.styled(f"▸ {threshold_words(here)}" if here else words, SOFT)
        is_starred = any(waits_for_surrender(self._view.rules, e) for e in self._entries or ())
        star = styled(SOFT, "*: also a stand index, below") if is_starred else []
        return [stacked([legend, note, *star]), stacked([legend, note]), stacked([note, *star])]

    def _keep_chart(self, chart: Chart) -> None:
        self._plays = play_cells(chart)

    def _keep_indices(self, entries: Sequence[IndexPlay]) -> None:
        self._entries = entries


def with_indices(plays: Cells, rules: Rules, entries: Sequence[IndexPlay]) -> Cells:
    """A number in each cell that has an index, in the colour of the play made from it up."""
    cells = dict(plays)
    for situation, index in index_cells(rules, entries).items():
        if index.first:
            label = f"{signed_count(index.first.index)}{index.star}".rjust(2)
            lead = " " * (len(label) < 3)
            cells[situation] = Cell(label, PLAY_INKS[index.first.play], lead, is_bold=True)
        elif plain := plays.get(situation):
            # The star stands where the second choice would, since that depends on the count.
            cells[situation] = plain._replace(label=plain.label[0] + index.star)
    # A cell moves left, to keep clear of a neighbour that is full.
    for situation in reversed(list(plays)):
        following = cells.get(replace(situation, up=_NEXT_COLUMN.get(situation.up, "")))
        if following and not following.lead and following.label[0] in "+-":
            cells[situation] = cells[situation]._replace(lead="")
    return cells


def _index_list(
    rules: Rules, entries: Sequence[IndexPlay], marked: IndexPlay | None
) -> list[Content]:
    """In two halves, each under a heading."""
    rows = []
    for entry in entries:
        play = verb_for(entry.play) + "*" * waits_for_surrender(rules, entry)
        lead, style = ("▸", GOLD) if entry == marked else (" ", TEXT)
        rows.append(
            Content.assemble(
                (f"{lead}{hand_words(entry):<11}{play:<10}", style),
                (f"{signed_count(entry.index):>4}", STRONG),
                (f"  {verb_for(entry.otherwise)}", SOFT),
            )
        )
    if any(waits_for_surrender(rules, entry) for entry in entries):
        rows.append(Content.styled(" * If you may not surrender", SOFT))
    heading = Content.assemble((" Index      ", GOLD), ("Play      From  Below", SOFT))
    half = -(-len(rows) // 2)
    return [stacked([heading, *part]) for part in (rows[:half], rows[half:])]

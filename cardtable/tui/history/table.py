"""The table that lists rounds and habits: Textual's, with columns that fit its width."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import DataTable

from cardtable.tui.text import Wordings

# However narrow the table, a figure this long is written in full.
_SHORT_FIGURE = 12
_WIDTHS_A_FIGURE = 5


class Column(NamedTuple):
    """One with a `least` width holds figures, and grows to fit them. The others share the rest.

    It is left out of a table that is narrower than `shown_from`.
    """

    label: str
    least: int = 0
    shown_from: int = 0


Row = Sequence[Wordings]
"""For each column, the ways to write its cell."""


class FittedTable(DataTable[Text], can_focus=False):
    """Its view has the keys, and says which row is chosen."""

    @dataclass
    class Clicked(Message):
        row: int

    class Resized(Message):
        """It may have room for more rows, or fewer."""

    def __init__(self, *columns: Column) -> None:
        super().__init__(cursor_type="row")
        self._all_columns = columns
        self._shown: Sequence[Row] = []
        self._filled_width = 0

    def show(self, rows: Sequence[Row]) -> None:
        """Every cell is drawn afresh, which is most of a key's time. Moving the cursor is cheap."""
        self._shown = rows
        self._fill()

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self._fill())

    def on_resize(self) -> None:
        if self.size.width != self._filled_width:
            self._fill()
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if 0 <= (row := event.style.meta.get("row", -1)) < len(self._shown):
            self.post_message(self.Clicked(row))

    def _fill(self) -> None:
        chosen, widths, self._filled_width = self.cursor_row, self._widths(), self.size.width
        self.clear(columns=True)
        for at, width in widths.items():
            label = [Content(self._all_columns[at].label)]
            self.add_column(self._cell(label, at, width), width=width)
        for row in self._shown:
            self.add_row(*(self._cell(row[at], at, width) for at, width in widths.items()))
        self.move_cursor(row=chosen)

    def _widths(self) -> dict[int, int]:
        """Of the columns that there is room for, by their places."""
        room = self.size.width - self.styles.scrollbar_size_vertical
        most = max(_SHORT_FIGURE, room // _WIDTHS_A_FIGURE)
        widths = {
            at: least and max([least, *(len(_fitted(row[at], most)) for row in self._shown)])
            for at, (_, least, shown_from) in enumerate(self._all_columns)
            if self.size.width >= shown_from
        }
        sharing = [at for at, width in widths.items() if not width]
        room -= sum(widths.values()) + 2 * self.cell_padding * len(widths)
        return widths | {
            at: max(1, (room + turn) // len(sharing)) for turn, at in enumerate(sharing[::-1])
        }

    def _cell(self, wordings: Wordings, at: int, width: int) -> Text:
        """A `DataTable` takes only Rich's text, which knows nothing of the theme."""
        runs = _fitted(wordings, width).render(end="", parse_style=self.app.stylesheet.parse_style)
        return Text.assemble(
            *((text, style.rich_style) for text, style in runs),
            justify="right" if self._all_columns[at].least else "left",
        )


def _fitted(wordings: Wordings, width: int) -> Content:
    fitting = (words for words in wordings if words.cell_length <= width)
    return next(fitting, wordings[-1].truncate(width, ellipsis=True) if wordings else Content())

"""Rows of choices, each among a few values. One widget, since a `Select` a row opens slowly."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from cardtable.tui.lists import first_in_sight, next_after
from cardtable.tui.text import GOLD, SOFT, clickable, pill, stacked

YES_OR_NO = {True: "yes", False: "no"}
_CHOSEN = "$well-text-style $ink-gold on $ink-well"


@dataclass(frozen=True)
class Row:
    """One thing to choose. `choices` gives the words for each value."""

    name: str
    label: str
    choices: Mapping[Any, str]
    about: str = ""


class Form(Widget, can_focus=True):
    """Shows `values` by the names of its `rows`, what the cursor's row is about, and a `summary`.

    With too little room the rows scroll, and the summary stays.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
        Binding("right,space", "turn(1)", "Change", key_display="←→"),
        Binding("left", "turn(-1)"),
    ]

    @dataclass
    class Changed(Message):
        """The form shows the new value only when it is handed `values` that hold it."""

        name: str
        value: Any

    auto_links = reactive(False)
    rows: reactive[Sequence[Row]] = reactive((), layout=True)
    values: reactive[Mapping[str, object]] = reactive(dict)
    summary = reactive(Content(), always_update=True)
    cursor = reactive(0)

    @property
    def row(self) -> Row:
        """The one with the cursor."""
        return self.rows[self.cursor]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows) + 2 + bool(self.summary)

    def action_move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.rows)

    def action_page(self, step: int) -> None:
        self.cursor = max(0, min(self.cursor + step * self._rows_in_sight, len(self.rows) - 1))

    def action_point(self, index: int) -> None:
        self.cursor = index

    def action_turn(self, step: int, index: int | None = None) -> None:
        self.cursor = self.cursor if index is None else index
        value = next_after(self.row.choices, self.values[self.row.name], step)
        self.post_message(self.Changed(self.row.name, value))

    def action_pick(self, index: int, place: int) -> None:
        self.cursor = index
        self.post_message(self.Changed(self.row.name, list(self.row.choices)[place]))

    def render(self) -> Content:
        if not self.rows:
            return Content()
        count = self._rows_in_sight
        first = first_in_sight(self.cursor, len(self.rows), count)
        lines = [self._line(index) for index in range(first, first + count)]
        if first > 0:
            lines[0] = self._with_arrow(lines[0], "▲", "page(-1)")
        if first + count < len(self.rows):
            lines[-1] = self._with_arrow(lines[-1], "▼", "page(1)")
        notes = [Content(), Content.styled(self.row.about, SOFT)]
        notes += [self.summary] * bool(self.summary)
        kept = notes[max(0, len(notes) + count - self.size.height) :]
        return stacked([*lines, *(note.pad_left(2) for note in kept)])

    @property
    def _rows_in_sight(self) -> int:
        return max(1, min(len(self.rows), self.size.height - bool(self.summary)))

    def _line(self, index: int) -> Content:
        row, is_here = self.rows[index], index == self.cursor
        width = max(len(each.label) for each in self.rows) + 1
        words = f"{'▸' if is_here else ' '} {row.label:{width}}"
        label = clickable(Content.styled(words, GOLD if is_here else SOFT), f"point({index})")
        value = self.values[row.name]
        every = choices(row, value, lambda place: f"pick({index}, {place})", is_lit=is_here)
        if len(words) + every.cell_length < self.size.width:
            return label + every
        chosen = _chosen(row.choices[value].center(max(map(len, row.choices.values()))), is_here)
        before, after = f"turn(-1, {index})", f"turn(1, {index})"
        return Content.assemble(
            label,
            clickable(Content.styled("◂", SOFT), before),
            clickable(chosen + Content.styled("▸", SOFT), after),
        )

    def _with_arrow(self, line: Content, arrow: str, action: str) -> Content:
        line = line.truncate(self.size.width - 1, pad=True)
        return line + clickable(Content.styled(arrow, GOLD), action)


def choices(
    row: Row, value: object, action_of: Callable[[int], str], *, is_lit: bool = False
) -> Content:
    """All of a row's values, side by side. A click on one runs the action of its place."""
    return Content().join(
        clickable(
            _chosen(words, is_lit) if each == value else Content.styled(f" {words} ", SOFT),
            action_of(place),
        )
        for place, (each, words) in enumerate(row.choices.items())
    )


def _chosen(words: str, is_lit: bool) -> Content:
    return pill(words) if is_lit else Content.styled(f" {words} ", _CHOSEN)

"""Rows of choices, each among a few values. One widget, since a `Select` a row opens slowly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message

from cardtable.common.frozen import frozen
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.widgets.canvas_widget import CanvasWidget

YES_OR_NO = {True: "yes", False: "no"}
_FRAME_AND_KEY_BAR = 3


@frozen
class Row:
    """One thing to choose. `choices` gives the words for each value."""

    name: str
    label: str
    choices: Mapping[Any, str]
    about: str = ""


class Form(CanvasWidget, can_focus=True):
    """Shows `values` by the names of its `rows`, and under them a `summary` that always fits."""

    SURFACE = Ink.PANEL
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓", group=OFTEN),
        Binding("up,shift+tab", "move(-1)"),
        Binding("right,space", "turn(1)", "Change", key_display="←→"),
        Binding("left", "turn(-1)"),
    ]

    @dataclass
    class Changed(Message):
        name: str
        value: Any

    rows: Sequence[Row] = ()
    values: Mapping[str, object]
    summary: Line = ()
    _cursor = 0

    @property
    def row(self) -> Row:
        """The one with the cursor."""
        return self.rows[self._cursor]

    @property
    def _full_height(self) -> int:
        return len(self.rows) + (6 if self.summary else 4)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return min(self._full_height, viewport.height - _FRAME_AND_KEY_BAR)

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self.rows)

    def action_turn(self, step: int) -> None:
        self._pick(self._cursor, self._beside(self.row, step))

    def paint(self, canvas: Canvas) -> None:
        rows, summary, area = self.rows, self.summary, canvas.region.shrink((0, 1, 0, 1))
        roomy = canvas.height >= self._full_height
        visible = min(len(rows), area.height - bool(summary))
        first = first_in_sight(self._cursor, len(rows), visible)
        left = area.x + max(len(row.label) for row in rows) + 3
        for y, index in enumerate(range(first, first + visible), area.y + roomy):
            row, here = rows[index], index == self._cursor
            canvas.clickable(
                Region(area.x, y, area.width, 1), partial(self.action_move, index - self._cursor)
            )
            label = f"{'▸' if here else ' '} {row.label}"
            canvas.text(area.x, y, label, Ink.GOLD if here else Ink.SOFT, here)
            canvas.line(left, y, self._choices(index, row, area.right + 1 - left))
        if first > 0:
            earlier = partial(self.action_move, first - 1 - self._cursor)
            canvas.right(canvas.width, area.y, [Span("▲", Ink.GOLD, on_click=earlier)])
        if first + visible < len(rows):
            later = partial(self.action_move, first + visible - self._cursor)
            canvas.right(canvas.width, area.y + visible - 1, [Span("▼", Ink.GOLD, on_click=later)])
        if roomy:
            about = first_that_fits(area.width - 2, [Span(rows[self._cursor].about, Ink.SOFT)])
            canvas.line(area.x + 2, area.y + len(rows) + 2, about)
        canvas.line(area.x + 2, area.bottom - 1 - roomy, first_that_fits(area.width - 2, summary))

    def _choices(self, index: int, row: Row, room: int) -> Line:
        current = self.values[row.name]
        chosen = pill(row.choices[current])
        if index != self._cursor:
            chosen = chosen._replace(ink=Ink.GOLD, surface=Ink.WELL)
        every = [
            chosen
            if value == current
            else Span(f" {words} ", Ink.SOFT, on_click=partial(self._pick, index, value))
            for value, words in row.choices.items()
        ]
        if width_of(every) <= room:
            return every
        before, after = (partial(self._pick, index, self._beside(row, step)) for step in (-1, 1))
        return [
            Span("◂ ", Ink.SOFT, on_click=before),
            chosen._replace(on_click=after),
            Span(" ▸", Ink.SOFT, on_click=after),
        ]

    def _beside(self, row: Row, step: int) -> object:
        return beside(row.choices, self.values[row.name], step)

    def _pick(self, index: int, value: object) -> None:
        self._cursor = index
        self.post_message(self.Changed(self.row.name, value))

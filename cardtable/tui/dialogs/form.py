"""A dialog of rows, each a choice among a few values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.geometry import Region, Size

from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.keys import Command
from cardtable.tui.lists import beside, first_in_sight
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.paint.ink import Ink

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

YES_OR_NO = {True: "yes", False: "no"}


@dataclass(frozen=True)
class Row:
    """`choices` gives the words for each value."""

    name: str
    label: str
    choices: Mapping[Any, str]
    about: str = ""


class Form(Dialog):
    """A subclass supplies the rows, and gets and sets their values by name."""

    def __init__(self, host: "CardtableApp") -> None:
        super().__init__(host)
        self._cursor = 0

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def value_of(self, name: str) -> object:
        raise NotImplementedError

    def change(self, name: str, value: Any) -> None:
        raise NotImplementedError

    def summary(self) -> Line:
        """A line under the rows that stays in sight however small the dialog is."""
        return []

    def size_within(self, room: Size) -> Size:
        return Size(72, len(self.rows()) + (8 if self.summary() else 6))

    def commands(self) -> list[Command]:
        return [
            Command(("down", "tab"), partial(self._move, 1), "Choose", spare=2, caption="↑↓"),
            Command(("up", "shift+tab"), partial(self._move, -1)),
            Command(("right", "space"), partial(self._turn, 1), "Change", caption="←→"),
            Command(("left",), partial(self._turn, -1)),
        ]

    def paint_inside(self, canvas: Canvas, area: Region) -> None:
        rows, summary = self.rows(), self.summary()
        roomy = canvas.height >= self.size_within(canvas.region.size).height
        visible = min(len(rows), area.height - bool(summary))
        first = first_in_sight(self._cursor, len(rows), visible)
        left = area.x + max(len(row.label) for row in rows) + 3
        for y, index in enumerate(range(first, first + visible), area.y + roomy):
            row, here = rows[index], index == self._cursor
            canvas.clickable(
                Region(area.x, y, area.width, 1), partial(self._move, index - self._cursor)
            )
            label = f"{'▸' if here else ' '} {row.label}"
            canvas.text(area.x, y, label, Ink.GOLD if here else Ink.SOFT, here)
            canvas.line(left, y, self._choices(index, row, area.right + 1 - left))
        if first > 0:
            earlier = partial(self._move, first - 1 - self._cursor)
            canvas.right(canvas.width, area.y, [Span(" ▲", Ink.GOLD, on_click=earlier)])
        if first + visible < len(rows):
            later = partial(self._move, first + visible - self._cursor)
            canvas.right(canvas.width, area.y + visible - 1, [Span(" ▼", Ink.GOLD, on_click=later)])
        if roomy:
            about = first_that_fits(area.width - 2, [Span(rows[self._cursor].about, Ink.SOFT)])
            canvas.line(area.x + 2, area.y + len(rows) + 2, about)
        canvas.line(area.x + 2, area.bottom - 1 - roomy, first_that_fits(area.width - 2, summary))

    def _choices(self, index: int, row: Row, room: int) -> Line:
        current = self.value_of(row.name)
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
        return beside(row.choices, self.value_of(row.name), step)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self.rows())

    def _turn(self, step: int) -> None:
        self._pick(self._cursor, self._beside(self.rows()[self._cursor], step))

    def _pick(self, index: int, value: object) -> None:
        self._cursor = index
        self.change(self.rows()[index].name, value)

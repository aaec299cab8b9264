"""The rail of the live table: the bet box, the chips and the last few results."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from cardtable.blackjack.chips import rack_for
from cardtable.blackjack.events import Result
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents, dollars
from cardtable.tui.art.canvas import (
    RIGHT_BUTTON,
    Canvas,
    Line,
    Span,
    first_that_fits,
    width_of,
)
from cardtable.tui.art.chips import chip_button
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.bet_input import BetInput
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import CountInput
from cardtable.tui.widgets.placing import place

_RESULT_MARKS = {
    Result.BLACKJACK: Span(" ★", Ink.GOLD, True),
    Result.WIN: Span(" W", Ink.GOOD, True),
    Result.PUSH: Span(" P", Ink.SOFT),
    Result.LOSS: Span(" L", Ink.BAD, True),
}
_LEAST_BOX, _WIDEST_BOX = 9, 20
_COUNT_BOX = 6
_MOST_RESULTS = 12
_CHIPS_IN_RACK, _SIZES_WIDTH = 5, 10


class Rail(CanvasWidget):
    """Holds the box for the bet, or while the count is asked for, the box for that."""

    SURFACE = Ink.RAIL

    def __init__(self, view: TableView, fixed_bet: Cents | None) -> None:
        super().__init__()
        self.bet, self.count = BetInput(view, fixed_bet), CountInput()
        self._count_asked = ""
        self._placed: object = None
        self._shoe_lines: Sequence[Line] = ()

    @property
    def box(self) -> BetInput | CountInput:
        return self.count if self._count_asked else self.bet

    def compose(self) -> ComposeResult:
        yield self.bet

    def show(self, view: TableView, count_asked: str, shoe_lines: Sequence[Line]) -> None:
        """`count_asked` is the label of the count's box, or empty if there is no question.

        `shoe_lines` take the place of the results, on a table with no shoe panel.
        """
        if count_asked and not self._count_asked:
            if self.count.is_attached:
                self.count.offer("")
            else:
                self.mount(self.count)
        self._count_asked, self._shoe_lines = count_asked, shoe_lines
        self.bet.show(view)
        before, width, _ = self._around_box()
        region = Region(width_of(before), 0, width, 1)
        if self._placed != (self.box, region):
            self._placed = self.box, region
            for box in (self.bet, self.count):
                place(box, region if box is self.box else Region())

    def paint(self, canvas: Canvas) -> None:
        view, (before, width, after) = self.bet.view, self._around_box()
        end = canvas.line(0, 0, [*before, Span(" " * width), *after])
        least_end = width_of(self._shoe_lines[-1] if self._shoe_lines else _recent(view, 1))
        if view.phase is Phase.BET and not (self._count_asked or self.bet.fixed):
            for paint_part, width in (
                (self._paint_chips, self._rack_width),
                (self._paint_sizes, _SIZES_WIDTH),
            ):
                if end + width + least_end + 2 <= canvas.width:
                    end = paint_part(canvas, end + 1)
        if end + least_end < canvas.width:
            room = max(least_end, canvas.width - end - 3)
            results = _recent(view, min(_MOST_RESULTS, (room - len("Last")) // 2))
            canvas.right(canvas.width, 0, first_that_fits(room, *self._shoe_lines or [results]))

    def _around_box(self) -> tuple[Line, int, Line]:
        """What stands before the box, its width, and what stands after it."""
        if self._count_asked:
            down, up = self.count.arrows()
            return [Span(self._count_asked, Ink.GOLD, True), down, _well(" ")], _COUNT_BOX, [up]
        view = self.bet.view
        width = max(_LEAST_BOX, len(dollars(max(view.bankroll, view.opening_bet))))
        if len(self.bet.stakes) > 1:
            width = max(width, min(len(self.bet.value) + 1, _WIDEST_BOX))
        sign = "  " if self.bet.value.startswith("$") else " $"
        return [Span("Bet ", Ink.SOFT), _well(sign)], width, []

    @property
    def _rack(self) -> list[Cents]:
        return rack_for(self.bet.view.bankroll, _CHIPS_IN_RACK)

    @property
    def _rack_width(self) -> int:
        return sum(len(chip_button(chip, None).text) + 1 for chip in self._rack)

    def _paint_chips(self, canvas: Canvas, x: int) -> int:
        for chip in self._rack:
            end = canvas.line(x + 1, 0, [chip_button(chip, partial(self.bet.add_chip, chip))])
            take_back = partial(self.bet.take_back, chip)
            canvas.clickable(Region(x + 1, 0, end - x - 1, 1), take_back, RIGHT_BUTTON)
            x = end
        return x

    def _paint_sizes(self, canvas: Canvas, x: int) -> int:
        for label, change in ((" /2 ", self.bet.halve), (" ×2 ", self.bet.double)):
            x = canvas.line(x + 1, 0, [Span(label, Ink.SOFT, surface=Ink.PANEL, on_click=change)])
        return x


def _well(text: str) -> Span:
    return Span(text, Ink.SOFT, surface=Ink.WELL)


def _recent(view: TableView, count: int) -> Line:
    marks = [_RESULT_MARKS[result] for result in view.recent[-count:]]
    return [Span("Last", Ink.SOFT), *marks] if marks else []

"""The rail of the live table: the bet box, the chips and the last few results."""

from textual.geometry import Region

from cardtable.blackjack.events import Result
from cardtable.blackjack.view import Phase, TableView
from cardtable.money import dollars
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.table.bet_input import BetInput
from cardtable.tui.widgets.dial import Dial

_RESULT_MARKS = {
    Result.BLACKJACK: Span(" ★", Ink.GOLD, True),
    Result.WIN: Span(" W", Ink.GOOD, True),
    Result.PUSH: Span(" P", Ink.SOFT),
    Result.LOSS: Span(" L", Ink.BAD, True),
}
_LEAST_BOX = 11
_MOST_RESULTS = 12


def paint_rail(
    canvas: Canvas,
    rail: Region,
    view: TableView,
    bet: BetInput,
    quiz_answer: Dial | None,
    shoe_lines: list[Line],
) -> None:
    """`shoe_lines` take the place of the results, on a table with no shoe panel."""
    if quiz_answer:
        box: Line = [Span("Count", Ink.GOLD, True), *quiz_answer.dial()]
        chips: Line = []
    else:
        box, chips = [Span("Bet ", Ink.SOFT), *_bet_box(view, bet)], bet.rack()
    least_end = width_of(shoe_lines[-1] if shoe_lines else _recent(view, 1))
    end = canvas.line(rail.x, rail.y, box)
    if view.phase is Phase.BET and end + width_of(chips) + least_end + 2 <= rail.right:
        end = canvas.line(end + 1, rail.y, chips)
    if end + least_end < rail.right:
        room = max(least_end, rail.right - end - 3)
        ends = shoe_lines or [_recent(view, min(_MOST_RESULTS, (room - len("Last")) // 2))]
        canvas.right(rail.right, rail.y, first_that_fits(room, *ends))


def _bet_box(view: TableView, bet: BetInput) -> Line:
    width = max(_LEAST_BOX, len(dollars(max(view.bankroll, view.opening_bet))) + 2)
    if view.phase is Phase.BET:
        return bet.line(width, prefix="$", on_click=bet.clear)
    return [Span(f" {dollars(view.opening_bet)}".ljust(width), Ink.SOFT, False, Ink.WELL)]


def _recent(view: TableView, count: int) -> Line:
    marks = [_RESULT_MARKS[result] for result in view.recent[-count:]]
    return [Span("Last", Ink.SOFT), *marks] if marks else []

"""Hold'em as a list, a row to a player, for a terminal too small to seat them round a table."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from cardtable.poker.checks import HOLE_SIZE
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.fans import Fan, fans_of
from cardtable.tui.art.hands import cards_line
from cardtable.tui.art.ink import Ink
from cardtable.tui.lists import first_in_sight
from cardtable.tui.screens.poker.board import paint_board
from cardtable.tui.screens.poker.naming import name_lines
from cardtable.tui.screens.poker.showdown import Showdown
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.placing import place

_WIDEST = 80
_BEST_FIVE_FROM = 54
_STANDING_WIDTH = len(" SPLIT ")


class _Places(NamedTuple):
    """`gap` parts the rows from the headline above them and the details below."""

    board: Fan
    top: int
    rows: Region
    gap: int


class SeatRows(CanvasWidget):
    """A row for each seat, of which `columns` are drawn on."""

    @dataclass
    class Picked(Message):
        seat: int

    showdown: Showdown
    columns: int

    def paint(self, canvas: Canvas) -> None:
        for seat in self.showdown.seats:
            canvas.line(0, seat, _row(self.showdown, seat, self.columns))
            pick = partial(self.post_message, self.Picked(seat))
            canvas.clickable(Region(0, seat, self.columns, 1), pick)


class Roster(Widget):
    """Scrolls the rows, and brings a seat into sight whenever the focus moves to it."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._rows = SeatRows()
        self._followed: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        yield self._rows

    def show(self, showdown: Showdown, area: Region) -> None:
        players = len(showdown.seats)
        rows = _places(area, players).rows
        place(self, rows.grow((0, 1, 0, 0)))
        self._rows.showdown, self._rows.columns = showdown, rows.width
        self._rows.styles.height = players
        if (followed := (showdown.deal, showdown.focus, rows)) != self._followed:
            self._followed = followed
            first = first_in_sight(showdown.focus or 0, players, rows.height)
            self.scroll_to(y=first, animate=False)


def paint_roster_felt(canvas: Canvas, showdown: Showdown, go_on: Callback) -> None:
    """What lies above and below the roster."""
    board, top, rows, gap = _places(canvas.region, len(showdown.seats))
    paint_board(canvas, top, board, showdown, go_on)
    canvas.centred(top + board.height, first_that_fits(canvas.width, *showdown.headlines()))
    canvas.centred(rows.bottom + gap, first_that_fits(canvas.width, *showdown.details()))


def _places(area: Region, players: int) -> _Places:
    roomy = area.height - players - 2 >= CardSize.STANDARD.height
    board = next(fans_of(CardSize.STANDARD if roomy else CardSize.SMALL))
    shown = min(players, area.height - board.height - 2)
    free_rows = area.height - board.height - 2 - shown
    gap = int(free_rows >= 2)
    top = (free_rows - 2 * gap) // 2
    # The last column is kept for the scroll bar.
    width = min(area.width - 1, _WIDEST)
    rows = Region((area.width - width) // 2, top + board.height + 1 + gap, width, shown)
    return _Places(board, top, rows, gap)


def _row(showdown: Showdown, seat: int, width: int) -> Line:
    hole, hand = showdown.deal.holes[seat], showdown.hands.get(seat)
    name, standing = showdown.seat_name(seat, f"P{seat + 1}"), showdown.standing(seat)
    line = [
        name._replace(text=name.text.rjust(len("▸P10"))),
        Span(" "),
        *cards_line(hole, HOLE_SIZE * CardSize.LINE.width, showdown.papers(seat, hole)),
        Span(" " * (1 + _STANDING_WIDTH - len(standing.text))),
        standing,
        Span(" "),
    ]
    if hand is None:
        return line
    if width >= _BEST_FIVE_FROM:
        papers = showdown.papers(seat, hand.best)
        line += [*cards_line(hand.best, HAND_SIZE * CardSize.LINE.width, papers), Span(" ")]
    ink = Ink.GOLD if seat in showdown.winners else Ink.TEXT
    return [*line, *name_lines(hand, width - width_of(line), 1, ink)[0]]

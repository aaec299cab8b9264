"""Hold'em as a list, a row to a player, for a terminal too small to seat them round a table."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from cardtable.poker.checks import HOLE_SIZE
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.paint.faces import CardSize
from cardtable.tui.paint.fans import Fan, fans_of
from cardtable.tui.paint.hands import cards_line
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.poker.board import paint_board
from cardtable.tui.rooms.poker.naming import name_lines
from cardtable.tui.rooms.poker.showdown import Showdown
from cardtable.tui.rooms.scrolling import paint_scroll_bar

_WIDEST = 80
_BEST_FIVE_FROM = 54
_STANDING_WIDTH = len(" SPLIT ")


def paint_roster(
    canvas: Canvas,
    area: Region,
    showdown: Showdown,
    pick: Callable[[int], object],
    go_on: Callback,
) -> None:
    players = len(showdown.seats)
    board = _board_fan(area, players)
    shown = min(players, area.height - board.height - 2)
    spare = area.height - board.height - 2 - shown
    gap = int(spare >= 2)
    y = area.y + (spare - 2 * gap) // 2
    paint_board(canvas, y, board, showdown, go_on)
    y += board.height
    canvas.centred(y, first_that_fits(area.width, *showdown.headlines()))
    width = min(area.width - 1, _WIDEST)
    rows = Region((area.width - width) // 2, y + 1 + gap, width, shown)
    first = max(0, min((showdown.focus or 0) - shown // 2, players - shown))
    for row, seat in enumerate(showdown.seats[first : first + shown], rows.y):
        canvas.line(rows.x, row, _row(showdown, seat, width))
        canvas.clickable(Region(rows.x, row, width, 1), partial(pick, seat))
    if shown < players:

        def turn_page(pages: int) -> None:
            pick(max(0, min(first + shown // 2 + pages * shown, players - 1)))

        beside = Region(rows.x, rows.y, width + 1, shown)
        paint_scroll_bar(canvas, beside, first, players - shown, turn_page)
    canvas.centred(rows.bottom + gap, first_that_fits(area.width, *showdown.details()))


def _board_fan(area: Region, players: int) -> Fan:
    roomy = area.height - players - 2 >= CardSize.STANDARD.height
    return next(fans_of(CardSize.STANDARD if roomy else CardSize.SMALL))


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

"""The five cards in the middle of a Hold'em table."""

from cardtable.blackjack.view import FACE_DOWN
from cardtable.poker.checks import BOARD_SIZE
from cardtable.tui.art.canvas import Callback, Canvas
from cardtable.tui.art.faces import Drawn
from cardtable.tui.art.fans import Fan
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.poker.showdown import Showdown


def paint_board(canvas: Canvas, y: int, fan: Fan, showdown: Showdown, go_on: Callback) -> None:
    """Cards still to come lie face down, and a click on one deals the next street."""
    to_come = BOARD_SIZE - len(showdown.board)
    cards: list[Drawn] = [*showdown.board, *[FACE_DOWN] * to_come]
    papers = showdown.papers(showdown.focus, showdown.board) + [Ink.CARD] * to_come
    places = fan.draw(canvas, (canvas.width - fan.width(BOARD_SIZE)) // 2, y, cards, papers)
    for place in places[len(showdown.board) :]:
        canvas.clickable(place, go_on)

"""Hold'em as a table: the board in the middle, and the players along both sides."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtable.poker.checks import BOARD_SIZE, HOLE_SIZE
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.fans import Fan, clear_fans, widest_clear_fan
from cardtable.tui.art.hands import cards_line
from cardtable.tui.art.ink import Ink
from cardtable.tui.screens.poker.board import paint_board
from cardtable.tui.screens.poker.naming import name_lines
from cardtable.tui.screens.poker.showdown import Showdown

# A seat's words: who and what chance, the best five, and two rows for their name.
_TEXT_ROWS = 4
_LEAST_TEXT = HAND_SIZE * CardSize.LINE.width
_LEAST_TEXT_BESIDE = 19
_MOST_TEXT = 28
_FULL_TITLE = len("▸Player 10  SPLIT ")
_BRIEF_TITLE = len("▸P10 SPLIT ")
_WIDEST_GAP = 10
_WIDEST_FRAME = 96


class Ring(NamedTuple):
    """A seat's words are `beside` its cards, or else above and below them."""

    board: Fan
    hole: Fan
    beside: bool
    text_width: int

    @property
    def seat(self) -> Size:
        cards = self.hole.width(HOLE_SIZE)
        if self.beside:
            return Size(cards + 2 + self.text_width, max(self.hole.height, _TEXT_ROWS))
        return Size(max(cards, self.text_width), self.hole.height + _TEXT_ROWS)

    def height(self, players: int) -> int:
        return min(2, players) * self.seat.height + self.board.height + 2


def ring_for(players: int, room: Size) -> Ring | None:
    """The largest cards that seat everyone, or None if even the smallest cannot."""
    for ring in _rings(players, room.width):
        # Pictures need some felt around them, or the table looks crammed.
        air = 4 if ring.board.height > CardSize.STANDARD.height else 0
        if ring.height(players) + air <= room.height:
            return ring
    return None


def _rings(players: int, width: int) -> Iterator[Ring]:
    seat_room = width // -(-players // 2) - 1
    # The gap to the next seat is wider than the one within a seat, to show whose words are whose.
    beside_room = seat_room - 2 - seat_room // 10
    for at, hole_size in enumerate(SIZES):
        for board_size in SIZES[max(0, at - 1) : at + 1]:
            board = next(clear_fans(board_size))
            if board.width(BOARD_SIZE) > width - 6:
                continue
            if hole := widest_clear_fan(hole_size, HOLE_SIZE, beside_room - _LEAST_TEXT_BESIDE):
                text = min(_MOST_TEXT, beside_room - hole.width(HOLE_SIZE))
                yield Ring(board, hole, True, text)
            hole = widest_clear_fan(hole_size, HOLE_SIZE, seat_room - 2)
            if hole and seat_room >= _LEAST_TEXT:
                yield Ring(board, hole, False, min(_MOST_TEXT, seat_room))


def paint_ring(
    canvas: Canvas,
    area: Region,
    ring: Ring,
    showdown: Showdown,
    pick: Callable[[int], object],
    go_on: Callback,
) -> None:
    seats = showdown.seats
    far, near = seats[: len(seats) // 2], seats[len(seats) // 2 :]
    free_rows = area.height - ring.height(len(seats))
    gap, padding = int(free_rows >= 4), int(free_rows >= 6)
    y = area.y + (free_rows - gap * (1 + bool(far)) - 2 * padding + 1) // 2
    if far:
        _paint_side(canvas, y, ring, showdown, far, pick)
        y += ring.seat.height + gap
    width = min(area.width - 2, max(ring.board.width(BOARD_SIZE) + 30, _WIDEST_FRAME))
    middle = Region((area.width - width) // 2, y, width, ring.board.height + 2 + 2 * padding)
    canvas.frame(middle)
    for row, wordings in ((y, showdown.headlines()), (middle.bottom - 1, showdown.details())):
        if line := first_that_fits(width - 4, *wordings):
            canvas.centred(row, [Span(" "), *line, Span(" ")])
    paint_board(canvas, y + 1 + padding, ring.board, showdown, go_on)
    _paint_side(canvas, middle.bottom + gap, ring, showdown, near, pick)


def _paint_side(
    canvas: Canvas,
    y: int,
    ring: Ring,
    showdown: Showdown,
    seats: range,
    pick: Callable[[int], object],
) -> None:
    width, height = ring.seat
    pitch = min(canvas.width // len(seats), width + _WIDEST_GAP)
    left = (canvas.width - (len(seats) - 1) * pitch - width) // 2
    for at, seat in enumerate(seats):
        place = Region(left + at * pitch, y, width, height)
        (_paint_beside if ring.beside else _paint_stacked)(canvas, place, ring, showdown, seat)
        canvas.clickable(place, partial(pick, seat))


def _paint_beside(canvas: Canvas, place: Region, ring: Ring, showdown: Showdown, seat: int) -> None:
    hole, width = showdown.deal.holes[seat], ring.text_width
    ring.hole.draw(canvas, place.x, place.y, hole, showdown.papers(seat, hole))
    airy = place.height > CardSize.STANDARD.height
    lines = [_title(showdown, seat, width)]
    if place.height > _TEXT_ROWS and not showdown.jokers:
        lines.append(_bar(showdown, seat, width))
    name_rows = 3 if place.height > CardSize.MEDIUM.height else 2
    best, *name = _hand_lines(showdown, seat, width, name_rows) or [[]]
    lines += [[], best, [], *name] if airy else [best, *name]
    top = place.y + max(0, place.height - CardSize.LARGE.height + 1) // 2
    for y, line in enumerate(lines, top):
        canvas.line(place.right - width, y, line)


def _paint_stacked(
    canvas: Canvas, place: Region, ring: Ring, showdown: Showdown, seat: int
) -> None:
    hole, cards_width = showdown.deal.holes[seat], ring.hole.width(HOLE_SIZE)
    x = place.x + (place.width - cards_width) // 2
    # A chance must stand nearer to its own name than to the next seat's.
    roomy = ring.text_width >= _FULL_TITLE + 4
    title_width = max(cards_width, _FULL_TITLE if roomy else _BRIEF_TITLE)
    canvas.centred(place.y, _title(showdown, seat, title_width), place)
    ring.hole.draw(canvas, x, place.y + 1, hole, showdown.papers(seat, hole))
    lines = _hand_lines(showdown, seat, ring.text_width, 2, margin=3)
    if lines:
        # Words between the two rows of cards keep them from running together.
        best, *name = lines
        lines = [*[*name, []][:2], best]
    elif not showdown.jokers:
        lines = [_bar(showdown, seat, cards_width)]
    for y, line in enumerate(lines, place.y + 1 + ring.hole.height):
        canvas.centred(y, line, place)


def _title(showdown: Showdown, seat: int, width: int) -> Line:
    standing = showdown.standing(seat)
    word = "Player " if width >= _FULL_TITLE else "P"
    name = showdown.seat_name(seat, f"{word}{seat + 1}")
    return [name, Span(" " * (width - width_of([name, standing]))), standing]


def _bar(showdown: Showdown, seat: int, width: int) -> Line:
    share = showdown.share(seat) or 0
    filled = max(share > 0, round(share * width))
    return [Span("━" * filled, Ink.GOLD), Span("─" * (width - filled), Ink.LINE)]


def _hand_lines(
    showdown: Showdown, seat: int, width: int, name_rows: int, margin: int = 0
) -> list[Line]:
    """The best five, then their name. Nothing before the flop.

    The five close up unless `margin` columns are left to part them from the next seat's.
    """
    hand = showdown.hands.get(seat)
    if hand is None:
        return []
    ink = Ink.GOLD if seat in showdown.winners else Ink.TEXT
    best = cards_line(hand.best, max(_LEAST_TEXT, width - margin), showdown.papers(seat, hand.best))
    return [best, *name_lines(hand, width, name_rows, ink)]

"""The whole deck laid out on the felt, with a cursor."""

from functools import partial
from itertools import accumulate
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.sorting import Order, arranged
from cardtable.deck import BLACK_JOKER, DECK_SIZE, RANKS, RED_JOKER, Card, Cards, is_joker, new_deck
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span
from cardtable.tui.art.faces import CardSize, Drawn
from cardtable.tui.art.fans import LARGEST_FIRST, Fan, widest_fan
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.lists import beside
from cardtable.tui.screens.deck import SPREAD, close_up
from cardtable.tui.screens.deck.marks import invert_line_card
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_ORDERS = {Order.NONE: "in deck order", Order.SUIT: "by suit", Order.RANK: "by rank"}
_ROW = len(RANKS)
_ROWS = DECK_SIZE // _ROW


class _Grid(NamedTuple):
    """`pitch` is the number of rows from one fan to the next, which may overlap it."""

    fan: Fan
    pitch: int
    lengths: tuple[int, ...]

    @property
    def width(self) -> int:
        return self.fan.width(max(self.lengths))

    @property
    def height(self) -> int:
        return (len(self.lengths) - 1) * self.pitch + self.fan.height


class SpreadView(View, CanvasWidget):
    TITLE = SPREAD
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space", "move(1)", "Choose", key_display="←→", group=OFTEN),
        Binding("left", "move(-1)"),
        Binding("down", "change_row(1)"),
        Binding("up", "change_row(-1)"),
        Binding("home", "choose_at(0)"),
        Binding("end", "choose_at(-1)"),
        Binding("v", "next_order", "Order"),
        Binding("f", "turn_over", "Flip"),
        Binding("j", "toggle_jokers", "Jokers"),
        Binding("x", "reset", "Reset", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._face_down = self._jokers = False
        self.action_reset()

    @property
    def cards(self) -> Cards:
        """The jokers stay last in every order, so that each suit has a row to itself."""
        return arranged(new_deck(), self._order) + (
            (BLACK_JOKER, RED_JOKER) if self._jokers else ()
        )

    def status(self) -> list[Line]:
        count = f"{len(self.cards)} cards"
        return [[Span(words, Ink.SOFT)] for words in (f"{count} {_ORDERS[self._order]}", count)]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            **{f"Spread {words}": partial(self._sort, order) for order, words in _ORDERS.items()},
            "Turn the cards over": self.action_turn_over,
            "Jokers in or out": self.action_toggle_jokers,
        }

    def paint(self, canvas: Canvas) -> None:
        area = canvas.region
        grid, panel_width = self._grid_for(area)
        if panel_width:
            gap = min(10, (area.width - grid.width - panel_width) // 3)
            left = (area.width - grid.width - gap - panel_width) // 2
            self._paint_cards(canvas, grid, left, area.y + (area.height - grid.height + 1) // 2)
            panel = Region(left + grid.width + gap, area.y, panel_width, area.height)
            close_up.paint_panel(canvas, panel, self.chosen, self._choose)
            return
        free_rows = area.height - grid.height - close_up.CAPTION_ROWS
        top = area.y + free_rows // 2
        self._paint_cards(canvas, grid, (area.width - grid.width) // 2, top)
        close_up.paint_caption(canvas, top + grid.height + (free_rows > 0), self.chosen)

    def action_choose_at(self, place: int) -> None:
        self.chosen = self.cards[place]

    def action_move(self, step: int) -> None:
        self.chosen = beside(self.cards, self.chosen, step)

    def action_change_row(self, step: int) -> None:
        lengths = self._grid_for(self.area)[0].lengths
        at = self.cards.index(self.chosen)
        row = min(at // _ROW, len(lengths) - 1)
        column, row = at - row * _ROW, (row + step) % len(lengths)
        self.chosen = self.cards[row * _ROW + min(column, lengths[row] - 1)]

    def action_next_order(self) -> None:
        self._sort(beside(_ORDERS, self._order))

    def action_turn_over(self) -> None:
        self._face_down = not self._face_down

    def action_toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        if is_joker(self.chosen):
            self.chosen = self.cards[-1]

    def action_reset(self) -> None:
        self._order, self._face_down, self._jokers = Order.NONE, False, False
        self.chosen = self.cards[0]

    def _grid_for(self, area: Region) -> tuple[_Grid, int]:
        """The grid, and the width of the close-up beside it, or 0 if a caption must do."""
        panel_width = close_up.panel_width(area)
        if panel_width and (grid := self._fanned(area.width - panel_width - 3, area.height)):
            return grid, panel_width
        height = area.height - close_up.CAPTION_ROWS
        if grid := self._fanned(area.width - 2, height):
            return grid, 0
        lengths = (_ROW,) * _ROWS + ((len(self.cards) - DECK_SIZE,) if self._jokers else ())
        fan = widest_fan(CardSize.LINE, _ROW, area.width) or Fan(CardSize.LINE, 3)
        return _Grid(fan, 2 if 2 * len(lengths) <= height else 1, lengths), 0

    def _fanned(self, width: int, height: int) -> _Grid | None:
        lengths = (_ROW,) * (_ROWS - 1) + (_ROW + len(self.cards) - DECK_SIZE,)
        # The largest size is kept for the close-up.
        for size in LARGEST_FIRST[1:]:
            pitch = min(size.height + 1, (height - size.height) // (_ROWS - 1))
            fan = widest_fan(size, max(lengths), width)
            if fan and pitch >= max(CardSize.SMALL.height, size.height * 4 // 5):
                return _Grid(fan, pitch, lengths)
        return None

    def _paint_cards(self, canvas: Canvas, grid: _Grid, x: int, top: int) -> None:
        cards, places = self.cards, []
        for row, end in enumerate(accumulate(grid.lengths)):
            y, held = top + row * grid.pitch, cards[end - grid.lengths[row] : end]
            if row and 1 < grid.pitch <= grid.fan.height:
                _part_rows(canvas, x, y - 1, grid.fan.width(_ROW))
            shown: list[Drawn] = [
                FACE_DOWN if self._face_down and card != self.chosen else card for card in held
            ]
            papers = [Ink.MARKED_CARD if card == self.chosen else Ink.CARD for card in held]
            places += grid.fan.draw(canvas, x, y, shown, papers)
        for card, place in zip(cards, places, strict=True):
            canvas.clickable(place, partial(self._choose, card))
        _point_at(canvas, places[cards.index(self.chosen)], self.chosen)

    def _choose(self, card: Card) -> None:
        self.chosen = card

    def _sort(self, order: Order) -> None:
        self._order = order


def _part_rows(canvas: Canvas, left: int, y: int, width: int) -> None:
    """Half a row of felt between two fans that would otherwise run together."""
    for x, (_, paper, _) in enumerate(canvas.pens[y][left : left + width], left):
        if paper is not Ink.FELT:
            canvas.text(x, y, " " if canvas.look.ascii else "▀", paper, surface=Ink.FELT)


def _point_at(canvas: Canvas, place: Region, card: Card) -> None:
    if place.height == 1:
        invert_line_card(canvas, place, card)
    else:
        canvas.text(place.x + 1, place.y + 2, "●", Ink.DARK, True, Ink.MARKED_CARD)

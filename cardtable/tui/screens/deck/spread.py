"""The whole deck laid out on the felt, with a cursor."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtable.cards.sorting import Order, arranged
from cardtable.deck import BLACK_JOKER, RED_JOKER, Card, Cards, is_joker, new_deck
from cardtable.tui.art.canvas import Callback, Canvas, Line
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.flights import Passage, paired
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import said
from cardtable.tui.art.sprites import Sprite, draw_sprites
from cardtable.tui.bindings import OFTEN, SELDOM
from cardtable.tui.lists import beside
from cardtable.tui.screens.deck import SPREAD, close_up
from cardtable.tui.screens.deck.marks import marked
from cardtable.tui.screens.deck.spread_layout import ROW, SpreadLayout, lay_out_spread
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_ORDERS = {Order.SUIT: "by suit", Order.RANK: "by rank", Order.NONE: "in deck order"}
_SECONDS = 0.9


class SpreadView(View, CanvasWidget):
    TITLE = SPREAD
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space", "move(1)", "Choose", key_display="←→", group=OFTEN),
        Binding("left", "move(-1)"),
        Binding("down", "change_row(1)"),
        Binding("up", "change_row(-1)"),
        Binding("home", "choose_at(0)"),
        Binding("end", "choose_at(-1)"),
        Binding("m", "toggle_lesson", "Modulo"),
        Binding("v", "next_order", "Order"),
        Binding("f", "turn_over", "Flip", group=OFTEN),
        Binding("j", "toggle_jokers", "Jokers", group=OFTEN),
        Binding("x", "reset", "Reset", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._order = Order.SUIT
        self._face_down = self._jokers = self._lesson = False
        # The order that the cards are moving from, or None while they fan out.
        self._moving_from: Cards | None = None
        self.chosen = self.cards[0]

    @property
    def cards(self) -> Cards:
        """The jokers stay last in every order, so that each suit has a row to itself."""
        return arranged(new_deck(), self._order) + (
            (BLACK_JOKER, RED_JOKER) if self._jokers else ()
        )

    def status(self) -> list[Line]:
        count = f"{len(self.cards)} cards"
        return said(f"{count} {_ORDERS[self._order]}", count)

    def key_labels(self) -> dict[str, str]:
        return {"toggle_lesson": "Suits"} if self._lesson else {}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            **{f"Spread {words}": partial(self._sort, order) for order, words in _ORDERS.items()},
            "Show or hide the modulo lesson": self.action_toggle_lesson,
            "Turn the cards over": self.action_turn_over,
            "Jokers in or out": self.action_toggle_jokers,
        }

    def arrive(self) -> None:
        self._moving_from = None
        self.motion.play(_SECONDS)

    def paint(self, canvas: Canvas) -> None:
        layout = lay_out_spread(len(self.cards), canvas.region.size)
        self._paint_close_up(canvas, layout)
        sprites = self._sprites(layout, self.cards)
        if self.motion.running:
            draw_sprites(canvas, self._passage(layout, sprites).at(self.motion.time))
            return
        draw_sprites(canvas, sprites)
        for sprite in sprites:
            canvas.clickable(sprite.region, partial(self._choose, sprite.card))
            if sprite.card == self.chosen and sprite.size is not CardSize.LINE:
                canvas.text(sprite.x + 1, sprite.region.bottom - 1, "●", Ink.DARK, True)

    def action_choose_at(self, place: int) -> None:
        self.chosen = self.cards[place]

    def action_move(self, step: int) -> None:
        self.chosen = beside(self.cards, self.chosen, step)

    def action_change_row(self, step: int) -> None:
        lengths = lay_out_spread(len(self.cards), self.area.size).grid.lengths
        at = self.cards.index(self.chosen)
        row = min(at // ROW, len(lengths) - 1)
        column, row = at - row * ROW, (row + step) % len(lengths)
        self.chosen = self.cards[row * ROW + min(column, lengths[row] - 1)]

    def action_next_order(self) -> None:
        self._sort(beside(_ORDERS, self._order))

    def action_toggle_lesson(self) -> None:
        """The remainders are seen to go round only when the cards lie in deck order."""
        self._lesson = not self._lesson
        self._sort(Order.NONE if self._lesson else Order.SUIT)

    def action_turn_over(self) -> None:
        self._face_down = not self._face_down

    def action_toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        if is_joker(self.chosen):
            self.chosen = self.cards[-1]

    def action_reset(self) -> None:
        self._order = Order.SUIT
        self._face_down = self._jokers = self._lesson = False
        self.chosen = self.cards[0]
        self.arrive()

    def _paint_close_up(self, canvas: Canvas, layout: SpreadLayout) -> None:
        area, card = layout.close_up, self.chosen
        if not self._lesson:
            paint = close_up.paint_portrait if layout.has_panel else close_up.paint_caption
            paint(canvas, area, card, self.action_toggle_lesson)
        elif layout.has_panel:
            close_up.paint_lesson(canvas, area, card, self._choose)
        else:
            close_up.paint_short_lesson(canvas, area, card)

    def _sprites(self, layout: SpreadLayout, cards: Cards) -> list[Sprite]:
        return [
            marked(each) if each.card == self.chosen else each._replace(face_down=self._face_down)
            for each in layout.sprites(cards)
        ]

    def _passage(self, layout: SpreadLayout, sprites: list[Sprite]) -> Passage:
        if self._moving_from:
            return Passage(
                paired(self._sprites(layout, self._moving_from), sprites), _SECONDS, 0.35
            )
        # Each suit opens from a pile at its left.
        flights = [
            (each._replace(x=fan[0].x, y=fan[0].y, shows=fan[-1].shows), each)
            for fan in layout.grid.rows(sprites)
            for each in fan
        ]
        return Passage(flights, _SECONDS, 0.5)

    def _choose(self, card: Card) -> None:
        self.chosen = card

    def _sort(self, order: Order) -> None:
        self._moving_from, self._order = self.cards, order
        self.motion.play(_SECONDS)

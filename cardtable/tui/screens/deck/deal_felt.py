"""Draws a deal: the cards going round the table, sorting themselves, and at rest."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from cardtable.cards.sorting import Order, arranged
from cardtable.deck import Cards, is_joker
from cardtable.tui.art.canvas import Canvas, Line, Span, width_of
from cardtable.tui.art.faces import index_of
from cardtable.tui.art.flights import Flight, Passage, paired, sprites_at
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.sprites import Sprite, draw_sprites
from cardtable.tui.screens.deck.deal_layout import Pile
from cardtable.tui.screens.motion_clock import MotionClock
from cardtable.tui.widgets.canvas_widget import CanvasWidget

_DEALING, _PAUSE, SORT_SECONDS = 1.9, 0.3, 1.0
DEAL_SECONDS = _DEALING + _PAUSE + SORT_SECONDS


class HeldHand(NamedTuple):
    """A player's hand or the kitty, with its cards as they were dealt."""

    pile: Pile
    name: str
    cards: Cards

    def sprites(self, order: Order) -> list[Sprite]:
        return self.pile.sprites(arranged(self.cards, order))


class DealtHands(CanvasWidget):
    """Draws each hand under its name. Unless `sorting_from` an order, a motion is a new deal."""

    hands: Sequence[HeldHand] = ()
    players = rows_in_sight = 0
    order = Order.NONE
    sorting_from: Order | None = None

    def __init__(self, motion: MotionClock) -> None:
        super().__init__()
        self._motion = motion

    def paint(self, canvas: Canvas) -> None:
        is_dealing = self._motion.running and self.sorting_from is None
        for pile, name, cards in self.hands:
            x, y, width, _ = pile.region
            end = canvas.text(x, y, name, Ink.GOLD, bold=True)
            if not is_dealing and width_of(tally := _tally(cards)) < x + width - end:
                canvas.right(x + width, y, tally)
        if self._motion.running:
            draw_sprites(canvas, self._moving(canvas.width, self._motion.time))
        else:
            draw_sprites(canvas, chain(*(hand.sprites(self.order) for hand in self.hands)))

    def _moving(self, width: int, time: float) -> list[Sprite]:
        if self.sorting_from is not None:
            return self._sorting(self.sorting_from).at(time)
        return sprites_at([self._dealing(width), self._sorting(Order.NONE)], time, _PAUSE)

    def _dealing(self, width: int) -> Passage:
        """From a stock at the near edge, a card to each player in turn, and then the kitty."""
        hands = [hand.sprites(Order.NONE) for hand in self.hands]
        dealt = chain(*zip(*hands[: self.players], strict=True), *hands[self.players :])
        size = self.hands[-1].pile.fan.size
        x, y = (width - size.width) // 2, self.rows_in_sight - size.height
        stock = hands[0][0]._replace(size=size, x=x, y=y, face_down=True)
        return Passage([(stock, each) for each in dealt], _DEALING, 0.2)

    def _sorting(self, before: Order) -> Passage:
        hands = [paired(hand.sprites(before), hand.sprites(self.order)) for hand in self.hands]
        flights: list[Flight] = [each for turn in zip_longest(*hands) for each in turn if each]
        return Passage(flights, SORT_SECONDS, 0.45)


def _tally(cards: Cards) -> Line:
    """How many jokers there are, and how many of each suit."""
    marks = (index_of(card)[0 if is_joker(card) else 1] for card in arranged(cards, Order.SUIT))
    return [Span("".join(f" {mark}{count}" for mark, count in Counter(marks).items()), Ink.SOFT)]

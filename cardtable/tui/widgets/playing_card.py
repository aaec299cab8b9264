"""One card on the table. Its classes say what it is, and the style sheet gives it its colours."""

from dataclasses import replace
from functools import lru_cache

from textual import events
from textual.color import Color
from textual.geometry import Region, Size
from textual.reactive import var

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import SUIT_NAMES
from cardtable.deck import suit_of
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import ink_of
from cardtable.tui.art.hands import LaidCard, draw_card
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.canvas_widget import CanvasWidget


class PlayingCard(CanvasWidget):
    """Has the class of its suit or `face-down`, and `spent` if its hand is out of the round."""

    # Textual would lay the table out a second time whenever a card showed more or less of itself.
    virtual_size = var(Size(0, 0))

    laid: LaidCard | None = None
    _drawn: object = None

    def on_mount(self) -> None:
        # A card has no use for these, and handling them would hold up the frame that shows it.
        self.disable_messages(events.Show, events.Hide, events.Resize)

    @property
    def look(self) -> Look:
        if self.laid is None:
            return super().look
        card, paper = self.laid.card, self.laid.paper
        inks = (Ink.BACK_PATTERN, Ink.BACK) if card is FACE_DOWN else (ink_of(card), paper)
        return _restyled(super().look, inks, (self.styles.color, self.styles.background))

    def repaint(self) -> list[Region]:
        if self.laid is None:
            self.forget_picture()
        elif self._drawn != (self.laid, super().look):
            return super().repaint()
        return []

    def picture(self, size: Size) -> Canvas:
        self._drawn = self.laid, super().look
        if self.laid is None:
            return super().picture(size)
        return _picture_of(self.laid._replace(region=size.region), self.look)


def classes_of(laid: LaidCard) -> str:
    if laid.card is FACE_DOWN:
        return "face-down"
    suit = SUIT_NAMES[suit_of(laid.card)]
    return f"{suit} spent" if laid.paper is Ink.SPENT_CARD else suit


@lru_cache(maxsize=256)
def _picture_of(laid: LaidCard, look: Look) -> Canvas:
    draw_card(canvas := Canvas(*laid.region.size, look), laid)
    return canvas


@lru_cache(maxsize=64)
def _restyled(look: Look, inks: tuple[Ink, Ink], colours: tuple[Color, Color]) -> Look:
    names = (colour.rich_color.name for colour in colours)
    return replace(look, restyled=tuple(zip(inks, names, strict=True)))

"""Cards that can lie anywhere on a canvas, and so can be moved about on it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region

from cardtable.blackjack.view import FACE_DOWN
from cardtable.deck import Card
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import CardSize, Drawn, card_text, face_of, ink_of
from cardtable.tui.art.fans import Fan
from cardtable.tui.art.hands import NARROWEST_STEP, LaidCard, draw_card
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look


class Sprite(NamedTuple):
    """A card in its place. `shows` columns of it are uncovered; if `edged`, it lies on another."""

    card: Card
    size: CardSize
    x: int
    y: int
    shows: int
    edged: bool = False
    paper: Ink = Ink.CARD
    face_down: bool = False

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, self.shows, self.size.height)


def fanned(fan: Fan, x: int, y: int, cards: Sequence[Card], paper: Ink = Ink.CARD) -> list[Sprite]:
    size, step = fan
    if size is CardSize.LINE:
        # They cannot overlap, so they narrow to keep some felt between them.
        shows = last = max(1, step - 1)
    else:
        shows, last = min(step, size.width), size.width
    edged, end = step <= size.width, len(cards) - 1
    return [
        Sprite(card, size, x + at * step, y, last if at == end else shows, edged and at > 0, paper)
        for at, card in enumerate(cards)
    ]


def fanned_rows(
    fan: Fan, corner: Offset, cards: Sequence[Card], across: int, pitch: int
) -> list[Sprite]:
    """So many cards `across` in each row, and `pitch` lines from one row to the next."""
    return [
        sprite
        for row, first in enumerate(range(0, len(cards), across))
        for sprite in fanned(fan, corner.x, corner.y + row * pitch, cards[first : first + across])
    ]


def draw_sprites(canvas: Canvas, sprites: Iterable[Sprite]) -> None:
    """Each lies on those before it."""
    for card, size, x, y, shows, edged, paper, face_down in sprites:
        drawn: Drawn = FACE_DOWN if face_down else card
        canvas.paste(x, y, _picture(drawn, size, shows, edged, paper, canvas.look))


@lru_cache(maxsize=1024)
def _picture(
    card: Drawn, size: CardSize, shows: int, edged: bool, paper: Ink, look: Look
) -> Canvas:
    if size is CardSize.LINE:
        return _line_picture(card, shows, paper, look)
    if card is FACE_DOWN:
        return face_of(card, size, look)
    picture = Canvas(shows, size.height, look, paper)
    if shows >= NARROWEST_STEP:
        draw_card(picture, LaidCard(card, size, picture.region, paper, edged))
    else:
        for y in range(size.height):
            picture.text(0, y, "▏", Ink.CARD_EDGE)
    return picture


def _line_picture(card: Drawn, width: int, paper: Ink, look: Look) -> Canvas:
    picture = Canvas(width, 1, look, paper)
    if card is FACE_DOWN:
        picture.paste(0, 0, face_of(card, CardSize.LINE, look))
        return picture
    text = card_text(card) if width == CardSize.LINE.width else card_text(card).replace("10", "T")
    picture.text(0, 0, text.rjust(width), Ink.GOLD if paper is Ink.WELL else ink_of(card), True)
    return picture

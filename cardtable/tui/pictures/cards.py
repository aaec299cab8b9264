"""The pictures of a card, and where the cards of a true fan lie."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from textual.css.styles import RenderStyles
from textual.geometry import Region, Size

from cardtable.blackjack.view import FACE_DOWN
from cardtable.deck import new_deck
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.faces import CardSize, Drawn, ink_of
from cardtable.tui.art.look import Look
from cardtable.tui.pictures.placed import Placed, centred
from cardtable.tui.vector.cards import ASPECT, CardRim, LyingCard, turned_extent

FAN_STEP = 5.5
"""The degrees from one card of a fan to the next."""
# Shares of a card's height: what shows of it above the next fan, and how far one is drawn out.
_PITCH, _DRAWN_OUT = 0.52, 0.14
# From the least to the most that shows of a card, as shares of its height.
_SHOWING = 0.17, 0.3


class Lying(NamedTuple):
    """A card in its box, before it is turned by `angle` or made narrower or smaller."""

    card: Drawn
    mark: str
    box: Region
    angle: float = 0
    narrowed: float = 1
    scale: float = 1


def card_pictures(lying: Lying, styles: RenderStyles, look: Look, cell: Size) -> Iterator[Placed]:
    """Until it has been drawn, the same in plain colours stands in for it, or else a blank."""
    card, mark, box, angle, narrowed, scale = lying
    *faces, back, blank = whole_deck(look, is_small(box, cell))
    if angle:
        box = centred(*box.center, *turned_extent(*box.size, angle))
    shown = centred(*box.center, box.width * narrowed * scale, box.height * scale)
    stretched = shown if shown.size != box.size else None
    usual = back if card is FACE_DOWN else faces[card], blank
    stand_ins = tuple(replace(each, angle=angle) for each in usual)
    ink, paper = styles.color.hex6.lower(), styles.background.hex6.lower()
    yield Placed(replace(stand_ins[0], ink=ink, paper=paper), box, None, stretched, stand_ins)
    if mark == "marked":
        yield Placed(CardRim(look.picture_colours[Ink.HIGHLIGHT], angle), box, None, stretched)


def is_small(box: Region, cell: Size) -> bool:
    return box.height <= CardSize.SMALL.height * cell.height


@lru_cache(maxsize=4)
def whole_deck(look: Look, is_small: bool) -> tuple[LyingCard, ...]:
    """Every face by its number, and then the back and a blank, in the theme's plain colours."""
    inks = look.picture_colours
    plain = partial(LyingCard, paper=inks[Ink.CARD], is_small=is_small)
    faces = (plain(card, inks[ink_of(card)]) for card in new_deck(jokers=True))
    return *faces, card_back(look, is_small), plain(None, "", is_blank=True)


def card_back(look: Look, is_small: bool) -> LyingCard:
    inks = look.picture_colours
    return LyingCard(None, inks[Ink.BACK_PATTERN], inks[Ink.BACK], is_small)


class Arcs(NamedTuple):
    """Fans of cards, each lapping the one above it. `top` is the middle of the highest card."""

    card: Size
    radius: float
    top: tuple[float, float]

    def place(self, row: int, angle: float, *, is_drawn_out: bool = False) -> Region:
        reach = self.radius + is_drawn_out * _DRAWN_OUT * self.card.height
        x = self.top[0] + reach * math.sin(math.radians(angle))
        y = self.top[1] + self.radius - reach * math.cos(math.radians(angle))
        return centred(x, y + row * _PITCH * self.card.height, *self.card)


@lru_cache(maxsize=4)
def arcs_in(room: Size, rows: int, count: int) -> Arcs:
    """The largest that fit, with up to `count` cards in each."""
    spread = FAN_STEP * (count - 1) / 2
    sin, cos = math.sin(math.radians(spread)), math.cos(math.radians(spread))
    across, down = turned_extent(ASPECT, 1, spread)
    least, most = (share / math.radians(FAN_STEP) for share in _SHOWING)
    for height in range(room.height, 8, -1):
        radius = min(most * height, (room.width - across * height) / 2 / sin - _DRAWN_OUT * height)
        above = (0.5 + _DRAWN_OUT) * height
        extent = above + radius * (1 - cos) + (down / 2 + (rows - 1) * _PITCH) * height
        if radius >= least * height and extent <= room.height:
            top = room.width / 2, (room.height - extent) / 2 + above
            return Arcs(Size(round(ASPECT * height), height), radius, top)
    return Arcs(Size(), 0, (0, 0))


def covers(box: Region, angle: float, point: tuple[float, float]) -> bool:
    """Whether a card in this box, once turned, lies over a point."""
    x, y = box.center
    turn = math.radians(-angle)
    along = complex(point[0] - x, point[1] - y) * complex(math.cos(turn), math.sin(turn))
    return abs(along.real) <= box.width / 2 and abs(along.imag) <= box.height / 2

"""The shoe and the tray. The cards in each are one picture, slid out of sight as far as need be."""

import math
from collections.abc import Iterator

from textual.geometry import Region

from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.pictures.cards import card_back
from cardtable.tui.pictures.placed import Placed, centred
from cardtable.tui.vector.cards import ASPECT
from cardtable.tui.vector.shoe import (
    BASE,
    FAR_WALL,
    MOUTH,
    PACK_FOOT,
    PACK_TOP,
    WEIGHT,
    Discards,
    EmptyShoe,
    EmptyTray,
    Pack,
)

_IN_A_STREAM, _IN_THE_AIR = 18, 4


def shoe_pictures(
    box: Region, left: float, behind_cut: float | None, look: Look
) -> Iterator[Placed]:
    """The figures are shares of all the cards: in it, and behind its cut card."""
    inks = look.picture_colours
    yield Placed(EmptyShoe(inks[Ink.SHOE], inks[Ink.BACK_PATTERN], inks[Ink.BACK]), box)
    margins = (PACK_TOP, FAR_WALL, 100 - PACK_FOOT, MOUTH)
    top, right, bottom, mouth = (round(each * box.height / 100) for each in margins)
    inside = box.shrink((top, right, bottom, mouth))
    dealt = round((1 - left) * (inside.width - WEIGHT * inside.height))
    yield Placed(Pack(inks[Ink.CUT_CARD], behind_cut), inside.translate((-dealt, 0)), inside)


def tray_pictures(box: Region, full: float, look: Look) -> Iterator[Placed]:
    """When `full` is 1, the cards are as high as the box. The top card and the base are outside."""
    inks, wall = look.picture_colours, max(3, box.width // 16)
    top = max(4, min(box.width // 9, box.height // 16))
    yield Placed(EmptyTray(inks[Ink.SHOE], wall), box.grow((top, 0, BASE, 0)))
    if full:
        inside = box.grow((top, -wall, 0, -wall))
        sunk = min(round((1 - full) * box.height), box.height - 1)
        discards = Discards(inks[Ink.BACK_PATTERN], inks[Ink.BACK], top)
        yield Placed(discards, inside.translate((0, sunk)), inside)


def refilling_pictures(tray: Region, shoe: Region, progress: float, look: Look) -> Iterator[Placed]:
    """A stream of cards that springs from the tray into the shoe."""
    back, height = card_back(look, is_small=True), shoe.height * 0.6
    (x, y), (far_x, _) = tray.center, shoe.center
    for card in range(_IN_A_STREAM):
        flown = (progress * (_IN_A_STREAM - 1 + _IN_THE_AIR) - card) / _IN_THE_AIR
        if 0 < flown < 1:
            middle = x + (far_x - x) * flown, y - height * math.sin(math.pi * flown) / 2
            yield Placed(back, centred(*middle, height * ASPECT, height))

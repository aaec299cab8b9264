"""Draws the countdown: a few cards in the middle of the felt, with words above and below."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.common.frozen import frozen
from cardtable.training.countdown import HELD_BACK
from cardtable.tui.art.canvas import Canvas, Line
from cardtable.tui.art.faces import CardSize, Drawn
from cardtable.tui.art.hands import centred_hand, draw_hand
from cardtable.tui.art.rows import Rows, paint_rows
from cardtable.tui.screens.train.hand_layout import largest_cards

_ROWS_BELOW = 3


@frozen
class CountdownScene:
    heading: Sequence[Line]
    cards: Sequence[Drawn]
    below: Rows


def paint_countdown(canvas: Canvas, scene: CountdownScene) -> None:
    area, (size, top) = canvas.region, _size_and_top(canvas.region)
    paint_rows(canvas, Region(0, top, area.width, 1), [scene.heading])
    place = centred_hand(len(scene.cards), size, area, top + 2, margin=2)
    draw_hand(canvas, place, scene.cards, size)
    paint_rows(canvas, below_cards(area), scene.below)


def below_cards(area: Region) -> Region:
    size, top = _size_and_top(area)
    return Region(0, top + size.height + 3, area.width, _ROWS_BELOW)


def _size_and_top(area: Region) -> tuple[CardSize, int]:
    """The cards keep one size and one place, so the eye need not move."""
    for_cards = area.height - 1 - _ROWS_BELOW
    size = largest_cards(area.width, for_cards - 2, HELD_BACK)
    return size, area.y + max(0, for_cards - size.height - 2) // 2

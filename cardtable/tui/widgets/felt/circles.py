"""The betting circles between rounds. A click takes an empty one, or changes one that is taken."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable.common.money import Cents
from cardtable.tui.art.canvas import RIGHT_BUTTON, Canvas, first_that_fits
from cardtable.tui.art.chips import CIRCLE, draw_circle
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import draw_places, hand_width
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import stakes
from cardtable.tui.widgets.felt.places import Place, place_in, shared_out

_SMALL_CIRCLE = "(+)"


class Betting(NamedTuple):
    """What a click on a circle does. `change_spots` takes one spot more for 1, or fewer for -1."""

    change_spots: Callable[[int], object]
    take_back_chip: Callable[[], object]


def paint_stake(canvas: Canvas, circle: Region, cents: Cents, chips: Cents | None = None) -> None:
    """The figure, under a circle that holds that much in chips unless they are on the move."""
    draw_circle(canvas, circle.x, circle.y, cents if chips is None else chips)
    if cents:
        label = first_that_fits(circle.width, *([stake] for stake in stakes(cents)))
        canvas.centred(circle.bottom, label, circle)


def paint_next_bets(canvas: Canvas, bets: Sequence[Cents], size: CardSize) -> list[Place]:
    """Outlines where the cards will land, beside each stake."""
    places = []
    for bet, share in zip(bets, shared_out([1] * len(bets), size, canvas.width), strict=True):
        places.append(place := place_in(share, size, 2))
        count = 2 if place.cards.width > 2 * size.width else 1
        outlines = place.cards._replace(width=hand_width(count, size, place.cards.width))
        draw_places(canvas, outlines, size, count)
        if place.circle.area:
            paint_stake(canvas, place.circle, bet)
        elif bet:
            label = first_that_fits(share.width, *([stake] for stake in stakes(bet)))
            canvas.centred(size.height, label, outlines)
    return places


def offer_circles(
    canvas: Canvas, places: Sequence[Place], spots: int, free: int, betting: Betting
) -> None:
    """An empty circle goes to the right of what is on the table, and a second to its left."""
    for place in places:
        stake = place.circle if place.circle.area else place.cards
        canvas.clickable(stake.grow((0, 0, 1, 0)), betting.take_back_chip, RIGHT_BUTTON)
        if spots > 1:
            canvas.clickable(stake.grow((0, 0, 1, 0)), partial(betting.change_spots, -1))
    taken = Region.from_union([part for place in places for part in place if part.area])
    for x in (taken.right + 3, taken.x - 3 - CIRCLE.width)[:free]:
        circle = Region(x, taken.bottom - CIRCLE.height, *CIRCLE)
        if canvas.region.contains_region(circle):
            draw_circle(canvas, circle.x, circle.y, 0)
            canvas.text(x + circle.width // 2, circle.y + circle.height // 2, "+", Ink.SOFT)
        else:
            circle = Region(canvas.width - len(_SMALL_CIRCLE), taken.bottom, len(_SMALL_CIRCLE), 1)
            if set(canvas.chars[circle.y][circle.x - 1 :]) != {" "}:
                continue
            canvas.text(circle.x, circle.y, _SMALL_CIRCLE, Ink.SOFT)
        canvas.clickable(circle, partial(betting.change_spots, 1))

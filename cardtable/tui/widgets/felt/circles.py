"""The betting circles between rounds. A click takes an empty one, or gives up one that is taken."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from cardtable.common.money import Cents
from cardtable.tui.art.canvas import Canvas, first_that_fits
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LaidCard, draw_places, hand_width
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import stakes
from cardtable.tui.widgets.felt.player_hands import shared_out

ChangeSpots = Callable[[int], object]
"""Takes one spot more for 1, or one fewer for -1."""

_CIRCLES = (("╭───╮", "│ + │", "╰───╯"), ("(+)",))


def paint_next_bets(
    canvas: Canvas, bets: Sequence[Cents], size: CardSize, change: ChangeSpots
) -> list[Region]:
    """Outlines where the cards will land, over each stake. Returns what they cover."""
    covered = []
    for bet, place in zip(bets, shared_out([1] * len(bets), size, canvas.width), strict=True):
        count = 2 if place.width > 2 * size.width + 3 else 1
        width = hand_width(count, size, place.width)
        area = Region(place.x + (place.width - width) // 2, 0, width, size.height)
        draw_places(canvas, area, size, count)
        if bet:
            label = first_that_fits(place.width, *([stake] for stake in stakes(bet)))
            canvas.centred(size.height, label, place)
        covered.append(area.grow((0, 0, 1, 0)))
        if len(bets) > 1:
            canvas.clickable(covered[-1], partial(change, -1))
    return covered


def paint_free_circles(
    canvas: Canvas, taken: Sequence[Region | LaidCard], free: int, change: ChangeSpots
) -> None:
    """One to the right of what is on the table, and a second to its left."""
    regions = [each if isinstance(each, Region) else each.region for each in taken]
    middle = Region.from_union(regions) if regions else canvas.region
    for side in (1, -1)[:free]:
        for rows in _CIRCLES:
            width = len(rows[0])
            x = middle.right + 4 if side > 0 else middle.x - 4 - width
            x = max(0, min(x, canvas.width - width))
            place = Region(x, canvas.height - 1 - len(rows), width, len(rows))
            if _is_bare(canvas, place) and not any(map(place.overlaps, regions)):
                for y, row in enumerate(rows, place.y):
                    canvas.text(x, y, row, Ink.SOFT)
                canvas.clickable(place, partial(change, 1))
                break


def _is_bare(canvas: Canvas, place: Region) -> bool:
    return all(set(canvas.chars[y][place.x : place.right]) == {" "} for y in place.line_range)

"""A sum as stacks of chips. Each chip is a picture, so a new sum has nothing to be drawn."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from textual.geometry import Region, Size

from cardtable.blackjack.betting import chips_in
from cardtable.common.money import Cents
from cardtable.tui.art.chips import clay_of, figure_of, spot_of
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.pictures.placed import Placed, centred, towards
from cardtable.tui.vector.chips import ASPECT, THICKNESS, BettingCircle, Chip

_MOST_CHIPS = 48
_TURNS = (8, 31, 50)
# For one stack, two and three: where each stands from the middle, in chip widths, farthest first.
_STANDS = (((0, 0),), ((-0.4, -0.13), (0.4, 0.17)), ((0, -0.3), (-0.46, 0.2), (0.46, 0.2)))
_CIRCLE = 2.05, 1.45


def circle_picture(box: Region, cell: Size, look: Look, ink: Ink = Ink.GOLD) -> Placed:
    chip = _chip_width(box, cell)
    place = centred(*_middle(box, chip), *(chip * share for share in _CIRCLE))
    return Placed(BettingCircle(look.picture_colours[ink]), place)


def moving_chip_pictures(
    sums: Iterable[tuple[Cents, float]], box: Region, screen: Size, cell: Size, look: Look
) -> Iterator[Placed]:
    """Each sum is so much of the way to the dealer, who stands beyond the top of the screen."""
    dealer = Region(0, -box.height, screen.width * cell.width, 0)
    for cents, away in sums:
        yield from chip_pictures(cents, box.translate(towards(box, dealer, away)), cell, look)


def chip_pictures(cents: Cents, box: Region, cell: Size, look: Look) -> Iterator[Placed]:
    """A stack to each kind, or with more than three kinds, the smaller on the larger."""
    kinds = [list(chips) for _, chips in groupby(chips_in(cents, _MOST_CHIPS))]
    if not kinds:
        return
    count = min(len(kinds), len(_STANDS))
    ends = [math.ceil(len(kinds) * stack / count) for stack in range(count + 1)]
    width, inks = _chip_width(box, cell), look.picture_colours
    x, y = _middle(box, width)
    for stack, (across, down) in enumerate(_STANDS[count - 1]):
        chips = [chip for kind in kinds[ends[stack] : ends[stack + 1]] for chip in kind]
        for up, chip in enumerate(chips):
            lean = across + 0.02 * math.sin(2.4 * up)
            place = x + width * lean, y + width * (down - THICKNESS * (up + 0.4))
            colours = inks[clay_of(chip)], inks[spot_of(chip)]
            subject = Chip(*colours, figure_of(chip).lstrip("$"), _TURNS[up % len(_TURNS)])
            yield Placed(subject, centred(*place, width, width / ASPECT))


def _chip_width(box: Region, cell: Size) -> int:
    most = 2.2 * cell.height + box.height / 8
    return int(min(box.width / _CIRCLE[0], box.height / _CIRCLE[1], most))


def _middle(box: Region, chip: int) -> tuple[float, float]:
    """A little low, where there is room, as the stacks rise from it."""
    x, y = box.center
    return x, min(y + chip / 4, box.bottom - chip * _CIRCLE[1] / 2)

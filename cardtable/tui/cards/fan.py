"""The size and spacing of cards: the largest that fit, side by side or else overlapped."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from textual.geometry import NULL_SPACING, Region, Size, Spacing

from cardtable.tui.art.faces import SIZES, CardSize

# The least of a covered card that must show. Past that, a smaller card looks better.
_LEAST_SHOWING = {
    CardSize.GRAND: 7,
    CardSize.LARGE: 4,
    CardSize.MEDIUM: 3,
    CardSize.STANDARD: 3,
    CardSize.SMALL: 2,
}
# Any closer, and a 10 covers the edge of its card.
_CLEAR_STEP = 3
# The felt between piles, across and down, from the most to the least.
_GAPS = (Size(6, 1), Size(2, 1), Size(2, 0))


class Fan(NamedTuple):
    """`step` is the columns from one card to the next, and `across` the most cards in a row."""

    size: CardSize
    step: int
    across: int

    def extent(self, count: int) -> Size:
        rows = -(-count // self.across)
        width = (min(count, self.across) - 1) * self.step + self.size.width
        return Size(width, (rows - 1) * self._pitch + self.size.height)

    def closed_up(self) -> "Fan":
        """For pictures, which are narrower than their cells and have margins of their own."""
        if self.size is CardSize.LINE:
            return self
        is_large = self.size.width > CardSize.STANDARD.width
        return self._replace(step=min(self.step, self.size.width - is_large))

    def place(self, index: int) -> Region:
        """The whole of a card, including what the next one covers."""
        row, column = divmod(index, self.across)
        return Region(column * self.step, row * self._pitch, *self.size.value)

    @property
    def _pitch(self) -> int:
        return self.size.height + (self.size is not CardSize.LINE)


class Arrangement(NamedTuple):
    """Where several piles lie: each one's fan and region, and the margin around it for words."""

    fans: tuple[Fan, ...]
    regions: tuple[Region, ...]
    margin: Spacing

    @property
    def extent(self) -> Size:
        return Region.from_union(self.regions).grow(self.margin).size

    def place(self, pile: int, index: int) -> Region:
        return self.fans[pile].place(index).translate(self.regions[pile].offset)


def fan(count: int, room: Size) -> Fan:
    """For `count` cards in a row. With no room to draw them, they are written in lines."""
    across = max(1, count)
    for size in SIZES:
        if size.height <= room.height and (step := _step(size, across, room)):
            return Fan(size, step, across)
    step = CardSize.LINE.width + 1
    if -(-count // max(1, (room.width + 1) // step)) > room.height:
        step -= 1
    return Fan(CardSize.LINE, step, max(1, (room.width - CardSize.LINE.width) // step + 1))


def _step(size: CardSize, count: int, room: Size) -> int | None:
    most = (room.width - size.width) // max(1, count - 1)
    if most > size.width or (count == 1 and most >= 0):
        return size.width + 1
    # Just touching looks like a mistake; a clear overlap looks like a fan.
    return min(most, size.width * 2 // 3) if most >= _LEAST_SHOWING[size] else None


@lru_cache(maxsize=16)
def arrange_piles(
    room: Size, counts: tuple[int, ...], margins: tuple[Spacing, ...], columns: int
) -> Arrangement:
    """Piles of so many cards, as large as fit, centred, with the first of `margins` that does.

    With no room to draw them, they are written in lines, and may then be too tall.
    """
    lines = [(CardSize.LINE, CardSize.LINE.width + gap) for gap in (1, 0)]
    for spacings in (_spacings(clear=True), _spacings(clear=False), lines):
        for each in _arrangements(spacings, room.width, counts, margins, columns):
            if each.extent.height <= room.height:
                spare = room - each.extent
                shift = spare.width // 2, (spare.height + 1) // 2
                return each._replace(regions=tuple(r.translate(shift) for r in each.regions))
    return _flow(*lines[-1], room.width, counts, NULL_SPACING, 1, _GAPS[-1])


@lru_cache(maxsize=16)
def height_to_scroll(
    room: Size, counts: tuple[int, ...], margins: tuple[Spacing, ...], columns: int
) -> int:
    """The room's own height if the piles can be drawn in it, or else the least that they need."""
    if arrange_piles(room, counts, margins, columns).fans[0].size is not CardSize.LINE:
        return room.height
    every = _arrangements([(CardSize.SMALL, _CLEAR_STEP)], room.width, counts, margins, columns)
    return min((each.extent.height for each in every), default=room.height)


def _spacings(*, clear: bool) -> list[tuple[CardSize, int]]:
    """Sizes and steps, from the largest and most open down."""
    return [
        (size, step)
        for size in SIZES
        for step in (size.width + 1, *range(size.width - 1, _LEAST_SHOWING[size] - 1, -1))
        if (step >= _CLEAR_STEP) == clear
    ]


def _arrangements(
    spacings: list[tuple[CardSize, int]],
    width: int,
    counts: tuple[int, ...],
    margins: tuple[Spacing, ...],
    columns: int,
) -> Iterator[Arrangement]:
    """All that are no wider than `width`, best first. The first pile is best kept to one row."""
    for wraps, (size, step), margin in product((False, True), spacings, margins):
        most = (width - margin.width - size.width) // step + 1
        if most < 1 or (most < counts[0]) != wraps:
            continue
        side_by_side = width // (Fan(size, step, most).extent(counts[0]).width + margin.width)
        for across, gap in product(range(1, min(columns, side_by_side + 1) + 1), _GAPS):
            if gap.height or margin.height or size is CardSize.LINE:
                yield _flow(size, step, width, counts, margin, across, gap)


def _flow(
    size: CardSize,
    step: int,
    width: int,
    counts: tuple[int, ...],
    margin: Spacing,
    columns: int,
    gap: Size,
) -> Arrangement:
    """The piles from left to right, like words on a page."""
    most = max(1, (width - margin.width - size.width) // step + 1)
    fans, regions = [], []
    x = y = bottom = in_row = 0
    for count in counts:
        rows = -(-count // most)
        fans.append(Fan(size, step, -(-count // rows)))
        cards = fans[-1].extent(count)
        if in_row == columns or (in_row and x + cards.width + margin.width > width):
            x, y, in_row = 0, bottom + gap.height, 0
        regions.append(Region(x + margin.left, y + margin.top, *cards))
        x, in_row = x + cards.width + margin.width + gap.width, in_row + 1
        bottom = max(bottom, y + cards.height + margin.height)
    return Arrangement(tuple(fans), tuple(regions), margin)

"""Rows of cards at a fixed spacing, so that several rows line up with each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import CardSize, Drawn
from cardtable.tui.art.hands import draw_hand
from cardtable.tui.art.ink import Ink

# Widest first. Past the last, so little of each card shows that a smaller size looks better.
_STEPS = {
    CardSize.GRAND: (21, 20, 15, 14, 13, 12, 11, 10, 9, 8),
    CardSize.LARGE: (15, 14, 9, 8, 7, 6, 5),
    CardSize.MEDIUM: (13, 12, 7, 6),
    CardSize.STANDARD: (8, 5, 4, 3),
    CardSize.SMALL: (6, 5, 3),
    CardSize.LINE: (4, 3),
}


class Fan(NamedTuple):
    """`step` is the number of columns from one card to the next."""

    size: CardSize
    step: int

    @property
    def height(self) -> int:
        return self.size.height

    @property
    def pitch(self) -> int:
        """Rows from one fan to the next under it."""
        return self.height + (self.size is not CardSize.LINE)

    def width(self, count: int) -> int:
        return (count - 1) * self.step + self.size.width

    def holds(self, room: int) -> int:
        """How many cards fit in so many columns."""
        return (room - self.size.width) // self.step + 1

    def draw(
        self,
        canvas: Canvas,
        x: int,
        y: int,
        cards: Sequence[Drawn],
        papers: Sequence[Ink] | None = None,
    ) -> list[Region]:
        """Returns the part of each card that shows."""
        papers = papers or [Ink.CARD] * len(cards)
        area = Region(x, y, self.width(len(cards)), self.height)
        places = draw_hand(canvas, area, cards, self.size, papers, self.step)
        if self.size is not CardSize.LINE:
            return places
        # The gap before a narrowed card counts as its own, so that every place is as wide.
        width = self.size.width
        return [Region(max(x, place.right - width), y, width, 1) for place in places]


def fans_of(size: CardSize) -> Iterator[Fan]:
    """From the most open to the tightest."""
    return (Fan(size, step) for step in _STEPS[size])


def widest_fan(size: CardSize, count: int, room: int) -> Fan | None:
    return next((fan for fan in fans_of(size) if fan.width(count) <= room), None)


def clear_fans(size: CardSize) -> Iterator[Fan]:
    """The fans that leave every picture its full size, from the most open to the tightest."""
    is_plain = size.height <= CardSize.STANDARD.height
    return (fan for fan in fans_of(size) if is_plain or fan.step > size.width)


def widest_clear_fan(size: CardSize, count: int, room: int) -> Fan | None:
    return next((fan for fan in clear_fans(size) if fan.width(count) <= room), None)

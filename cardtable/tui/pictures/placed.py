"""How a widget says which pictures it shows."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.geometry import Offset, Region, Size
from textual.message import Message

from cardtable.tui.vector.drawing import Subject


class Placed(NamedTuple):
    """A subject, drawn to fill `box`. Regions are in pixels, on the screen."""

    subject: Subject
    box: Region
    clip: Region | None = None
    stretched: Region | None = None
    """Where it is shown instead, as when a card turns over."""
    stand_ins: tuple[Subject, ...] = ()
    """Until the subject has been drawn, the first of these that has is shown."""
    ahead: tuple[Subject, ...] = ()
    """Others to draw at this size when there is time, the last first. They are not sent."""


class Pictured:
    """A widget with pictures. They show through those of its cells that are felt-coloured."""

    def pictures(self, box: Region, cell: Size) -> Iterable[Placed]:
        """The lowest first. `box` is the widget's content, and they may stray out of it."""
        raise NotImplementedError


class PicturesMoved(Message):
    """No cell has changed, so Textual will draw no frame."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, PicturesMoved)


def in_pixels(cells: Region, cell: Size) -> Region:
    x, y, width, height = cells
    return Region(x * cell.width, y * cell.height, width * cell.width, height * cell.height)


def centred(x: float, y: float, width: float, height: float) -> Region:
    return Region(round(x - width / 2), round(y - height / 2), round(width), round(height))


def towards(start: Region, end: Region, share: float) -> Offset:
    """So much of the way from the middle of one to the middle of the other."""
    (x, y), (far_x, far_y) = start.center, end.center
    return Offset(round((far_x - x) * share), round((far_y - y) * share))

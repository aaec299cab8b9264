"""A card lying on the felt, at any angle, the rim that picks one out, and its place."""

import math
from dataclasses import dataclass

from cardtable.deck import Card
from cardtable.tui.vector.faces import CORNER, HEIGHT, WIDTH, back, face, lone_pip, stock
from cardtable.tui.vector.svg import box, moved, shadow, tag

_MARGIN = 9
ASPECT = (WIDTH + 2 * _MARGIN) / (HEIGHT + 2 * _MARGIN)
"""Of a card with the margin that its shadow falls in."""


@dataclass(frozen=True)
class LyingCard:
    """With no `card`, its back. `angle` is in degrees, clockwise."""

    card: Card | None
    ink: str
    paper: str
    is_small: bool = False
    angle: float = 0
    is_blank: bool = False

    def svg(self, width: int, height: int) -> str:
        if self.is_blank:
            side = stock(self.paper, self.is_small)
        elif self.card is None:
            side = back(self.ink, self.paper, is_small=self.is_small)
        else:
            side = face(self.card, self.ink, self.paper, is_small=self.is_small)
        below = shadow(box(0, 2, WIDTH, HEIGHT, CORNER), _MARGIN - 2, depth=0.36)
        return _fitted(below + side, width, height, self.angle)


@dataclass(frozen=True)
class CardRim:
    colour: str
    angle: float = 0

    def svg(self, width: int, height: int) -> str:
        paint = {"fill": "none", "stroke": self.colour, "stroke_width": _MARGIN}
        return _fitted(box(0, 0, WIDTH, HEIGHT, CORNER, **paint), width, height, self.angle)


@dataclass(frozen=True)
class CardPlace:
    """Printed where a card will land."""

    suit: str
    ink: str

    def svg(self, width: int, height: int) -> str:
        paint = {"fill": "#0001", "stroke": self.ink, "stroke_width": 3}
        outline = box(3, 3, WIDTH - 6, HEIGHT - 6, CORNER, **paint)
        printed = tag("g", outline, lone_pip(self.suit, 0.7), fill=self.ink, opacity=0.4)
        return _fitted(printed, width, height, angle=0)


def turned_extent(width: float, height: float, angle: float) -> tuple[float, float]:
    """The room that a rectangle needs at this angle."""
    cos, sin = (abs(part(math.radians(angle))) for part in (math.cos, math.sin))
    return width * cos + height * sin, width * sin + height * cos


def _fitted(card: str, width: int, height: int, angle: float) -> str:
    across, down = turned_extent(WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN, angle)
    place = f"translate({width / 2} {height / 2}) scale({min(width / across, height / down)})"
    return moved(f"{place} rotate({angle}) translate({-WIDTH / 2} {-HEIGHT / 2})", card)

"""The table: its lit cloth and padded rail, what is printed on it, and the plaque for words."""

import math
from dataclasses import dataclass
from enum import Enum

from cardtable.tui.vector.lettering import curved, straight, width_of
from cardtable.tui.vector.svg import box, gradient, is_pale, moved, shade, shadow, tag

_BRASS = "#c79a45"
_RAIL_TONES = 14
_TRACKING = 0.12
_LEAST_LETTERS = 8
_CLEAR = 6
"""The pixels between the printing and any words under it."""


@dataclass(frozen=True)
class Cloth:
    """Felt under a lamp."""

    felt: str

    def svg(self, width: int, height: int) -> str:
        return _lamp(self.felt) + box(0, 0, width, height, fill="url(#lamp)")


class Rounding(Enum):
    """The shares of half the table's width, and of its height, that curve; and how squarely."""

    ROUND = 1, 0.52, 3.4
    ROUNDED = 1, 0.52, 8
    TIGHT = 0.1, 0.08, 4


@dataclass(frozen=True)
class TableTop:
    """The felt ends `side` and `near` pixels from the picture's edges."""

    felt: str
    rail: str
    side: int
    near: int
    rounding: Rounding

    def svg(self, width: int, height: int) -> str:
        edge, thick = tag("path", d=self._edge(width, height)), max(self.near, self.side)
        trim = max(1.2, thick / 26)

        def stroke(colour: str, reach: float) -> str:
            return tag("g", edge, fill="none", stroke=colour, stroke_width=2 * reach)

        shares = (tone / _RAIL_TONES for tone in range(_RAIL_TONES, 0, -1))
        return "".join(
            [
                box(0, 0, width, height, fill=_lit(self.rail, -0.5)),
                stroke(_lit(self.rail, 0.1), thick + trim),
                *(stroke(self._padding(share), thick * share) for share in shares),
                stroke(_BRASS, trim),
                _lamp(self.felt),
                tag("g", edge, fill="url(#lamp)"),
                tag("clipPath", edge, id="felt"),
                tag("g", shadow(edge, thick / 2.5, depth=0.35), clip_path="url(#felt)"),
            ]
        )

    def _padding(self, across: float) -> str:
        """The leather is brightest along its crest."""
        light = math.sin(math.pi * (across * 0.92) ** 0.8)
        return _lit(self.rail, 1.05 * light - 0.68)

    def _edge(self, width: int, height: int) -> str:
        across, down, squareness = self.rounding.value
        reach, bend, power = width / 2 - self.side, height * down, 2 / squareness
        top, turns = height - self.near - bend, [math.pi / 2 * step / 90 for step in range(91)]
        curve = [(math.cos(turn) ** power, math.sin(turn) ** power) for turn in turns]
        quarter = [(reach * (1 - across + across * x), bend * y) for x, y in curve]
        points = [*((-x, y) for x, y in quarter), *reversed(quarter)]
        lines = "".join(f"L{width / 2 + x:.1f} {top + y:.1f}" for x, y in points)
        return f"M{self.side} {-height}{lines}V{-height}Z"


@dataclass(frozen=True)
class Printing:
    """The table's rules: a headline over a ribbon of `terms`, or in one line if it `is_flat`."""

    headline: str
    terms: tuple[str, ...]
    gold: str
    ink: str
    is_flat: bool

    def svg(self, width: int, height: int) -> str:
        if self.is_flat:
            size = min(height * 0.5, 11 + height / 12)
            words = self._fitting((self.headline, *self.terms), width / size)
            line = straight(words, min(size, width / width_of(words)))
            return moved(f"translate({width / 2} {height / 2})", line, color=self.gold)
        small = max(_LEAST_LETTERS, height * 0.15)
        terms = self._fitting(self.terms, width / small - 6)
        half, ribbon = (width_of(terms, _TRACKING) / 2 + 1) * small, small * 2.1
        sag = height - ribbon - 2 - _CLEAR
        radius = (half**2 + sag**2) / (2 * sag)
        large = min(height * 0.25, 1.3 * half / width_of(self.headline, _TRACKING))
        lift = ribbon / 2 + large * 0.9
        headline = curved(self.headline, large, radius - lift, _TRACKING)
        return moved(
            f"translate({width / 2} {height - ribbon / 2 - _CLEAR})",
            self._ribbon(half, sag, radius, ribbon / 2),
            tag("g", curved(terms, small, radius, _TRACKING), color=self.ink),
            moved(f"translate(0 {-lift})", headline, color=self.gold),
        )

    def _ribbon(self, half: float, sag: float, radius: float, reach: float) -> str:
        """An outline `reach` to each side of the arc, with round ends."""
        x, y = half / radius * reach, (radius - sag) / radius * reach
        outer, inner, end = radius + reach, radius - reach, f"A{reach} {reach} 0 0 0"
        outline = (
            f"M{-half - x} {y - sag}A{outer} {outer} 0 0 0 {half + x} {y - sag}"
            f"{end} {half - x} {-y - sag}A{inner} {inner} 0 0 1 {x - half} {-y - sag}"
            f"{end} {-half - x} {y - sag}Z"
        )
        paint = {"stroke": self.gold, "stroke_width": max(1, reach / 11), "stroke_opacity": 0.8}
        return tag("path", d=outline, fill="#00000014", **paint)

    @staticmethod
    def _fitting(parts: tuple[str, ...], room: float) -> str:
        """As many parts as fit in so many letter heights, and at least one."""
        lines = ["  ·  ".join(parts[:count]) for count in range(len(parts), 0, -1)]
        return next((line for line in lines if width_of(line, _TRACKING) <= room), lines[-1])


@dataclass(frozen=True)
class Plaque:
    """What a question or a result is written on."""

    fill: str
    rim: str

    def svg(self, width: int, height: int) -> str:
        shape = box(3, 3, width - 6, height - 7, min(12, height / 4))
        paint = {"fill": self.fill, "fill_opacity": 0.88, "stroke": self.rim, "stroke_width": 1.4}
        return shadow(shape, 3, depth=0.3) + tag("g", shape, **paint)


def _lamp(felt: str) -> str:
    tones = (_lit(felt, light) for light in (0.22, 0.12, -0.08, -0.36))
    return gradient("lamp", *tones, kind="radial", cy=0.45, r=0.72)


def _lit(surface: str, light: float) -> str:
    """Dark words need a pale surface to stay pale."""
    return shade(surface, light / 3 if is_pale(surface) else light)

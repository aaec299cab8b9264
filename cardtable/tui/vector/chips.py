"""One chip, as seen from a seat, and the circle that a bet stands in."""

import math
from dataclasses import dataclass

from cardtable.tui.vector.faces import IVORY
from cardtable.tui.vector.lettering import straight, width_of
from cardtable.tui.vector.svg import gradient, moved, shade, shadow, tag

# A chip's radius is 50, in a picture that is 112 wide.
_ACROSS, _DOWN, _THICK, _TILT = 112, 92, 11, 0.66
ASPECT = _ACROSS / _DOWN
THICKNESS = _THICK / _ACROSS
"""As a share of the picture's width."""
_SPOTS = 6
_FIGURE = "#1a1a1f"


@dataclass(frozen=True)
class Chip:
    """`turn` is in degrees, so that the spots of a stack do not line up."""

    clay: str
    spot: str
    figure: str
    turn: int

    def svg(self, width: int, height: int) -> str:
        side = tag("path", d=f"M-50 0v{_THICK}a50 33 0 0 0 100 0V0Z")
        lights = gradient("round", "#0009", "#0002", "#fff1", "#0002", "#0005", "#000b")
        size = min(30, 46 / width_of(self.figure))
        top = [
            tag("circle", r=50, fill=self.clay, stroke=shade(self.clay, 0.3), stroke_width=1.2),
            self._spots(),
            tag("circle", r=34.5, fill="none", stroke=self.spot, stroke_dasharray="2.5 3.5"),
            tag("circle", r=31, fill=IVORY, stroke=shade(self.clay, -0.35), stroke_width=1.5),
            # Taller than it is wide, to stand upright once the chip is tilted.
            moved("scale(1 1.25)", straight(self.figure, size), color=_FIGURE),
        ]
        return moved(
            f"translate({width / 2} {height / 2}) scale({width / _ACROSS}) translate(0 -7)",
            lights,
            shadow(tag("ellipse", cy=_THICK + 1, rx=49, ry=32.5), 6, depth=0.3),
            tag("g", side, fill=self.clay),
            *(moved(f"translate(0 {y}) scale(1 {_TILT})", self._spots()) for y in range(_THICK)),
            tag("g", side, fill="url(#round)", stroke="#0007", stroke_width=0.8),
            moved(f"scale(1 {_TILT})", *top),
        )

    def _spots(self) -> str:
        lap = 2 * math.pi * 44 / _SPOTS
        dashes = {"stroke_width": 12, "stroke_dasharray": f"{lap * 0.36} {lap * 0.64}"}
        ring = tag("circle", r=44, fill="none", stroke=self.spot, **dashes)
        return moved(f"rotate({self.turn})", ring)


@dataclass(frozen=True)
class BettingCircle:
    ink: str

    def svg(self, width: int, height: int) -> str:
        line = max(1.2, width / 90)

        def ring(inset: float, **paint: object) -> str:
            x, y = width / 2, height / 2
            return tag("ellipse", cx=x, cy=y, rx=x - inset, ry=y - inset * 0.8, **paint)

        outer = ring(line, fill="#0002", stroke=self.ink, stroke_width=line)
        inner = ring(4 * line, fill="none", stroke=self.ink, stroke_width=line / 2)
        return tag("g", outer, inner, opacity=0.75)

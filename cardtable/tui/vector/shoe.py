"""The shoe and the discard tray. Their cards are pictures apart, which slide as they go."""

from dataclasses import dataclass

from cardtable.tui.vector.faces import HEIGHT, WIDTH, back
from cardtable.tui.vector.svg import box, gradient, moved, shade, shadow, tag

# The shoe is 100 high. Its cards stand between these lines, from its mouth to its far wall.
MOUTH, FAR_WALL, PACK_TOP, PACK_FOOT = 78, 9, 6, 62
WEIGHT = 0.3
"""The width of the weight behind the cards, as a share of their height."""
BASE = 3
"""Of the tray, in pixels."""
_EDGE, _GAP, _BRASS = "#f6f0df", "#a39c88", "#d9ad55"


@dataclass(frozen=True)
class EmptyShoe:
    """From the side, with the next card at its sloping mouth."""

    wood: str
    ink: str
    paper: str

    def svg(self, width: int, height: int) -> str:
        end = width * 100 / height - 3
        side = f"M34 94L{MOUTH - 8} 4H{MOUTH}V{PACK_FOOT}H{end - 6}V16H{end}V94Z"
        mouth = f"M3 84L42 2L{MOUTH - 8} 4L34 94Z"
        card = back(self.ink, self.paper, is_small=True)
        lit, dark = shade(self.wood, 0.7), shade(self.wood, -0.3)
        return moved(
            f"scale({height / 100})",
            gradient("wood", lit, lit, shade(self.wood, 0.5), self.wood, dark, x2=0, y2=1),
            shadow(tag("path", d=f"M6 86L35 95H{end - 2}V60"), 5, depth=0.5),
            box(MOUTH - 4, 16, end - MOUTH, 60, fill=shade(self.wood, -0.7)),
            tag("path", d=mouth, fill=dark, stroke=dark, stroke_linejoin="round"),
            moved("matrix(.102 .022 -.097 .226 42 4)", card),
            tag("path", d=side, fill="url(#wood)", stroke=lit, stroke_linejoin="round"),
            tag("path", d=f"M53 72H{end - 8}V85H48Z", fill="none", stroke=_BRASS, stroke_width=1.5),
        )


@dataclass(frozen=True)
class Pack:
    """A full shoe's cards on edge. `behind_cut` is the share of them behind the cut card."""

    cut_card: str
    behind_cut: float | None

    def svg(self, width: int, height: int) -> str:
        length, top = width - WEIGHT * height, height * 0.16
        weight = f"M{length} {top}h{height * 0.1}L{width} {height}H{length}Z"
        parts = [
            gradient("light", "#fff8", "#0000", "#0001", "#0005", x2=0, y2=1),
            tag("path", d=weight, fill=_BRASS),
            box(0, top, length, height, fill=_EDGE),
            _edges(f"v{height}", [(x + 0.5, top) for x in range(1, int(length), 2)]),
            box(0, top, length, height - top, fill="url(#light)"),
        ]
        if self.behind_cut is not None:
            thick = max(2, height / 14)
            parts.append(box(length * (1 - self.behind_cut), 0, thick, height, fill=self.cut_card))
        return "".join(parts)


@dataclass(frozen=True)
class EmptyTray:
    """Clear walls that are `wall` thick, on a wooden base."""

    wood: str
    wall: int

    def svg(self, width: int, height: int) -> str:
        floor, glass = height - BASE, {"fill": "#ffffff38", "stroke": "#ffffff60"}
        walls = (
            box(x + 0.5, 0.5, self.wall - 1, floor, 1, **glass) for x in (0, width - self.wall)
        )
        return (
            box(self.wall, 2, width - 2 * self.wall, floor, fill="#00000038")
            + "".join(walls)
            + box(0, floor, width, BASE, 1, fill=self.wood, stroke=shade(self.wood, 1))
        )


@dataclass(frozen=True)
class Discards:
    """Cards lying flat. The top one's back takes the first `top` pixels."""

    ink: str
    paper: str
    top: int

    def svg(self, width: int, height: int) -> str:
        card = back(self.ink, self.paper, is_small=True)
        return (
            gradient("light", "#0003", "#0000", "#0000", "#0004")
            + box(0, self.top, width, height, fill=_EDGE)
            + _edges(f"h{width}", [(0, y + 0.5) for y in range(self.top + 1, height, 2)])
            + box(0, self.top, width, height, fill="url(#light)")
            + moved(f"matrix(0 {self.top / WIDTH} {width / HEIGHT} 0 0 0)", card)
        )


def _edges(line: str, starts: list[tuple[float, float]]) -> str:
    path = "".join(f"M{x} {y}{line}" for x, y in starts)
    return tag("path", d=path, stroke=_GAP, stroke_width=0.6)

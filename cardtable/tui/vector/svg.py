"""Writes SVG elements, and reads the art that is kept as files."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent

_SHADOW_STROKES = 5


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    pairs = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


@cache
def art(name: str) -> str:
    return (FOLDER / "svg" / f"{name}.svg").read_text(encoding="utf-8")


def box(x: float, y: float, width: float, height: float, radius: float = 0, **paint: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def moved(transform: str, *children: str, **paint: object) -> str:
    return tag("g", *children, transform=transform, **paint)


def gradient(name: str, *colours: str, kind: str = "linear", **geometry: object) -> str:
    """Evenly through `colours`. A shape takes it as `url(#name)`."""
    last = len(colours) - 1
    stops = (tag("stop", offset=at / last, stop_color=each) for at, each in enumerate(colours))
    return tag(f"{kind}Gradient", *stops, id=name, **geometry)


def shade(colour: str, light: float) -> str:
    """Under more light or less, where -1 gives black. Even black has a little sheen."""
    channels = (each + (each + 16) * light for each in bytes.fromhex(colour[1:7]))
    return "#" + bytes(min(255, max(0, round(each))) for each in channels).hex()


def is_pale(colour: str) -> bool:
    return sum(bytes.fromhex(colour[1:7])) > 3 * 128


def shadow(shape: str, reach: float, *, depth: float) -> str:
    """Faint strokes, one over another: as soft as a blur, and far quicker to draw."""
    widths = (2 * reach * step / _SHADOW_STROKES for step in range(1, _SHADOW_STROKES + 1))
    strokes = (tag("g", shape, stroke_width=width) for width in widths)
    paint = {"fill": "none", "stroke": "#000", "stroke_linejoin": "round"}
    return tag("g", *strokes, stroke_opacity=depth / _SHADOW_STROKES, **paint)

"""Sets words in the table's own capitals, since no font can be counted on."""

import math
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from cardtable.tui.vector.svg import art, tag

_CAP_HEIGHT = 100


class _Glyph(NamedTuple):
    outline: str
    width: int
    kerning: dict[str, int]


_SPACE = _Glyph("", 48, {})


def width_of(words: str, spacing: float = 0.0) -> float:
    """In cap heights, as is `spacing`, the extra room between characters."""
    return _set(words, spacing)[1] / _CAP_HEIGHT


def straight(words: str, height: float) -> str:
    """Centred on 0,0."""
    placed, width = _set(words, 0.0)
    paths = (_drawn(glyph, f"translate({x - width / 2:g})") for glyph, x in placed)
    return tag("g", *paths, fill="currentColor", transform=f"scale({height / _CAP_HEIGHT:g})")


def curved(words: str, height: float, radius: float, spacing: float) -> str:
    """Along the bottom of a circle whose centre is at 0,-radius, with their middle at 0,0."""
    placed, width = _set(words, spacing)
    scale = height / _CAP_HEIGHT
    turns = ((glyph, math.degrees((width / 2 - x) * scale / radius)) for glyph, x in placed)
    paths = (_drawn(glyph, f"rotate({turn:g} 0 {-radius / scale:g})") for glyph, turn in turns)
    return tag("g", *paths, fill="currentColor", transform=f"scale({scale:g})")


def _set(words: str, spacing: float) -> tuple[list[tuple[_Glyph, float]], float]:
    """Each glyph with the x of its middle, and the width of them all."""
    placed: list[tuple[_Glyph, float]] = []
    width = 0.0
    for character in words.upper():
        if placed:
            width += placed[-1][0].kerning.get(character, 0) + spacing * _CAP_HEIGHT
        glyph = _glyphs().get(character, _SPACE)
        placed.append((glyph, width + glyph.width / 2))
        width += glyph.width
    return [(glyph, x) for glyph, x in placed if glyph.outline], width


def _drawn(glyph: _Glyph, move: str) -> str:
    centred = f"translate({-glyph.width / 2:g} {-_CAP_HEIGHT / 2:g})"
    return tag("path", d=glyph.outline, transform=f"{move} {centred}")


@cache
def _glyphs() -> dict[str, _Glyph]:
    return {
        path.attrib["data-character"]: _Glyph(
            " ".join(path.attrib["d"].split()),
            int(path.attrib["data-width"]),
            {pair[0]: int(pair[1:]) for pair in path.get("data-kerning", "").split()},
        )
        for path in ElementTree.fromstring(art("letters"))
    }

"""Portraits for the court cards and the joker."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink, Paint
from cardtable.tui.art.portraits import DRAWINGS, PAINTINGS, SITTERS

# With this many rows a portrait has two heads, as a printed one has.
_TWO_HEADS = 10

# `S` is the suit's own colour and `.` is the card.
_PIXEL_INKS = {
    "g": Ink.CROWN,
    "f": Ink.SKIN,
    "w": Ink.GREY_HAIR,
    "h": Ink.BROWN_HAIR,
    "b": Ink.ROBE,
    "e": Ink.DARK,
    "r": Ink.HEARTS,
}


def draw_portrait(
    face: Canvas, area: Region, who: str, suit: str, ink: Paint, paper: Paint
) -> None:
    """Centre in `area` the largest portrait of `who` that fits it whole."""
    # Sixteen colours have none for skin, and a white face is lost on the grey card.
    if not (face.look.has_blocks and face.look.has_surfaces):
        lines = _largest(DRAWINGS, who, area.width, area.height)
        left = area.x + (area.width - len(lines[0])) // 2
        for y, line in enumerate(lines, area.y + (area.height - len(lines)) // 2):
            face.text(left, y, line.replace("~", " ").replace("%", suit), ink)
        return
    pixels = _largest(PAINTINGS, who, area.width, 2 * area.height)
    if area.height >= _TWO_HEADS:
        half = pixels[: area.height]
        pixels = half + [row[::-1] for row in reversed(half)]
    inks = _PIXEL_INKS | {"S": ink, ".": paper}
    left = area.x + (area.width - len(pixels[0])) // 2
    first = area.y + (area.height - len(pixels) // 2) // 2
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True), first):
        for x, (top, bottom) in enumerate(zip(upper, lower, strict=True), left):
            face.text(x, y, " " if top == bottom else "▄", inks[bottom], surface=inks[top])


def _largest(sheets: Sequence[str], who: str, width: int, height: int) -> list[str]:
    portraits = (sheet.split()[SITTERS.index(who) :: len(SITTERS)] for sheet in sheets)
    return next(rows for rows in portraits if len(rows[0]) <= width and len(rows) <= height)

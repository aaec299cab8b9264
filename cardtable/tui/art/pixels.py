"""Half blocks as square pixels, two to a cell, laid over whatever a canvas holds."""

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.ink import Ink

EIGHTHS = " ▁▂▃▄▅▆▇█"
"""A cell filled from below, by how many eighths."""


def put_pixel(canvas: Canvas, x: int, half_row: int, ink: Ink) -> None:
    """`half_row` 0 is the top half of the first row. The cell's other half keeps its colour."""
    y, is_lower = divmod(half_row, 2)
    if not (0 <= x < canvas.width and 0 <= y < canvas.height):
        return
    char, (drawn, surface, _) = canvas.chars[y][x], canvas.pens[y][x]
    ours, theirs = "▄▀" if is_lower else "▀▄"
    other = drawn if char in (theirs, "█") else surface
    # The other half goes behind, as the terminal's own background can only be a background.
    canvas.text(x, y, ours, ink, surface=other)

"""The shoe and the discard tray, seen from the side, and the shuffle that refills the shoe."""

import math
from functools import lru_cache

from textual.geometry import Region

from cardtable.tui.art.canvas import EIGHTHS, Canvas, put_pixel
from cardtable.tui.art.colours import Ink, Paint
from cardtable.tui.art.look import Look
from cardtable.tui.art.riffle import riffle_pixels

TRAY_WIDTH = 6
_FROM_LEFT = " ▏▎▍▌▋▊▉█"


def draw_shoe(canvas: Canvas, width: int, left: float, before_cut: float) -> None:
    """At the left. The figures are shares of all the cards: in it, and before its cut card."""
    slots = width - 1 - canvas.height
    if slots > 0:
        eighths = math.ceil(left * slots * 8)
        cut = min((eighths - 1) // 8, int(before_cut * slots)) if before_cut else None
        canvas.paste(0, 0, _shoe(width, canvas.height, eighths, cut, canvas.look, canvas.surface))


@lru_cache(maxsize=128)
def _shoe(
    width: int, rows: int, eighths: int, before_cut: int | None, look: Look, felt: Paint
) -> Canvas:
    """The cards stand on edge and move up to the sloping mouth, which is at the right."""
    shoe, mouth = Canvas(width, rows, look, felt), width - rows
    cut = None if before_cut is None else mouth - 1 - before_cut
    if look.has_blocks:
        _draw_cards(shoe, mouth, eighths, cut)
        _draw_box(shoe, mouth, eighths > 0)
        return shoe
    for y in range(rows):
        empty = "_" if y == rows - 1 else " "
        cards = ("│" * math.ceil(eighths / 8)).rjust(mouth - 1, empty)
        shoe.text(0, y, f"[{cards}{empty * y}\\")
        if cut is not None:
            shoe.text(cut, y, "█", Ink.CUT_CARD)
    return shoe


def _draw_cards(shoe: Canvas, mouth: int, eighths: int, cut: int | None) -> None:
    whole, part = divmod(eighths, 8)
    shoe.fill(Region(0, 0, mouth, shoe.height), Ink.PANEL)
    for y in range(shoe.height):
        shoe.text(mouth - whole, y, "│" * whole, Ink.CARD_EDGE, surface=Ink.CARD)
        if part and shoe.look.has_surfaces:
            shoe.text(mouth - whole - 1, y, _FROM_LEFT[8 - part], Ink.PANEL, surface=Ink.CARD)
        elif part:
            shoe.text(mouth - whole - 1, y, "▐", Ink.CARD)
        if cut is not None:
            shoe.text(cut, y, "█", Ink.CUT_CARD)


def _draw_box(shoe: Canvas, mouth: int, has_cards: bool) -> None:
    """The back, the base, and the slope on which the next card shows."""
    is_tall = shoe.height > 2
    floor = 2 * shoe.height - 1 - is_tall
    for down in range(2 * shoe.height):
        front = mouth + down // 2
        for x in range(front + 1) if down >= floor else (0, *range(mouth, front + 1)):
            is_card = has_cards and down < floor and x >= mouth
            put_pixel(shoe, x, down, Ink.BACK if is_card else Ink.SHOE)
    if is_tall:
        shoe.text(1, shoe.height - 1, "─" * (shoe.width - 2), Ink.CROWN, surface=Ink.SHOE)


def draw_tray(
    canvas: Canvas, x: int, y: int, rows: int, full: float, width: int = TRAY_WIDTH
) -> None:
    """`full` is the share of the cards that lie in it."""
    eighths = max(full > 0, round(full * 8 * rows))
    canvas.paste(x, y, _tray(rows, width, eighths, canvas.look, canvas.surface))


@lru_cache(maxsize=64)
def _tray(rows: int, width: int, eighths: int, look: Look, felt: Paint) -> Canvas:
    tray, inside = Canvas(width, rows, look, felt), width - 2
    tray.fill(Region(1, 0, inside, rows), Ink.PANEL)
    for up in range(rows):
        row, depth = rows - 1 - up, max(0, min(8, eighths - 8 * up))
        tray.text(0, row, "▕", Ink.SOFT)
        tray.text(1 + inside, row, "▏", Ink.SOFT)
        if depth and not look.has_blocks:
            tray.text(1, row, ("≡" if depth > 4 else "▁") * inside)
        elif depth == 8:
            tray.text(1, row, "─" * inside, Ink.CARD_EDGE, surface=Ink.CARD)
        elif depth:
            tray.text(1, row, EIGHTHS[depth] * inside, Ink.CARD)
        elif up == 0:
            tray.text(1, row, "▁" * inside, Ink.SOFT)
    return tray


def draw_riffle(canvas: Canvas, area: Region, progress: float) -> None:
    """The pack is cut in two, riffled together and squared, as `progress` goes from 0 to 1."""
    if canvas.look.has_blocks:
        for (x, up), ink in riffle_pixels(area.width, 2 * area.height, progress).items():
            put_pixel(canvas, area.x + x, 2 * area.bottom - 1 - up, ink)
        return
    for (x, up), ink in riffle_pixels(area.width, area.height, progress).items():
        mark = "▒" if ink in (Ink.BACK, Ink.BACK_PATTERN) else "─"
        canvas.text(area.x + x, area.bottom - 1 - up, mark)

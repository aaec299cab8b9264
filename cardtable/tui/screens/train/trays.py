"""Draws a discard tray from the side, with one deck beside it for scale."""

from textual.geometry import Region

from cardtable.common.text import plural
from cardtable.deck import DECK_SIZE
from cardtable.training.tray import Tray
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.pixels import EIGHTHS

_SCALE_WIDTH = 2
_MOST_ROWS_A_DECK = 12


def paint_tray(canvas: Canvas, area: Region, tray: Tray, marked: bool) -> None:
    """The tray holds the whole shoe. Once `marked`, a scale of decks stands beside it."""
    rows = area.height - 2
    rows = min(rows // tray.decks, _MOST_ROWS_A_DECK) * tray.decks or rows
    width = min(area.width - 2 - _SCALE_WIDTH, 19)
    with_deck = area.width >= 2 * 11 + 6
    if with_deck:
        width = min((area.width - 6) // 2, 19)
    across = width + 2 + _SCALE_WIDTH + with_deck * (width + 2)
    top = area.y + (area.height - rows - 2) // 2
    inside = Region(area.x + (area.width - across) // 2 + _SCALE_WIDTH + 1, top, width, rows)
    per_card = rows / (tray.decks * DECK_SIZE)

    canvas.fill(inside, Ink.PANEL)
    for y in inside.line_range:
        canvas.text(inside.x - 1, y, "│", Ink.SOFT)
        canvas.text(inside.right, y, "│", Ink.SOFT)
    canvas.text(inside.x - 1, inside.bottom, f"╰{'─' * width}╯", Ink.SOFT)
    _paint_stack(canvas, inside, tray.discards * per_card)
    canvas.centred(inside.bottom + 1, [Span("Discards", Ink.SOFT)], inside.grow((0, 1, 0, 1)))
    for decks in range(1, tray.decks + 1) if marked else (tray.decks,):
        y = inside.bottom - max(1, round(decks * DECK_SIZE * per_card))
        canvas.text(inside.x - 1 - _SCALE_WIDTH, y, f"{decks}▔", Ink.GOLD if marked else Ink.SOFT)
    if with_deck and tray.decks > 1:
        beside = inside.translate((width + 3, 0))
        _paint_stack(canvas, beside, DECK_SIZE * per_card)
        canvas.text(beside.x, beside.bottom, "─" * width, Ink.LINE)
        canvas.centred(beside.bottom + 1, [Span(plural(1, "deck"), Ink.SOFT)], beside)


def _paint_stack(canvas: Canvas, place: Region, rows: float) -> None:
    whole, eighths = divmod(round(rows * 8), 8)
    for y in range(place.bottom - whole, place.bottom):
        canvas.text(place.x, y, "═" * place.width, Ink.CARD_EDGE, surface=Ink.CARD)
    if eighths:
        canvas.text(place.x, place.bottom - whole - 1, EIGHTHS[eighths] * place.width, Ink.CARD)

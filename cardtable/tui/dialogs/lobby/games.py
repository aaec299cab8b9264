"""The lobby's four games, side by side like a hand of cards."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from textual.geometry import Region
from textual.message import Message

from cardtable.cards.notation import SUIT_SYMBOLS
from cardtable.game.side import Kind
from cardtable.tui.art.canvas import Canvas, Span, pill
from cardtable.tui.art.ink import SUIT_INKS, Ink
from cardtable.tui.widgets.canvas_widget import CanvasWidget

Offered = Kind | None
"""A side game, or None for ordinary play."""

NAMES: dict[Offered, str] = {
    None: "Play",
    Kind.LEARN: "Learn",
    Kind.DAILY: "Daily shoe",
    Kind.LADDER: "Ladder",
}


class GameRow(CanvasWidget):
    """With room, each game has a tile, and a `status` under its name."""

    SURFACE = Ink.PANEL

    @dataclass
    class Clicked(Message):
        game: Offered

    chosen: Offered = None

    def __init__(self, statuses: Mapping[Offered, str]) -> None:
        super().__init__()
        self._statuses = statuses

    def paint(self, canvas: Canvas) -> None:
        step, x = (canvas.width + 1) // len(NAMES), 0
        for place, (game, name) in enumerate(NAMES.items()):
            click = partial(self.post_message, self.Clicked(game))
            if canvas.height == 1:
                is_chosen = game is self.chosen
                span = pill(name) if is_chosen else Span(f" {name} ", Ink.SOFT)
                x = canvas.line(x, 0, [span._replace(on_click=click)])
            else:
                tile = Region(place * step, 0, step - 1, canvas.height)
                self._paint_tile(canvas, tile, game, place)
                canvas.clickable(tile, click)

    def _paint_tile(self, canvas: Canvas, tile: Region, game: Offered, suit: int) -> None:
        is_chosen = game is self.chosen
        if is_chosen:
            _paint_card(canvas, tile)
        else:
            canvas.frame(tile)
        mark, words = (SUIT_INKS[suit], Ink.DARK) if is_chosen else (Ink.GOLD, Ink.TEXT)
        inside = tile.shrink((0, 1, 0, 1))
        # In ASCII a suit is a letter, which would read as a key to press.
        pip = Span("" if canvas.look.ascii else f"{SUIT_SYMBOLS[suit]} ", mark)
        canvas.centred(1, [pip, Span(NAMES[game], words, bold=True)], inside)
        lines = textwrap.wrap(
            self._statuses[game], inside.width, max_lines=tile.height - 3, placeholder="…"
        )
        for y, text in enumerate(lines, 2):
            canvas.centred(y, [Span(text, Ink.DARK if is_chosen else Ink.SOFT)], inside)


def _paint_card(canvas: Canvas, tile: Region) -> None:
    """Its edges fall where a frame's lines would."""
    canvas.fill(tile.shrink((1, 0, 1, 0)), Ink.CARD)
    if canvas.look.has_pictures:
        canvas.text(tile.x, tile.y, "▄" * tile.width, Ink.CARD)
        canvas.text(tile.x, tile.bottom - 1, "▀" * tile.width, Ink.CARD)

"""Picks out one card among many."""

from textual.geometry import Region

from cardtable.deck import Card
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.faces import card_span
from cardtable.tui.art.ink import Ink


def invert_line_card(canvas: Canvas, place: Region, card: Card) -> None:
    """A one-line card has no room for a pointer, so it turns light on dark."""
    canvas.line(place.x, place.y, [card_span(card, Ink.WELL)._replace(ink=Ink.GOLD)])

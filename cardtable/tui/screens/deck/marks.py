"""Picks out one card among many."""

from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.sprites import Sprite


def marked(sprite: Sprite) -> Sprite:
    """A one-line card has no room for a pointer, so it turns light on dark."""
    return sprite._replace(paper=Ink.WELL if sprite.size is CardSize.LINE else Ink.MARKED_CARD)

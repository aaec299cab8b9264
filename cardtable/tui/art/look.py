"""Turns inks and symbols into what this terminal, with these settings, can show."""

import unicodedata
from dataclasses import astuple
from enum import Enum, auto
from functools import cached_property, lru_cache

from rich.style import Style

from cardtable.common.frozen import frozen
from cardtable.store.settings import ThemeName
from cardtable.tui.art.colours import (
    FOR_256_COLOURS,
    FOUR_COLOURS,
    FOUR_TERMINAL_COLOURS,
    THEMES,
    Colours,
)
from cardtable.tui.art.ink import BRIGHT_FILLS, Ink

Pen = tuple[Ink, Ink, bool]
"""Foreground, background, and whether it is bold."""

_ASCII_FOR = {
    **dict(zip("♥♦♠♣", "hdsc", strict=True)),
    **dict.fromkeys("─–—−┄·", "-"),
    **dict.fromkeys("│┃▏▕┤├", "|"),
    **dict.fromkeys("╭╮╰╯┌┐└┘┬┴┼", "+"),
    **dict.fromkeys("▸▶→›", ">"),
    **dict.fromkeys("◂◀←‹", "<"),
    **dict.fromkeys("▲▴↑", "^"),
    **dict.fromkeys("▼▾↓", "v"),
    **dict.fromkeys("◆●•★✓", "*"),
    **dict.fromkeys("█▇▆▅▓", "#"),
    **dict.fromkeys("▄▃▀▒≡━▌", "="),
    **dict.fromkeys("▂▁", "_"),
    **dict.fromkeys("…░", "."),
    "▔": "-",
    "═": "=",
    "○": "o",
    "×": "x",
    "✗": "x",
    "÷": "/",
    "≥": ">",
    "≤": "<",
    "’": "'",
    "“": '"',
    "”": '"',
}
# With no colour, red suits are the hollow ones.
_HOLLOW_SUITS = str.maketrans("♥♦", "♡♢")
# As a theme names it, and as a style sheet does.
_ANSI_BLACK = ("black", "color(0)")


class Depth(Enum):
    """How many colours the terminal has."""

    NONE = auto()
    SIXTEEN = auto()
    PALETTE = auto()
    FULL = auto()


@frozen
class Look:
    """The colours and symbols to draw with. `restyled` holds what a style sheet has changed."""

    theme: ThemeName = ThemeName.FELT
    four_colour: bool = False
    ascii: bool = False
    depth: Depth = Depth.FULL
    restyled: tuple[tuple[Ink, str], ...] = ()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Every cache of pictures is keyed by a look, many times a frame."""
        return hash(astuple(self))

    @property
    def has_surfaces(self) -> bool:
        """False when felt, panels and wells are all the terminal's own background."""
        return self.theme is not ThemeName.TERMINAL and self.depth in (Depth.PALETTE, Depth.FULL)

    @property
    def has_pictures(self) -> bool:
        """Whether coloured half blocks can be used as pixels."""
        return not self.ascii and self.depth is not Depth.NONE

    @cached_property
    def colours(self) -> Colours:
        if not self.has_surfaces:
            suits = FOUR_TERMINAL_COLOURS if self.four_colour else {}
            return THEMES[ThemeName.TERMINAL] | suits | dict(self.restyled)
        suits = FOUR_COLOURS if self.four_colour else {}
        nearer = FOR_256_COLOURS.get(self.theme, {}) if self.depth is Depth.PALETTE else {}
        return THEMES[self.theme] | nearer | suits | dict(self.restyled)

    @cached_property
    def _styles(self) -> dict[Pen, Style]:
        return {}

    def style(self, pen: Pen) -> Style:
        if (style := self._styles.get(pen)) is None:
            style = self._styles[pen] = self._new_style(*pen)
        return style

    def glyphs(self, text: str) -> str:
        if text.isascii():
            return text
        if self.ascii:
            return "".join(map(_ascii_for, text))
        return text.translate(_HOLLOW_SUITS) if self.depth is Depth.NONE else text

    def _new_style(self, ink: Ink, surface: Ink, bold: bool) -> Style:
        underline = surface is Ink.WELL and not self.has_surfaces
        if self.depth is Depth.NONE:
            # Only the index of a marked card: every row underlined would be stripes.
            underline = underline or (bold and surface is Ink.MARKED_CARD)
            filled = surface in BRIGHT_FILLS or surface is Ink.BLACK_CLAY
            return Style(bold=bold, reverse=filled, underline=underline)
        # Sixteen-colour terminals show bold black as grey.
        bold = bold and self.colours[ink] not in _ANSI_BLACK
        colour, background = self.colours[ink], self.colours[surface]
        return Style(color=colour, bgcolor=background, bold=bold, underline=underline)


@lru_cache(maxsize=512)
def _ascii_for(char: str) -> str:
    """Always as wide as `char`, so that nothing shifts."""
    if char in _ASCII_FOR:
        return _ASCII_FOR[char]
    if unicodedata.east_asian_width(char) in "WF":
        return "??"
    bare = unicodedata.normalize("NFKD", char)[0]
    return bare if bare.isascii() else "?"

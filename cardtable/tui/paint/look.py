"""Turns inks and symbols into what this terminal, with these settings, can show."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache

from rich.cells import cell_len
from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.style import Style

from cardtable.store.settings import ThemeName
from cardtable.tui.paint import themes
from cardtable.tui.paint.ink import BRIGHT_FILLS, Ink

Pen = tuple[Ink, Ink, bool]
"""Foreground, background, and whether it is bold."""

_ASCII_FOR = {
    **dict(zip("♥♦♠♣", "hdsc", strict=True)),
    **dict.fromkeys("─━–—−┄·", "-"),
    **dict.fromkeys("│┃▏▕┤├", "|"),
    **dict.fromkeys("╭╮╰╯┌┐└┘┬┴┼", "+"),
    **dict.fromkeys("▸▶→›", ">"),
    **dict.fromkeys("◂◀←‹", "<"),
    **dict.fromkeys("▲▴↑", "^"),
    **dict.fromkeys("▼▾↓", "v"),
    **dict.fromkeys("◆●•★✓", "*"),
    **dict.fromkeys("█▇▆▅▓", "#"),
    **dict.fromkeys("▄▃▀▒≡", "="),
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
_SHADE = ColorTriplet(0, 0, 0)


class Depth(Enum):
    """How many colours the terminal has."""

    NONE = auto()
    SIXTEEN = auto()
    PALETTE = auto()
    FULL = auto()


@dataclass(frozen=True)
class Look:
    """`shaded` darkens a room while a dialog is open over it."""

    theme: ThemeName = ThemeName.FELT
    four_colour: bool = False
    ascii: bool = False
    depth: Depth = Depth.FULL
    shaded: bool = False

    @property
    def has_surfaces(self) -> bool:
        """False when felt, panels and wells are all the terminal's own background."""
        return self.theme is not ThemeName.TERMINAL and self.depth in (Depth.PALETTE, Depth.FULL)

    @property
    def has_pictures(self) -> bool:
        """Whether coloured half blocks can be used as pixels."""
        return not self.ascii and self.depth is not Depth.NONE

    @cached_property
    def colours(self) -> themes.Theme:
        if not self.has_surfaces:
            suits = themes.FOUR_TERMINAL_COLOURS if self.four_colour else {}
            return themes.THEMES[ThemeName.TERMINAL] | suits
        suits = themes.FOUR_COLOURS if self.four_colour else {}
        nearer = themes.FOR_256_COLOURS.get(self.theme, {}) if self.depth is Depth.PALETTE else {}
        return themes.THEMES[self.theme] | nearer | suits

    @cached_property
    def _styles(self) -> dict[Pen, Style]:
        return {}

    def style(self, pen: Pen) -> Style:
        if (style := self._styles.get(pen)) is None:
            style = self._styles[pen] = self._new_style(*pen)
        return style

    def glyphs(self, text: str) -> str:
        if self.shaded and not self.has_surfaces:
            # With no colour to darken, scraps of the room would read as part of the dialog.
            return " " * cell_len(text)
        if text.isascii():
            return text
        if self.ascii:
            return "".join(map(_ascii_for, text))
        return text.translate(_HOLLOW_SUITS) if self.depth is Depth.NONE else text

    def _new_style(self, ink: Ink, surface: Ink, bold: bool) -> Style:
        if self.shaded and not self.has_surfaces:
            return Style()
        underline = surface is Ink.WELL and not self.has_surfaces
        if self.depth is Depth.NONE:
            underline = underline or surface is Ink.MARKED_CARD
            return Style(bold=bold, reverse=surface in BRIGHT_FILLS, underline=underline)
        # Sixteen-colour terminals show bold black as grey.
        bold = bold and self.colours[ink] != "black"
        colour, background = self._colour(ink), self._colour(surface)
        return Style(color=colour, bgcolor=background, bold=bold, underline=underline)

    def _colour(self, ink: Ink) -> Color:
        colour = Color.parse(self.colours[ink])
        if self.shaded and colour.triplet:
            return Color.from_triplet(blend_rgb(colour.triplet, _SHADE, 0.4))
        return colour


@lru_cache(maxsize=512)
def _ascii_for(char: str) -> str:
    """Always as wide as `char`, so that nothing shifts."""
    if char in _ASCII_FOR:
        return _ASCII_FOR[char]
    if unicodedata.east_asian_width(char) in "WF":
        return "??"
    bare = unicodedata.normalize("NFKD", char)[0]
    return bare if bare.isascii() else "?"

"""What this terminal, with these settings, can show: as styles, symbols and a Textual theme."""

import unicodedata
from dataclasses import astuple, dataclass, field
from enum import Enum, auto
from functools import cached_property, lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from cardtable.settings import ThemeName
from cardtable.tui.art.colours import (
    BRIGHT_FILLS,
    DARK_ROOMS_OF_256,
    FOR_256_COLOURS,
    FOUR_COLOURS,
    FOUR_TERMINAL_COLOURS,
    PICTURE_THEMES,
    PICTURED_INKS,
    THEMES,
    Colours,
    Ink,
    Paint,
)

Pen = tuple[Paint, Paint, bool]
"""Foreground, background, and whether it is bold."""

VEIL = Color(0, 0, 0, 0.4)
"""What a dialog draws over the screen behind it."""

_ASCII_FOR = {
    **dict(zip("♥♦♠♣", "hdsc", strict=True)),
    **dict.fromkeys("─–—−┄·", "-"),
    **dict.fromkeys("│┃▏▕┤├", "|"),
    **dict.fromkeys("╭╮╰╯┌┐└┘┬┴┼", "+"),
    **dict.fromkeys("▸▶→›", ">"),
    **dict.fromkeys("◂◀←‹", "<"),
    **dict.fromkeys("▲▴↑", "^"),
    **dict.fromkeys("▼▾↓", "v"),
    **dict.fromkeys("◆●•★", "*"),
    "✓": "+",
    **dict.fromkeys("█▇▆▅▓", "#"),
    **dict.fromkeys("▄▃▀▒≡━▌╸", "="),
    **dict.fromkeys("▂▁", "_"),
    **dict.fromkeys("…░", "."),
    "▔": "-",
    "═": "=",
    "○": "o",
    "¢": "c",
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
# Black, red, blue and magenta. Many terminals show them paler when bold, and so faint on a card.
_DARK_OF_SIXTEEN = (0, 1, 4, 5)


class Depth(Enum):
    """How many colours the terminal has."""

    NONE = auto()
    SIXTEEN = auto()
    PALETTE = auto()
    FULL = auto()


@dataclass(frozen=True)
class Look:
    """The colours and symbols to draw with."""

    theme: ThemeName = ThemeName.FELT
    four_colour: bool = False
    ascii: bool = False
    depth: Depth = Depth.FULL
    has_pictures: bool = False

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Every cache of paintings is keyed by a look, many times a frame."""
        return hash(astuple(self))

    @property
    def has_surfaces(self) -> bool:
        """False when felt, panels and wells are all one colour, or have none."""
        return self.theme is not ThemeName.TERMINAL and self.depth in (Depth.PALETTE, Depth.FULL)

    @property
    def has_blocks(self) -> bool:
        """Whether coloured half blocks can be used as pixels."""
        return not self.ascii and self.depth is not Depth.NONE

    @cached_property
    def colours(self) -> Colours:
        if not self.has_surfaces:
            suits = FOUR_TERMINAL_COLOURS if self.four_colour else {}
            pictured = PICTURED_INKS if self.has_pictures else ()
            exact = {ink: self.picture_colours[ink] for ink in pictured}
            if pictured and self.depth is Depth.PALETTE:
                exact |= DARK_ROOMS_OF_256
            return THEMES[ThemeName.TERMINAL] | suits | exact
        suits = FOUR_COLOURS if self.four_colour else {}
        nearer = FOR_256_COLOURS.get(self.theme, {}) if self.depth is Depth.PALETTE else {}
        return THEMES[self.theme] | nearer | suits

    @cached_property
    def picture_colours(self) -> Colours:
        """Each as #rrggbb."""
        return PICTURE_THEMES[self.theme] | (FOUR_COLOURS if self.four_colour else {})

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

    def _new_style(self, ink: Paint, surface: Paint, bold: bool) -> Style:
        underline = surface is Ink.WELL and not self.has_surfaces
        if self.depth is Depth.NONE:
            # Only the index of a marked card: every row underlined would be stripes.
            underline = underline or (bold and surface is Ink.MARKED_CARD)
            return Style(bold=bold, reverse=_is_filled(surface), underline=underline)
        colour, background = self._colour_of(ink), self._colour_of(surface)
        bold = bold and colour.number not in _DARK_OF_SIXTEEN
        return Style(color=colour, bgcolor=background, bold=bold, underline=underline)

    def _colour_of(self, paint: Paint) -> RichColor:
        return RichColor.parse(self.colours[paint]) if isinstance(paint, Ink) else paint.rich_color


def _is_filled(surface: Paint) -> bool:
    if isinstance(surface, Ink):
        return surface in BRIGHT_FILLS or surface is Ink.BLACK_CLAY
    return surface.brightness > 1 / 2


@lru_cache(maxsize=512)
def _ascii_for(char: str) -> str:
    """Always as wide as `char`, so that nothing shifts."""
    if char in _ASCII_FOR:
        return _ASCII_FOR[char]
    if unicodedata.east_asian_width(char) in "WF":
        return "??"
    bare = unicodedata.normalize("NFKD", char)[0]
    return bare if bare.isascii() else "?"


@dataclass
class _TableTheme(Theme):
    look: Look = field(default_factory=Look)


def theme_of(look: Look) -> Theme:
    """Each ink is one of its variables."""
    colours = {
        ink: name if name.startswith("#") else f"ansi_{name}" for ink, name in look.colours.items()
    }
    variables = {ink.variable[1:]: colours[ink] for ink in Ink}
    # For dark text on a bright fill. In a terminal's own colours, bold black is grey.
    button, chosen = ("bold", "none") if look.has_surfaces else ("not bold", "not bold")
    has_half_rows = look.has_surfaces and look.has_blocks
    # Of 256 colours, the veiled felt may be a panel's, and pictures would show through that.
    has_veil = look.has_surfaces and (look.depth is Depth.FULL or not look.has_pictures)
    variables |= {
        # With no colour to darken, scraps of the screen would read as part of a dialog.
        "behind-dialog": VEIL.css if has_veil else colours[Ink.FELT],
        "band-edge": "inner" if has_half_rows else "solid",
        "band-edge-colour": colours[Ink.PANEL if has_half_rows else Ink.LINE],
        "well-text-style": "bold" if look.has_surfaces else "bold underline",
        "button-text-style": "bold reverse" if look.depth is Depth.NONE else button,
        "chosen-text-style": "reverse" if look.depth is Depth.NONE else chosen,
    }
    extras = {"four-colour": look.four_colour, "ascii": look.ascii, "pictures": look.has_pictures}
    return _TableTheme(
        name="-".join([look.theme, *(name for name, is_on in extras.items() if is_on)]),
        primary=colours[Ink.HIGHLIGHT],
        foreground=colours[Ink.TEXT],
        background=colours[Ink.FELT],
        surface=colours[Ink.PANEL],
        panel=colours[Ink.PANEL],
        dark=look.theme is not ThemeName.PAPER,
        ansi=not look.has_surfaces,
        variables=BUILTIN_THEMES["ansi-dark"].variables | variables,
        look=look,
    )


def look_of(theme: Theme) -> Look:
    assert isinstance(theme, _TableTheme)
    return theme.look


class GlyphFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__(enabled=not look.has_blocks)
        self._look = look

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        glyphs = self._look.glyphs
        return [Segment(glyphs(text), style, control) for text, style, control in segments]

"""Colours by what they are for, and what each looks like in each theme."""

from enum import IntEnum, auto

from textual.color import Color

from cardtable.settings import ThemeName


class Ink(IntEnum):
    # Surfaces.
    FELT = auto()
    PANEL = auto()
    WELL = auto()
    RAIL = auto()
    # The felts of the Ladder's rooms.
    BACK_ROOM = auto()
    SALOON = auto()
    RIVERBOAT = auto()
    MAYFAIR = auto()
    PENTHOUSE = auto()
    # Text on any of those surfaces.
    TEXT = auto()
    SOFT = auto()
    GOLD = auto()
    GOOD = auto()
    BAD = auto()
    # Lines and marks that carry no words.
    LINE = auto()
    # Bright fills, each of which carries DARK text.
    HIGHLIGHT = auto()
    WHITE_CHIP = auto()
    RED_CHIP = auto()
    GREEN_CHIP = auto()
    BLUE_CHIP = auto()
    PURPLE_CHIP = auto()
    DARK = auto()
    # A lit cell among bright ones. With no colour it is the only one left unfilled.
    LIT_CELL = auto()
    # The chips that are bet, and the spots on their edges.
    WHITE_CLAY = auto()
    RED_CLAY = auto()
    GREEN_CLAY = auto()
    BLACK_CLAY = auto()
    PURPLE_CLAY = auto()
    ORANGE_CLAY = auto()
    BROWN_CLAY = auto()
    BLUE_CLAY = auto()
    PINK_CLAY = auto()
    YELLOW_CLAY = auto()
    LIGHT_SPOT = auto()
    DARK_SPOT = auto()
    COIN = auto()
    # The shoe and the discard tray.
    SHOE = auto()
    CUT_CARD = auto()
    # Cards.
    CARD = auto()
    SPENT_CARD = auto()
    MARKED_CARD = auto()
    CARD_EDGE = auto()
    HEARTS = auto()
    DIAMONDS = auto()
    SPADES = auto()
    CLUBS = auto()
    BACK = auto()
    BACK_PATTERN = auto()
    # Court cards.
    SKIN = auto()
    CROWN = auto()
    GREY_HAIR = auto()
    BROWN_HAIR = auto()
    ROBE = auto()

    @property
    def variable(self) -> str:
        """Its name in a style sheet or a `Content`: `Ink.SPENT_CARD` is `$ink-spent-card`."""
        return f"$ink-{self.name.lower().replace('_', '-')}"


Paint = Ink | Color
"""One of the theme's inks, or a colour from a widget's style."""


ROOM_FELTS = (Ink.BACK_ROOM, Ink.SALOON, Ink.RIVERBOAT, Ink.MAYFAIR, Ink.PENTHOUSE)
FELTS = (Ink.FELT, *ROOM_FELTS)
SUIT_INKS = (Ink.HEARTS, Ink.DIAMONDS, Ink.SPADES, Ink.CLUBS)
CHIP_INKS = (Ink.WHITE_CHIP, Ink.RED_CHIP, Ink.GREEN_CHIP, Ink.BLUE_CHIP, Ink.PURPLE_CHIP)
# From $1 to $500,000.
CLAY_INKS = (
    Ink.WHITE_CLAY,
    Ink.RED_CLAY,
    Ink.GREEN_CLAY,
    Ink.BLACK_CLAY,
    Ink.PURPLE_CLAY,
    Ink.ORANGE_CLAY,
    Ink.BROWN_CLAY,
    Ink.BLUE_CLAY,
    Ink.PINK_CLAY,
    Ink.YELLOW_CLAY,
)
BRIGHT_FILLS = frozenset(
    {Ink.HIGHLIGHT, Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD, Ink.COIN, *CHIP_INKS, *CLAY_INKS}
) - {Ink.BLACK_CLAY}


def money_ink(net: float) -> Ink:
    if net == 0:
        return Ink.TEXT
    return Ink.GOOD if net > 0 else Ink.BAD


Colours = dict[Ink, str]


def _rooms(*felts: str) -> Colours:
    """Drab, oxblood, river blue, navy and plum, as near as each theme allows."""
    return dict(zip(ROOM_FELTS, felts, strict=True))


# No surface is a likely background for a terminal, since kitty shows pictures through that.
_FELT: Colours = {
    Ink.FELT: "#0b5a3a",
    Ink.PANEL: "#08301f",
    Ink.WELL: "#03180f",
    Ink.RAIL: "#3d2415",
    **_rooms("#454d2c", "#5c2420", "#0b5068", "#21336e", "#47265c"),
    Ink.TEXT: "#fbf7ec",
    Ink.SOFT: "#a6d3bb",
    Ink.GOLD: "#f5c957",
    Ink.GOOD: "#97f09b",
    Ink.BAD: "#ffb4a8",
    Ink.LINE: "#3f8f6b",
    Ink.HIGHLIGHT: "#f2c14e",
    Ink.LIT_CELL: "#ffdf3d",
    Ink.WHITE_CHIP: "#e9e8e4",
    Ink.RED_CHIP: "#f2857a",
    Ink.GREEN_CHIP: "#72d191",
    Ink.BLUE_CHIP: "#86b7f2",
    Ink.PURPLE_CHIP: "#c6a0ee",
    Ink.DARK: "#1a1a1f",
    Ink.WHITE_CLAY: "#e6e4dc",
    Ink.RED_CLAY: "#f4483f",
    Ink.GREEN_CLAY: "#2fbf5f",
    Ink.BLACK_CLAY: "#17171c",
    Ink.PURPLE_CLAY: "#a86ef0",
    Ink.ORANGE_CLAY: "#ff9420",
    Ink.BROWN_CLAY: "#bf8a5a",
    Ink.BLUE_CLAY: "#4aa8f5",
    Ink.PINK_CLAY: "#ff8fc4",
    Ink.YELLOW_CLAY: "#f5dc3c",
    Ink.LIGHT_SPOT: "#fff4e6",
    Ink.DARK_SPOT: "#3566c4",
    Ink.COIN: "#aeb4bd",
    Ink.SHOE: "#2a170d",
    Ink.CUT_CARD: "#ff5a36",
    Ink.CARD: "#fbf7ec",
    Ink.SPENT_CARD: "#c9d3c6",
    Ink.MARKED_CARD: "#ffe9a3",
    Ink.CARD_EDGE: "#8d8a80",
    Ink.HEARTS: "#b00c24",
    Ink.DIAMONDS: "#b00c24",
    Ink.SPADES: "#1a1a1f",
    Ink.CLUBS: "#1a1a1f",
    Ink.BACK: "#7d1626",
    Ink.BACK_PATTERN: "#e3b04b",
    Ink.SKIN: "#f3c9a0",
    Ink.CROWN: "#dea318",
    Ink.GREY_HAIR: "#aeb0b8",
    Ink.BROWN_HAIR: "#8a4f22",
    Ink.ROBE: "#2b55a2",
}

_MIDNIGHT: Colours = _FELT | {
    Ink.FELT: "#182136",
    Ink.PANEL: "#0d1220",
    Ink.WELL: "#2c3856",
    Ink.RAIL: "#07090f",
    **_rooms("#24291c", "#351a1c", "#0e2d38", "#191d4d", "#2c1a3d"),
    Ink.SOFT: "#a3b1d0",
    Ink.LINE: "#4c5d88",
    Ink.BAD: "#ff9d92",
    Ink.SPENT_CARD: "#cdd2df",
    Ink.BLACK_CLAY: "#55555e",
    Ink.SHOE: "#6b4a32",
    Ink.BACK: "#27458f",
    Ink.BACK_PATTERN: "#b9c9f2",
}

_PAPER: Colours = _FELT | {
    Ink.FELT: "#c4b794",
    Ink.PANEL: "#f1ebda",
    Ink.WELL: "#fffffe",
    Ink.RAIL: "#e2d5b4",
    **_rooms("#b5bd98", "#dab09c", "#9cc1c6", "#adb9da", "#cbb0d0"),
    Ink.TEXT: "#221d14",
    Ink.SOFT: "#474030",
    Ink.GOLD: "#643700",
    Ink.GOOD: "#094c1d",
    Ink.BAD: "#860d15",
    Ink.LINE: "#7f7355",
    Ink.WHITE_CHIP: "#fffffe",
    Ink.WHITE_CLAY: "#ffffff",
    Ink.ORANGE_CLAY: "#f07c00",
    Ink.YELLOW_CLAY: "#e0b400",
    Ink.COIN: "#868d98",
    Ink.SHOE: "#6b4a32",
    Ink.CARD: "#ffffff",
    Ink.SPENT_CARD: "#e2e4e8",
}

_CONTRAST: Colours = _FELT | {
    Ink.FELT: "#000000",
    Ink.PANEL: "#1c1c1d",
    Ink.WELL: "#3a3a3b",
    Ink.RAIL: "#1c1c1c",
    **_rooms("#141f00", "#2e0000", "#00222b", "#00003d", "#24002e"),
    Ink.TEXT: "#ffffff",
    Ink.SOFT: "#e4e4e4",
    Ink.GOLD: "#ffff00",
    Ink.GOOD: "#5fff5f",
    Ink.BAD: "#ffafaf",
    Ink.LINE: "#bcbcbc",
    Ink.HIGHLIGHT: "#ffff00",
    Ink.DARK: "#000000",
    Ink.BLACK_CLAY: "#585858",
    Ink.SHOE: "#875f00",
    Ink.CARD: "#ffffff",
    Ink.SPENT_CARD: "#dadada",
    Ink.CARD_EDGE: "#000000",
    Ink.HEARTS: "#af0000",
    Ink.DIAMONDS: "#af0000",
    Ink.SPADES: "#000000",
    Ink.CLUBS: "#000000",
    Ink.BACK: "#0000af",
    Ink.BACK_PATTERN: "#ffffff",
}

# On the terminal's black, not its background: none of the sixteen reads on both light and dark.
_TERMINAL: Colours = {
    **dict.fromkeys((*FELTS, Ink.PANEL, Ink.WELL, Ink.RAIL), "black"),
    Ink.TEXT: "bright_white",
    Ink.SOFT: "white",
    Ink.GOLD: "bright_yellow",
    Ink.GOOD: "bright_green",
    **dict.fromkeys((Ink.HIGHLIGHT, Ink.LIT_CELL, Ink.CROWN), "yellow"),
    Ink.GREEN_CHIP: "green",
    **dict.fromkeys((Ink.BAD, Ink.RED_CHIP), "bright_red"),
    **dict.fromkeys((Ink.LINE, Ink.CARD_EDGE, Ink.GREY_HAIR, Ink.BROWN_HAIR), "bright_black"),
    **dict.fromkeys((Ink.CARD, Ink.SPENT_CARD, Ink.WHITE_CHIP), "white"),
    **dict.fromkeys((Ink.SKIN, Ink.BACK_PATTERN), "bright_white"),
    **dict.fromkeys((Ink.HEARTS, Ink.DIAMONDS), "red"),
    **dict.fromkeys((Ink.SPADES, Ink.CLUBS, Ink.DARK), "black"),
    **dict.fromkeys((Ink.BACK, Ink.ROBE), "blue"),
    Ink.MARKED_CARD: "bright_yellow",
    Ink.BLUE_CHIP: "cyan",
    Ink.PURPLE_CHIP: "bright_magenta",
    **dict.fromkeys((Ink.WHITE_CLAY, Ink.COIN), "white"),
    **dict.fromkeys((Ink.RED_CLAY, Ink.CUT_CARD), "bright_red"),
    **dict.fromkeys((Ink.BLACK_CLAY, Ink.SHOE), "bright_black"),
    Ink.GREEN_CLAY: "green",
    Ink.PURPLE_CLAY: "magenta",
    Ink.ORANGE_CLAY: "yellow",
    Ink.BROWN_CLAY: "cyan",
    Ink.BLUE_CLAY: "bright_blue",
    Ink.PINK_CLAY: "bright_magenta",
    Ink.YELLOW_CLAY: "bright_yellow",
    Ink.LIGHT_SPOT: "bright_white",
    Ink.DARK_SPOT: "blue",
}

THEMES: dict[ThemeName, Colours] = {
    ThemeName.FELT: _FELT,
    ThemeName.MIDNIGHT: _MIDNIGHT,
    ThemeName.PAPER: _PAPER,
    ThemeName.CONTRAST: _CONTRAST,
    ThemeName.TERMINAL: _TERMINAL,
}

DARK_ROOMS_OF_256 = _rooms("#444444", "#5f0000", "#005f5f", "#00005f", "#5f005f")
# The nearest of 256 colours would turn the felt teal and merge the dark surfaces.
FOR_256_COLOURS: dict[ThemeName, Colours] = {
    ThemeName.FELT: {
        **DARK_ROOMS_OF_256,
        Ink.FELT: "#005f00",
        Ink.PANEL: "#1c1c1c",
        Ink.WELL: "#000000",
        Ink.RAIL: "#303030",
        Ink.BAD: "#ffd7af",
        Ink.LINE: "#5f875f",
        Ink.HIGHLIGHT: "#ffd75f",
        Ink.BLACK_CLAY: "#121212",
        Ink.SHOE: "#262626",
        Ink.SPENT_CARD: "#dadada",
    },
    ThemeName.MIDNIGHT: {
        **_rooms("#303030", "#5f0000", "#00005f", "#1c1c1c", "#5f005f"),
        Ink.FELT: "#262626",
        Ink.PANEL: "#121212",
        Ink.WELL: "#3a3a3a",
        Ink.RAIL: "#080808",
        Ink.BLACK_CLAY: "#626262",
        Ink.SHOE: "#875f5f",
    },
    ThemeName.PAPER: {
        **_rooms("#87d787", "#ffafaf", "#87d7af", "#5fd7d7", "#ffafd7"),
        Ink.FELT: "#cccccc",
        Ink.PANEL: "#ffffd7",
        Ink.RAIL: "#d7d7af",
        Ink.SPENT_CARD: "#f5f5f5",
        Ink.MARKED_CARD: "#ffffaf",
        Ink.GOLD: "#5f0000",
        Ink.GOOD: "#005f00",
        Ink.TEXT: "#1c1c1c",
        Ink.SOFT: "#444444",
    },
    ThemeName.CONTRAST: _rooms("#303030", "#5f0000", "#00005f", "#262626", "#5f005f"),
}

# Pictures cannot be drawn in the terminal's colours, and show only through a felt that is not one.
_PICTURES_IN_TERMINAL: Colours = _FELT | {
    **{room: _MIDNIGHT[room] for room in ROOM_FELTS},
    Ink.FELT: "#1d2024",
    Ink.PANEL: "#000000",
    Ink.RAIL: "#2c2c30",
    Ink.SOFT: "#c0c0c0",
    Ink.LINE: "#6c6c6c",
    Ink.BLACK_CLAY: "#45454d",
    Ink.SHOE: "#6b4a32",
}
# Unlit, midnight's rail would be lost in the dark.
PICTURE_THEMES = THEMES | {
    ThemeName.MIDNIGHT: _MIDNIGHT | {Ink.RAIL: "#2e211c"},
    ThemeName.TERMINAL: _PICTURES_IN_TERMINAL,
}
PICTURED_INKS = (
    *(*FELTS, Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD),
    *(*SUIT_INKS, Ink.BACK, Ink.BACK_PATTERN),
)
"""Those that reach a picture by way of a style sheet."""

FOUR_COLOURS: Colours = {Ink.DIAMONDS: "#0a2fc0", Ink.CLUBS: "#065f27"}
# A terminal's green is too faint on a card.
FOUR_TERMINAL_COLOURS: Colours = {Ink.DIAMONDS: "blue", Ink.CLUBS: "magenta"}

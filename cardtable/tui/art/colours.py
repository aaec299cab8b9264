"""The colour of every ink in every theme."""

from cardtable.store.settings import ThemeName
from cardtable.tui.art.ink import Ink

Colours = dict[Ink, str]

_FELT: Colours = {
    Ink.FELT: "#0b5a3a",
    Ink.PANEL: "#08301f",
    Ink.WELL: "#03180f",
    Ink.RAIL: "#3d2415",
    Ink.TEXT: "#fbf7ec",
    Ink.SOFT: "#a6d3bb",
    Ink.GOLD: "#f5c957",
    Ink.GOOD: "#97f09b",
    Ink.BAD: "#ffb4a8",
    Ink.LINE: "#3f8f6b",
    Ink.HIGHLIGHT: "#f2c14e",
    Ink.WHITE_CHIP: "#e9e8e4",
    Ink.RED_CHIP: "#f2857a",
    Ink.GREEN_CHIP: "#72d191",
    Ink.BLUE_CHIP: "#86b7f2",
    Ink.PURPLE_CHIP: "#c6a0ee",
    Ink.DARK: "#1a1a1f",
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
    Ink.SOFT: "#a3b1d0",
    Ink.LINE: "#4c5d88",
    Ink.BAD: "#ff9d92",
    Ink.SPENT_CARD: "#cdd2df",
    Ink.BACK: "#27458f",
    Ink.BACK_PATTERN: "#b9c9f2",
}

_PAPER: Colours = _FELT | {
    Ink.FELT: "#d9d0b8",
    Ink.PANEL: "#f1ebda",
    Ink.WELL: "#ffffff",
    Ink.RAIL: "#d0b98d",
    Ink.TEXT: "#221d14",
    Ink.SOFT: "#4d4635",
    Ink.GOLD: "#6b3c00",
    Ink.GOOD: "#0b5220",
    Ink.BAD: "#8f1018",
    Ink.LINE: "#968a6b",
    Ink.WHITE_CHIP: "#ffffff",
    Ink.CARD: "#ffffff",
    Ink.SPENT_CARD: "#e9e6de",
}

_CONTRAST: Colours = _FELT | {
    Ink.FELT: "#000000",
    Ink.PANEL: "#1c1c1c",
    Ink.WELL: "#3a3a3a",
    Ink.RAIL: "#1c1c1c",
    Ink.TEXT: "#ffffff",
    Ink.SOFT: "#e4e4e4",
    Ink.GOLD: "#ffff00",
    Ink.GOOD: "#5fff5f",
    Ink.BAD: "#ffafaf",
    Ink.LINE: "#bcbcbc",
    Ink.HIGHLIGHT: "#ffff00",
    Ink.DARK: "#000000",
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

_TERMINAL: Colours = {
    **dict.fromkeys((Ink.FELT, Ink.PANEL, Ink.WELL, Ink.RAIL, Ink.TEXT, Ink.SOFT), "default"),
    **dict.fromkeys((Ink.GOLD, Ink.HIGHLIGHT, Ink.CROWN), "yellow"),
    **dict.fromkeys((Ink.GOOD, Ink.GREEN_CHIP), "green"),
    **dict.fromkeys((Ink.BAD, Ink.RED_CHIP), "bright_red"),
    **dict.fromkeys((Ink.LINE, Ink.CARD_EDGE, Ink.GREY_HAIR, Ink.BROWN_HAIR), "bright_black"),
    # The terminal's "white" is a light grey, which shows on a white background too.
    **dict.fromkeys((Ink.CARD, Ink.SPENT_CARD, Ink.WHITE_CHIP), "white"),
    **dict.fromkeys((Ink.SKIN, Ink.BACK_PATTERN), "bright_white"),
    **dict.fromkeys((Ink.HEARTS, Ink.DIAMONDS), "red"),
    **dict.fromkeys((Ink.SPADES, Ink.CLUBS, Ink.DARK), "black"),
    **dict.fromkeys((Ink.BACK, Ink.ROBE), "blue"),
    Ink.MARKED_CARD: "bright_yellow",
    Ink.BLUE_CHIP: "cyan",
    Ink.PURPLE_CHIP: "bright_magenta",
}

THEMES: dict[ThemeName, Colours] = {
    ThemeName.FELT: _FELT,
    ThemeName.MIDNIGHT: _MIDNIGHT,
    ThemeName.PAPER: _PAPER,
    ThemeName.CONTRAST: _CONTRAST,
    ThemeName.TERMINAL: _TERMINAL,
}

# The nearest of 256 colours would turn the felt teal and merge the dark surfaces.
FOR_256_COLOURS: dict[ThemeName, Colours] = {
    ThemeName.FELT: {
        Ink.FELT: "#005f00",
        Ink.PANEL: "#1c1c1c",
        Ink.WELL: "#000000",
        Ink.RAIL: "#303030",
        Ink.BAD: "#ffd7af",
        Ink.LINE: "#5f875f",
        Ink.HIGHLIGHT: "#ffd75f",
        Ink.SPENT_CARD: "#dadada",
    },
    ThemeName.MIDNIGHT: {
        Ink.FELT: "#262626",
        Ink.PANEL: "#121212",
        Ink.WELL: "#3a3a3a",
        Ink.RAIL: "#080808",
    },
    ThemeName.PAPER: {
        Ink.FELT: "#d7d7af",
        Ink.PANEL: "#ffffd7",
        Ink.RAIL: "#d0d0d0",
        Ink.GOLD: "#5f0000",
        Ink.TEXT: "#1c1c1c",
        Ink.SOFT: "#444444",
    },
}

FOUR_COLOURS: Colours = {Ink.DIAMONDS: "#0a2fc0", Ink.CLUBS: "#065f27"}
# A terminal's green is too faint on a card.
FOUR_TERMINAL_COLOURS: Colours = {Ink.DIAMONDS: "blue", Ink.CLUBS: "magenta"}

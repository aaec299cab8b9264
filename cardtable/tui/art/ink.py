"""Colours by what they are for. A theme says what each one looks like."""

from enum import IntEnum, auto


class Ink(IntEnum):
    # Surfaces.
    FELT = auto()
    PANEL = auto()
    WELL = auto()
    RAIL = auto()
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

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
BRIGHT_FILLS = frozenset({Ink.HIGHLIGHT, Ink.CARD, Ink.SPENT_CARD, Ink.MARKED_CARD, *CHIP_INKS})


def money_ink(net: float) -> Ink:
    if net == 0:
        return Ink.TEXT
    return Ink.GOOD if net > 0 else Ink.BAD

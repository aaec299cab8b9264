"""The one card renderer: a cached picture of any card, at any size."""

from enum import Enum
from functools import lru_cache

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN, FaceDown
from cardtable.cards.notation import SUIT_SYMBOLS, rank_label
from cardtable.deck import Card, is_joker, is_red, rank_of, suit_of
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.courts import draw_portrait
from cardtable.tui.art.ink import SUIT_INKS, Ink
from cardtable.tui.art.look import Look
from cardtable.tui.art.pips import draw_ace, draw_pips

Drawn = Card | FaceDown


class CardSize(Enum):
    LINE = (3, 1)
    SMALL = (5, 3)
    STANDARD = (7, 5)
    MEDIUM = (11, 7)
    LARGE = (13, 9)
    GRAND = (19, 13)

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height


SIZES = (CardSize.GRAND, CardSize.LARGE, CardSize.MEDIUM, CardSize.STANDARD, CardSize.SMALL)
"""Those that look like a card, from the largest down."""

_COURT_EMBLEMS = {"J": "♞", "Q": "♛", "K": "♚"}
_LEAST_PICTURE = 5


def ink_of(card: Card) -> Ink:
    if is_joker(card):
        return Ink.HEARTS if is_red(card) else Ink.SPADES
    return SUIT_INKS[suit_of(card)]


def index_of(card: Card) -> tuple[str, str]:
    """The two marks in a card's corner. A joker's letter tells red from black without colour."""
    if is_joker(card):
        return "★", "R" if is_red(card) else "B"
    return rank_label(card), SUIT_SYMBOLS[suit_of(card)]


def card_text(card: Card) -> str:
    return "".join(index_of(card))


def card_span(card: Drawn, paper: Ink = Ink.CARD, width: int = 3) -> Span:
    """A one-line card, such as `K♠`, for use within a line of text."""
    if card is FACE_DOWN:
        return Span("▒" * width, Ink.BACK_PATTERN, False, Ink.BACK)
    return Span(card_text(card).rjust(width), ink_of(card), True, paper)


@lru_cache(maxsize=512)
def face_of(
    card: Drawn, size: CardSize, look: Look, paper: Ink = Ink.CARD, showing: int | None = None
) -> Canvas:
    """A card's picture, which is shared between callers: paste it, never draw on it.

    When only the first `showing` columns will be seen, the picture is made to fit within them.
    """
    face = Canvas(size.width, size.height, look, Ink.BACK if card is FACE_DOWN else paper)
    showing = showing or size.width
    if size is CardSize.LINE:
        face.line(0, 0, [card_span(card, paper)])
    elif card is FACE_DOWN:
        _draw_back(face)
    else:
        if size.height > CardSize.STANDARD.height:
            _draw_picture(face, card, paper, showing)
        elif size is CardSize.STANDARD:
            face.text(3, 2, _emblem_of(card, look), ink_of(card))
        _draw_corners(face, card, size, showing)
    return face


def _emblem_of(card: Card, look: Look) -> str:
    rank, suit = index_of(card)
    if is_joker(card):
        return rank
    return suit if look.ascii else _COURT_EMBLEMS.get(rank, suit)


def _draw_corners(face: Canvas, card: Card, size: CardSize, showing: int) -> None:
    rank, suit = index_of(card)
    ink = ink_of(card)
    # A covered card has no far corner: half of a 10 would read as a 1.
    is_whole = showing >= size.width
    if size.height > CardSize.STANDARD.height:
        # On one row, so that the corner's suit is never counted among the pips.
        face.text(1, 0, rank + suit, ink, bold=True)
        if is_whole:
            face.right(face.width - 1, face.height - 1, [Span(rank + suit, ink, True)])
        return
    face.text(1, 0, rank, ink, bold=True)
    face.text(1, 1, suit, ink)
    if size is CardSize.SMALL:
        face.text(face.width - 2, 2, rank if is_joker(card) else suit, ink)
    elif is_whole:
        face.text(face.width - 1 - len(rank), face.height - 1, rank, ink, bold=True)


def _draw_picture(face: Canvas, card: Card, paper: Ink, showing: int) -> None:
    rank, suit = index_of(card)
    ink = ink_of(card)
    # Pictures are an odd number of columns wide, so an even space gives up its right margin.
    area = Region(1, 1, showing - 1 - showing % 2, face.height - 2)
    if area.width < _LEAST_PICTURE:
        face.text(showing // 2, face.height // 2, _emblem_of(card, face.look), ink)
    elif is_joker(card) or rank in _COURT_EMBLEMS:
        if showing == CardSize.GRAND.width:
            border = Ink.CROWN if face.look.has_surfaces else ink
            face.frame(Region(3, 0, showing - 6, face.height), border)
        draw_portrait(face, area, "joker" if is_joker(card) else rank, suit, ink, paper)
    elif rank == "A":
        draw_ace(face, area, suit_of(card))
    else:
        draw_pips(face, area, rank_of(card) + 1, suit_of(card))


def _draw_back(face: Canvas) -> None:
    face.frame(face.region, Ink.BACK_PATTERN)
    for y in range(1, face.height - 1):
        lattice = "".join("◆" if (x + y) % 2 == 0 else "·" for x in range(1, face.width - 1))
        face.text(1, y, lattice, Ink.BACK_PATTERN)

"""The one card renderer: a cached painting of any card, at any size."""

from enum import Enum
from functools import lru_cache

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN, FaceDown
from cardtable.cards.notation import SUIT_SYMBOLS, rank_label
from cardtable.deck import Card, is_joker, is_red, rank_of, suit_of
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import SUIT_INKS, Ink, Paint
from cardtable.tui.art.courts import draw_portrait
from cardtable.tui.art.look import Depth, Look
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
_LEAST_FACE = _LEAST_ART = 5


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


@lru_cache(maxsize=1024)
def face(
    card: Drawn,
    size: CardSize,
    showing: int,
    look: Look,
    ink: Paint,
    paper: Paint,
    is_marked: bool = False,
) -> Canvas:
    """A card's painting, made to fit the columns that are `showing`. Paste it; never draw on it."""
    canvas = Canvas(showing, size.height, look, paper)
    if size is CardSize.LINE:
        text = "▒" * showing if card is FACE_DOWN else card_text(card).rjust(showing)
        # With no colour, that paper is underlined.
        surface = Ink.MARKED_CARD if is_marked and look.depth is Depth.NONE else None
        canvas.text(0, 0, text, ink, bold=card is not FACE_DOWN, surface=surface)
    elif card is FACE_DOWN:
        _draw_back(canvas, ink)
    else:
        # One card would otherwise run into the next.
        for y in range(size.height):
            canvas.text(0, y, "▏", Ink.CARD_EDGE)
        if is_marked and look.depth is Depth.NONE:
            canvas.text(1, size.height - 1, "═" * showing)
        if showing < _LEAST_FACE:
            _draw_sliver(canvas, card, ink)
        else:
            _draw_middle(canvas, card, size, ink, paper)
            _draw_corners(canvas, card, size, ink)
    return canvas


def _emblem_of(card: Card, look: Look) -> str:
    rank, suit = index_of(card)
    if is_joker(card):
        return rank
    return suit if look.ascii else _COURT_EMBLEMS.get(rank, suit)


def _draw_sliver(canvas: Canvas, card: Card, ink: Paint) -> None:
    rank, suit = index_of(card)
    if canvas.width >= len(rank):
        canvas.text(min(1, canvas.width - len(rank)), 0, rank, ink, bold=True)
        canvas.text(1, 1, suit, ink)


def _draw_corners(canvas: Canvas, card: Card, size: CardSize, ink: Paint) -> None:
    rank, suit = index_of(card)
    # On one row where there are pips, so that the corner's suit is never counted among them.
    corner = rank + suit if size.height > CardSize.STANDARD.height else rank
    canvas.text(1, 0, corner, ink, bold=True)
    if corner == rank:
        canvas.text(1, 1, suit, ink)
    if size is CardSize.SMALL:
        canvas.text(size.width - 2, 2, rank if is_joker(card) else suit, ink)
    elif canvas.width == size.width:
        # A covered card has no far corner: half of a 10 would read as a 1.
        canvas.text(size.width - 1 - len(corner), size.height - 1, corner, ink, bold=True)


def _draw_middle(canvas: Canvas, card: Card, size: CardSize, ink: Paint, paper: Paint) -> None:
    if size is CardSize.SMALL:
        return
    (rank, suit), showing = index_of(card), canvas.width
    # The art is an odd number of columns wide, so an even space gives up its right margin.
    area = Region(1, 1, showing - 1 - showing % 2, size.height - 2)
    if size is CardSize.STANDARD or area.width < _LEAST_ART:
        x = size.width // 2 if size is CardSize.STANDARD else showing // 2
        canvas.text(x, size.height // 2, _emblem_of(card, canvas.look), ink)
    elif is_joker(card) or rank in _COURT_EMBLEMS:
        if showing == CardSize.GRAND.width:
            border = Ink.CROWN if canvas.look.has_surfaces else ink
            canvas.frame(Region(3, 0, showing - 6, size.height), border)
        draw_portrait(canvas, area, "joker" if is_joker(card) else rank, suit, ink, paper)
    elif rank == "A":
        draw_ace(canvas, area, suit_of(card), ink)
    else:
        draw_pips(canvas, area, rank_of(card) + 1, suit_of(card), ink)


def _draw_back(canvas: Canvas, ink: Paint) -> None:
    canvas.frame(canvas.region, ink)
    for y in range(1, canvas.height - 1):
        lattice = "".join("◆" if (x + y) % 2 == 0 else "·" for x in range(1, canvas.width - 1))
        canvas.text(1, y, lattice, ink)

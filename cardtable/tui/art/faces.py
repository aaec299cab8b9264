"""The one card renderer: a cached picture of any card, at any size."""

from enum import Enum
from functools import lru_cache

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN, FaceDown
from cardtable.cards.notation import SUIT_SYMBOLS, rank_label
from cardtable.deck import Card, is_joker, is_red, rank_of, suit_of
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.courts import PORTRAIT_WIDTH, draw_portrait
from cardtable.tui.art.ink import SUIT_INKS, Ink
from cardtable.tui.art.look import Look

Drawn = Card | FaceDown


class CardSize(Enum):
    LINE = (3, 1)
    SMALL = (5, 3)
    STANDARD = (7, 5)
    LARGE = (13, 9)
    GRAND = (19, 13)

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height


# For each number, the rows (0 to 6) with a pip at both sides, and those with one in the middle.
_PIP_ROWS = {
    1: ((), (3,)),
    2: ((), (0, 6)),
    3: ((), (0, 3, 6)),
    4: ((0, 6), ()),
    5: ((0, 6), (3,)),
    6: ((0, 3, 6), ()),
    7: ((0, 3, 6), (1,)),
    8: ((0, 3, 6), (1, 5)),
    9: ((0, 2, 4, 6), (3,)),
    10: ((0, 2, 4, 6), (1, 5)),
}
_GRAND_ROWS = (2, 3, 5, 6, 7, 9, 10)
_COURT_EMBLEMS = {"J": "♞", "Q": "♛", "K": "♚"}
_ACES = (
    " .##...##. ####.#### ######### ######### .#######. ..#####.. ...###... ....#.... .........",
    " ....#.... ...###... ..#####.. .#######. ######### .#######. ..#####.. ...###... ....#....",
    " ....#.... ...###... ..#####.. .#######. ######### ######### .##.#.##. ....#.... ...###...",
    " ...###... ..#####.. ...###... .#..#..#. ###.#.### ######### .##.#.##. ....#.... ...###...",
)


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
def face_of(card: Drawn, size: CardSize, look: Look, paper: Ink = Ink.CARD) -> Canvas:
    """Shared between callers: paste it, never draw on it."""
    face = Canvas(size.width, size.height, look, Ink.BACK if card is FACE_DOWN else paper)
    if size is CardSize.LINE:
        face.line(0, 0, [card_span(card, paper)])
    elif card is FACE_DOWN:
        _draw_back(face)
    else:
        if size.width > PORTRAIT_WIDTH:
            _draw_picture(face, card, paper)
        elif size is CardSize.STANDARD:
            rank, suit = index_of(card)
            emblem = suit if look.ascii else _COURT_EMBLEMS.get(rank, suit)
            face.text(3, 2, rank if is_joker(card) else emblem, ink_of(card))
        _draw_corners(face, card, size)
    return face


def _draw_corners(face: Canvas, card: Card, size: CardSize) -> None:
    rank, suit = index_of(card)
    ink = ink_of(card)
    if size is CardSize.LARGE:
        # On one row, so that the corner's suit is never counted among the pips.
        face.text(1, 0, rank + suit, ink, bold=True)
        face.right(face.width - 1, face.height - 1, [Span(rank + suit, ink, True)])
        return
    face.text(1, 0, rank, ink, bold=True)
    face.text(1, 1, suit, ink)
    if size is CardSize.SMALL:
        face.text(face.width - 2, 2, rank if is_joker(card) else suit, ink)
        return
    if size is CardSize.GRAND:
        face.text(face.width - 2, face.height - 2, suit, ink)
    face.text(face.width - 1 - len(rank), face.height - 1, rank, ink, bold=True)


def _draw_picture(face: Canvas, card: Card, paper: Ink) -> None:
    rank, suit = index_of(card)
    ink, middle = ink_of(card), face.width // 2
    grand = face.height == CardSize.GRAND.height
    if is_joker(card) or rank in _COURT_EMBLEMS:
        if grand:
            face.frame(Region(3, 0, face.width - 6, face.height), Ink.CROWN)
        draw_portrait(face, "joker" if is_joker(card) else rank, suit, ink, paper)
    elif rank == "A" and not face.look.ascii:
        _draw_ace(face, suit_of(card), ink)
    else:
        rows = _GRAND_ROWS if grand else range(1, 8)
        reach = 4 if grand else 2
        sides, centre = _PIP_ROWS[rank_of(card) + 1]
        for row in sides:
            face.text(middle - reach, rows[row], suit, ink)
            face.text(middle + reach, rows[row], suit, ink)
        for row in centre:
            face.text(middle, rows[row], suit, ink)


def _draw_ace(face: Canvas, suit: int, ink: Ink) -> None:
    """One great pip, in half blocks."""
    pixels = [*_ACES[suit].split(), "." * PORTRAIT_WIDTH]
    blocks = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
    top = (face.height - len(pixels) // 2) // 2
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True), top):
        row = "".join(blocks[above + below] for above, below in zip(upper, lower, strict=True))
        face.text((face.width - PORTRAIT_WIDTH) // 2, y, row, ink)


def _draw_back(face: Canvas) -> None:
    face.frame(face.region, Ink.BACK_PATTERN)
    for y in range(1, face.height - 1):
        lattice = "".join("◆" if (x + y) % 2 == 0 else "·" for x in range(1, face.width - 1))
        face.text(1, y, lattice, Ink.BACK_PATTERN)

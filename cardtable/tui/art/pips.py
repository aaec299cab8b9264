"""The suit marks in the middle of a card: as many as its number, as large as there is room for."""

from functools import cache
from itertools import combinations

from textual.geometry import Region

from cardtable.cards.notation import SUIT_SYMBOLS
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Paint

# For each number, how far down (in twelfths) there is a pip at both sides, and one in the middle.
_PLACES = {
    2: ((), (0, 12)),
    3: ((), (0, 6, 12)),
    4: ((0, 12), ()),
    5: ((0, 12), (6,)),
    6: ((0, 6, 12), ()),
    7: ((0, 6, 12), (3,)),
    8: ((0, 6, 12), (3, 9)),
    9: ((0, 4, 8, 12), (6,)),
    10: ((0, 4, 8, 12), (2, 10)),
}

# Hearts, diamonds, spades and clubs, side by side. One letter is one half-block pixel.
_ACES = (
    """
    ..###...###.. ......#...... ......#...... .....###.....
    .#####.#####. .....###..... .....###..... ....#####....
    ############# ....#####.... ....#####.... ...#######...
    ############# ....#####.... ...#######... ...#######...
    ############# ...#######... ..#########.. ....#####....
    ############# ..#########.. .###########. ..##.###.##..
    .###########. .###########. ############# .####.#.####.
    .###########. .###########. ############# #############
    ..#########.. ..#########.. ############# #############
    ...#######... ...#######... ############# .####.#.####.
    ....#####.... ....#####.... .####.#.####. ..##..#..##..
    .....###..... ....#####.... ......#...... ......#......
    ......#...... .....###..... .....###..... .....###.....
    ............. ......#...... ....#####.... ....#####....
    """,
    """
    .##...##. ....#.... ....#.... ...###...
    ####.#### ...###... ...###... ..#####..
    ######### ..#####.. ..#####.. ..#####..
    ######### .#######. .#######. ...###...
    ######### ######### ######### .##.#.##.
    .#######. .#######. ######### #########
    ..#####.. ..#####.. ######### #########
    ...###... ...###... .##.#.##. .##.#.##.
    ....#.... ....#.... ....#.... ....#....
    ......... ......... ...###... ...###...
    """,
    """
    .##.##. ...#... ...#... ..###..
    ####### ..###.. ..###.. ..###..
    ####### .#####. .#####. ...#...
    ####### ####### ####### ##.#.##
    .#####. .#####. ####### #######
    ..###.. ..###.. ##.#.## ##.#.##
    ...#... ...#... ...#... ...#...
    ....... ....... ..###.. ..###..
    """,
)
_PIP = """
    .#.#. ..#.. ..#.. .###.
    ##### .###. .###. .###.
    ##### ##### ##### #####
    .###. .###. ##### ##.##
    ..#.. ..#.. ..#.. ..#..
"""
_SQUAT_PIP = """
    ##.## ..#.. ..#.. .###.
    ##### .###. .###. #.#.#
    .###. .###. ##### #####
    ..#.. ..#.. ..#.. ..#..
"""
_PIP_WIDTH = 5
# Only the largest card has room for block pips on every number, and so for a deck that matches.
_BLOCK_PIP_ROWS = 11
_PIXELS_TO_LOWEST_PIP = 18

Pixels = set[tuple[int, int]]


def draw_pips(face: Canvas, area: Region, count: int, suit: int, ink: Paint) -> None:
    """In half blocks if every pip then stands clear of the others, else as characters."""
    if not face.look.ascii and (suits := _block_pips(area, count)):
        _draw_pixels(face, set().union(*suits[suit]), ink)
        return
    middle, reach = area.x + area.width // 2, max(2, (area.width + 1) // 4)
    for side, down in _places(count):
        y = area.y + round(down * (area.height - 1) / 12)
        face.text(middle + side * reach, y, SUIT_SYMBOLS[suit], ink)


def draw_ace(face: Canvas, area: Region, suit: int, ink: Paint) -> None:
    """One great pip, or a character where so few pixels would make only a blot."""
    shapes = (_shape(sheet, suit) for sheet in _ACES)
    rows = next((s for s in shapes if len(s[0]) <= area.width and len(s) <= 2 * area.height), None)
    if rows is None:
        x, y = area.x + area.width // 2, area.y + area.height // 2
        face.text(x, y, SUIT_SYMBOLS[suit], ink)
        return
    left = area.x + (area.width - len(rows[0])) // 2
    top = 2 * area.y + area.height - len(rows) // 2
    _draw_pixels(face, _pixels(rows, left, top), ink)


def _places(count: int) -> list[tuple[int, int]]:
    """Each pip's side (-1, 0 or 1), and how far down it is."""
    sides, middle = _PLACES[count]
    return [(side, down) for side in (-1, 1) for down in sides] + [(0, down) for down in middle]


@cache
def _block_pips(area: Region, count: int) -> list[list[Pixels]] | None:
    """The pips of each suit. They must fit in all four, so that cards of one rank look alike."""
    for sheet in (_PIP, _SQUAT_PIP) if area.height == _BLOCK_PIP_ROWS else ():
        suits = [_spread(area, count, _shape(sheet, suit)) for suit in range(len(SUIT_SYMBOLS))]
        if not any(_touch(*pair) for pips in suits for pair in combinations(pips, 2)):
            return suits
    return None


def _spread(area: Region, count: int, shape: list[str]) -> list[Pixels]:
    margin = (area.width - _PIP_WIDTH) // 2
    left, reach = area.x + margin, min(_PIP_WIDTH, margin)
    return [
        _pixels(shape, left + side * reach, 2 * area.y + round(down * _PIXELS_TO_LOWEST_PIP / 12))
        for side, down in _places(count)
    ]


def _shape(sheet: str, suit: int) -> list[str]:
    return [row for row in sheet.split()[suit :: len(SUIT_SYMBOLS)] if "#" in row]


def _pixels(rows: list[str], left: int, top: int) -> Pixels:
    return {
        (x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row, left) if dot == "#"
    }


def _touch(one: Pixels, other: Pixels) -> bool:
    return any({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & other for x, y in one)


def _draw_pixels(face: Canvas, pixels: Pixels, ink: Paint) -> None:
    blocks = ' ".#' if face.look.ascii else " ▀▄█"
    for x, row in {(x, y // 2) for x, y in pixels}:
        block = blocks[((x, 2 * row) in pixels) + 2 * ((x, 2 * row + 1) in pixels)]
        face.text(x, row, block, ink)

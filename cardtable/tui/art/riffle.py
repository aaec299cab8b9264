"""Where every card of a pack is during a riffle, seen from the front and a little above."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.tui.art.colours import Ink

PixelInks = dict[tuple[int, int], Ink]
"""Colours by column and by height above the bottom of the area."""

_TALLEST = 22
# When each part of the shuffle starts and ends.
_PART, _SET_DOWN, _BEND = (0.0, 0.16), (0.14, 0.22), (0.22, 0.32)
_FALL, _SQUARE = (0.32, 0.78), (0.8, 0.98)


class _Pack(NamedTuple):
    cards: int
    length: int
    depth: int


class _Card(NamedTuple):
    """How far right of the middle it is, and the heights of its two ends."""

    shift: int
    left: float
    right: float


def riffle_pixels(width: int, height: int, progress: float) -> PixelInks:
    """The pack in an area of so many pixels, as `progress` goes from 0 to 1."""
    pack = _pack_for(width, min(height, _TALLEST))
    floor = max(0, height - _TALLEST) // 2
    pixels: PixelInks = {}
    for card in _cards(pack, progress):
        start = (width - pack.length) // 2 + card.shift
        low, high = sorted((card.left, card.right))
        for along in range(pack.length):
            reach = along / (pack.length - 1)
            rise = (reach if card.right > card.left else 1 - reach) ** 2
            level = floor + round(low + (high - low) * rise)
            for back in range(pack.depth):
                pixels[start + along, level + back] = _ink_at(pack, round(low), along, back)
    return {(x, up): ink for (x, up), ink in pixels.items() if 0 <= x < width and up < height}


def _pack_for(width: int, height: int) -> _Pack:
    cards = max(2, min(height - 1, height // 2 + 1) // 2 * 2)
    depth = max(min(2, height - cards), height - cards - 1, 1)
    length = max(3, min((width - 3) // 2, max(11, 2 * depth + 3)))
    return _Pack(cards, length - 1 + length % 2, depth)


def _cards(pack: _Pack, progress: float) -> Iterator[_Card]:
    """From the bottom up. The lower half of the pack goes left, and its cards fall first."""
    half, apart = pack.cards // 2, pack.length // 2 + 1
    if progress < _BEND[0]:
        shift = round(apart * _eased(progress, *_PART))
        drop = round(half * _eased(progress, *_SET_DOWN))
        yield from (_Card(-shift, level, level) for level in range(half))
        yield from (_Card(shift, level - drop, level - drop) for level in range(half, pack.cards))
        return
    fallen = pack.cards * max(0.0, min(1.0, (progress - _FALL[0]) / (_FALL[1] - _FALL[0])))
    squared = _eased(progress, *_SQUARE)
    bend = (half + 1 - fallen // 2) * _eased(progress, *_BEND)
    for number in range(pack.cards):
        # The cards still held ride up on those that have fallen.
        held, fall = number // 2 + fallen // 2, _eased(fallen, number, number + 1)
        outer = number if number < fallen else held
        inner = outer + (held + bend - outer) * (1 - fall)
        shift = round((apart - 3 * fall) * (1 - squared))
        yield _Card(shift, inner, outer) if number % 2 else _Card(-shift, outer, inner)


def _eased(moment: float, start: float, end: float) -> float:
    share = max(0.0, min(1.0, (moment - start) / (end - start)))
    return share * share * (3 - 2 * share)


def _ink_at(pack: _Pack, level: int, along: int, back: int) -> Ink:
    """A card's near edge, and behind it the back, with a border if there is room."""
    if back == 0:
        return Ink.CARD if level % 2 else Ink.SPENT_CARD
    margin = min(along, pack.length - 1 - along, back, pack.depth - 1 - back)
    if pack.depth < 5 or margin == 1:
        return Ink.BACK
    if margin == 0:
        return Ink.CARD
    return Ink.BACK_PATTERN if margin == 2 and pack.depth > 6 else Ink.BACK

"""Where each card of the spread lies: four arched fans, as large as the room allows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from textual.geometry import Region, Size

from cardtable.deck import DECK_SIZE, RANKS, Cards
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.fans import Fan, widest_fan
from cardtable.tui.art.sprites import Sprite, fanned
from cardtable.tui.screens.deck import close_up

Item = TypeVar("Item")

ROW = len(RANKS)
_ROWS = DECK_SIZE // ROW
# Any higher, and a card at the end of a fan would drop two rows and touch the fan below.
_HIGHEST_ARCH = 3


class Grid(NamedTuple):
    """`pitch` is the rows from one fan to the next, and `arch` how far a fan's ends drop."""

    fan: Fan
    lengths: tuple[int, ...]
    pitch: int
    arch: int = 0

    @property
    def width(self) -> int:
        return self.fan.width(max(self.lengths))

    @property
    def height(self) -> int:
        return (len(self.lengths) - 1) * self.pitch + self.fan.height + self.arch

    def rows(self, items: Sequence[Item]) -> list[Sequence[Item]]:
        return [items[first:end] for first, end in pairwise(accumulate(self.lengths, initial=0))]


class SpreadLayout(NamedTuple):
    """The chosen card is told of in `close_up`: a panel beside the cards, or a caption below."""

    grid: Grid
    x: int
    y: int
    close_up: Region
    has_panel: bool

    def sprites(self, cards: Cards) -> list[Sprite]:
        fan, lengths, pitch, arch = self.grid
        middle = (max(lengths) - 1) / 2
        return [
            sprite._replace(y=sprite.y + round(arch * (at / middle - 1) ** 2))
            for row, held in enumerate(self.grid.rows(cards))
            for at, sprite in enumerate(fanned(fan, self.x, self.y + row * pitch, held))
        ]


@lru_cache(maxsize=4)
def lay_out_spread(count: int, room: Size) -> SpreadLayout:
    width, height = room
    panel = close_up.panel_width(room.region)
    if panel and (grid := _fans(count, width - panel - 3, height - 1)):
        gap = min(10, (width - grid.width - panel + 1) // 3)
        x = (width - grid.width - gap - panel + 1) // 2
        beside = Region(x + grid.width + gap, 0, panel, height)
        return SpreadLayout(grid, x, (height - grid.height) // 2, beside, has_panel=True)
    grid = _fans(count, width - 2, height - close_up.CAPTION_ROWS) or _lines(count, width)
    y = max(0, height - grid.height - close_up.CAPTION_ROWS) // 2
    # Where rows are short, the caption shares one with the jokers.
    top = min(y + grid.height + 1, height - close_up.CAPTION_ROWS)
    top = max(top, y + grid.height - (len(grid.lengths) - _ROWS) * grid.pitch)
    below = Region(0, top, width, height - top)
    return SpreadLayout(grid, (width - grid.width + 1) // 2, y, below, has_panel=False)


def _fans(count: int, width: int, height: int) -> Grid | None:
    lengths = (ROW,) * (_ROWS - 1) + (ROW + count - DECK_SIZE,)
    # The largest size is kept for the close-up.
    for size in SIZES[1:]:
        most = (width - size.width) // (max(lengths) - 1)
        fan = Fan(size, size.width + 1 if most > size.width else min(most, size.width - 1))
        spare = height - Grid(fan, lengths, size.height + 1).height
        if fan.step > size.width // 2 and spare >= 0:
            # Arches a single row apart would touch at their corners.
            if spare < _ROWS:
                return Grid(fan, lengths, size.height + 1)
            return Grid(fan, lengths, size.height + 2, min(spare - _ROWS + 1, _HIGHEST_ARCH))
    return None


def _lines(count: int, width: int) -> Grid:
    lengths = (ROW,) * _ROWS + ((count - DECK_SIZE,) if count > DECK_SIZE else ())
    return Grid(widest_fan(CardSize.LINE, ROW, width) or Fan(CardSize.LINE, 3), lengths, 2)

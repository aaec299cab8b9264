"""Where each card of a deck being shuffled lies, and the words under them."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtable.deck import RANKS, SUITS, Cards
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.fans import Fan, widest_fan
from cardtable.tui.art.sprites import Sprite, fanned_rows

_FOOT_ROWS = 3


class ShuffleLayout(NamedTuple):
    """A `ruled` table has a row for marks under each row of cards."""

    fan: Fan
    across: int
    ruled: bool
    table: Region
    foot: Region

    def sprites(self, cards: Cards) -> list[Sprite]:
        pitch = self.fan.height + self.ruled
        return fanned_rows(self.fan, self.table.offset, cards, self.across, pitch)


@lru_cache(maxsize=4)
def lay_out_shuffle(count: int, room: Size) -> ShuffleLayout:
    fan, across = _fan_for(count, room)
    rows = -(-count // across)
    ruled = rows * (fan.height + 1) < room.height
    height, width = rows * (fan.height + ruled), fan.width(across)
    foot = min(_FOOT_ROWS, room.height - height)
    free_rows = room.height - height - foot
    table = Region((room.width - width) // 2, (free_rows + 1) // 2, width, height)
    below = Region(table.x, table.bottom + (free_rows > 2), width, foot)
    return ShuffleLayout(fan, across, ruled, table, below)


def _fan_for(count: int, room: Size) -> tuple[Fan, int]:
    rows = len(SUITS)
    across = -(-count // rows)
    for size in SIZES:
        fan = widest_fan(size, across, room.width - 2)
        if fan and rows * (size.height + 1) < room.height - (size is not CardSize.SMALL):
            return fan, across
    fan = widest_fan(CardSize.LINE, len(RANKS), room.width) or Fan(CardSize.LINE, 3)
    return fan, max(1, min(across, fan.holds(room.width)))

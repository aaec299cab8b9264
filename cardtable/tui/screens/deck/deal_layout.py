"""Where each hand of a deal lies: the largest cards that let the whole deal be seen at once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtable.deck import Cards
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.fans import Fan, fans_of
from cardtable.tui.art.sprites import Sprite, fanned_rows

_LEAST_WIDTH = len("Player 10")
_GAP = 4
_TIGHTEST = Fan(CardSize.SMALL, 2)
_FANS_SCROLL_FROM = 12


class Pile(NamedTuple):
    """A hand or the kitty: a row for its name, then its cards, `across` to a row."""

    region: Region
    fan: Fan
    across: int

    def sprites(self, cards: Cards) -> list[Sprite]:
        corner = self.region.translate((0, 1)).offset
        return fanned_rows(self.fan, corner, cards, self.across, self.fan.pitch)


class DealLayout(NamedTuple):
    piles: tuple[Pile, ...]
    height: int


@lru_cache(maxsize=8)
def lay_out_deal(players: int, each: int, kitty: int, room: Size) -> DealLayout:
    def laid_out(hands: Fan, rest: Fan, gap: int = 0) -> DealLayout:
        piles = [_pile(each, hands, room.width)] * players
        return _flow(piles, _pile(kitty, rest, room.width) if kitty else None, room.width, gap)

    for hands, rest in _choices(each, room.width):
        for gap in (1, 0):
            layout = laid_out(hands, rest, gap)
            if layout.height <= room.height:
                return layout
    tall = room.height >= _FANS_SCROLL_FROM
    fan = Fan(CardSize.SMALL if tall else CardSize.LINE, 3)
    return laid_out(fan, fan)


def _choices(each: int, width: int) -> Iterator[tuple[Fan, Fan]]:
    """Fans for the hands and the kitty, best first. A hand is best kept to one row."""
    fans = [fan for size in SIZES for fan in fans_of(size)]
    whole = [fan for fan in fans if fan.width(each) <= width - 2]
    for fan in (*whole, *(fan for fan in fans if fan not in whole), _TIGHTEST):
        yield fan, fan
        if fan.height > CardSize.STANDARD.height:
            yield fan, Fan(CardSize.STANDARD, 8)
    for fan in fans_of(CardSize.LINE):
        yield fan, fan


def _pile(count: int, fan: Fan, width: int) -> Pile:
    # The last column is kept for the scroll bar.
    most = max(1, fan.holds(width - (1 if fan.size is CardSize.LINE else 2)))
    rows = -(-count // most)
    across = -(-count // rows)
    height = 1 + (rows - 1) * fan.pitch + fan.height
    return Pile(Region(0, 0, max(_LEAST_WIDTH, fan.width(across)), height), fan, across)


def _flow(hands: list[Pile], kitty: Pile | None, width: int, gap: int) -> DealLayout:
    """Even rows of hands, each row centred. The kitty joins the last row if that has a gap."""
    most = max(1, (width - 2 + _GAP) // (hands[0].region.width + _GAP))
    across = -(-len(hands) // -(-len(hands) // most))
    rows = [hands[first : first + across] for first in range(0, len(hands), across)]
    if kitty and len(rows[-1]) < across and _width([*rows[-1], kitty]) <= width - 2:
        rows[-1].append(kitty)
    elif kitty:
        rows.append([kitty])
    placed, y = [], 0
    for row in rows:
        x = (width - _width(row)) // 2
        for pile in row:
            placed.append(pile._replace(region=pile.region.translate((x, y))))
            x += pile.region.width + _GAP
        y += max(pile.region.height for pile in row) + gap
    return DealLayout(tuple(placed), y - gap)


def _width(row: list[Pile]) -> int:
    return sum(pile.region.width + _GAP for pile in row) - _GAP

"""Where everything goes on a blackjack table of a given size."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from textual.geometry import Region, Size

from cardtable.blackjack.spot import seated_before
from cardtable.tui.art.faces import CardSize

PANEL_WIDTH = 23
_PANEL_HEIGHT = 8
_WIDEST_TABLE = 160
_LEAST_FOR_SEATS = 72
# The least room for each size of card, largest first.
_ROOM_FOR = (
    (CardSize.GRAND, Size(140, 38)),
    (CardSize.LARGE, Size(96, 28)),
    (CardSize.STANDARD, Size(0, 17)),
)
# Dealer's label, printed rule, stake, result, coach's line, message and rail.
_TEXT_ROWS = 7


@dataclass(frozen=True)
class Curve:
    """The felt's rounded corners, from row `top` down to the rail."""

    top: int
    rows: float
    columns: int

    def inset(self, y: float) -> int:
        """How many columns of rail there are at each side, this far down."""
        fall = min(1.0, max(0.0, y - self.top) / self.rows)
        return round(self.columns * (1 - math.sqrt(1 - fall * fall)))


@dataclass(frozen=True, kw_only=True)
class FeltLayout:
    """The place of each thing on the felt. A side panel with no room has an empty region.

    `seats` are the other players'. With no room for those, their totals take `seats_row`.
    """

    cards: CardSize
    dealer: Region
    players: Region
    seats: tuple[Region, ...] = ()
    seats_row: int | None = None
    print_rows: range = range(0)
    shoe: Region = Region()  # noqa: RUF009 - an immutable tuple
    coach: Region = Region()  # noqa: RUF009
    curve: Curve | None = None
    coach_row: int
    rail: Region

    @property
    def message_row(self) -> int:
        return self.coach_row + 1

    @property
    def has_panels(self) -> bool:
        return self.coach.area > 0


@lru_cache(maxsize=8)
def layout_for(size: Size, others: int = 0) -> FeltLayout:
    for cards, least in _ROOM_FOR:
        if size.width >= least.width and size.height >= least.height:
            layout = _full_layout(size, cards)
            return _with_seats(layout, size, others) if others else layout
    return _compact_layout(size)


def _with_seats(layout: FeltLayout, size: Size, others: int) -> FeltLayout:
    """Up to two seats to each side of the player, the outer ones further up the table's curve."""
    players, printed = layout.players, layout.print_rows
    top = max(printed.start + 1, layout.shoe.bottom)
    height = (players.bottom - top) // 2
    if size.width < _LEAST_FOR_SEATS or height <= CardSize.SMALL.height:
        return replace(layout, seats_row=printed[-1], print_rows=printed[:-1])
    width, top = players.width * 5 // 26, players.bottom - 2 * height
    before, after = seated_before(others), others - seated_before(others)
    outer, inner = (
        Region(players.x + 1, top, width, height),
        Region(players.x + 1, top + height, width, height),
    )
    alone = outer.translate((0, height // 2))
    sides = {0: [], 1: [alone], 2: [outer, inner]}
    mirrored = [seat._replace(x=size.width - seat.right) for seat in reversed(sides[after])]
    return replace(
        layout,
        players=players.shrink((0, width + 2, 0, width + 2)),
        seats=(*sides[before], *mirrored),
    )


def _compact_layout(size: Size) -> FeltLayout:
    """Labels sit beside the cards, and split hands take a row each."""
    width, height = size
    across = min(width - 2, 60)
    left, top = (width - across) // 2, max(0, height - 10) // 2
    return FeltLayout(
        cards=CardSize.SMALL,
        dealer=Region(left, top, across, 3),
        players=Region(left, top + 3, across, 4),
        coach_row=height - 3,
        rail=Region(1, height - 1, width - 2, 1),
    )


def _full_layout(size: Size, cards: CardSize) -> FeltLayout:
    width, height = size
    spare = height - 2 * cards.height - _TEXT_ROWS
    second_print, below_print, rail_edge, top, above_print = (int(spare > n) for n in range(5))
    share, extra = divmod(max(0, spare - 5), 5)
    dealer_top = top + share + extra // 2
    print_top = dealer_top + 1 + cards.height + above_print + share
    print_rows = range(print_top, print_top + 1 + second_print)
    players_top = print_rows.stop + below_print + share
    players_bottom = players_top + cards.height + 2
    rail_row = height - 1 - min(share, 1)
    coach_row = rail_row - rail_edge - 2

    curve, margin = None, 0
    if rail_edge:
        curve_top = players_bottom if cards is CardSize.STANDARD else players_top
        curve = Curve(curve_top, rail_row - 0.5 - curve_top, int(2.2 * (rail_row - curve_top)))
        margin = curve.inset(players_bottom)
    left = max(1, (width - _WIDEST_TABLE) // 2 + 1, width // 24 - 2)
    across = width - 2 * left
    shoe = coach = Region()
    dealer = Region(left, dealer_top, across, cards.height + 1)
    if width >= 78 and print_top - dealer_top >= _PANEL_HEIGHT - 1:
        panel_top = min(dealer_top, print_top + 1 - _PANEL_HEIGHT)
        shoe = Region(left, panel_top, PANEL_WIDTH, _PANEL_HEIGHT)
        coach = shoe.translate((across - PANEL_WIDTH, 0))
        dealer = dealer.shrink((0, PANEL_WIDTH + 1, 0, PANEL_WIDTH + 1))
    return FeltLayout(
        cards=cards,
        dealer=dealer,
        players=Region(margin, players_top, width - 2 * margin, cards.height + 2),
        print_rows=print_rows,
        shoe=shoe,
        coach=coach,
        curve=curve,
        coach_row=coach_row,
        rail=Region(left + 1, rail_row, across - 2, 1),
    )

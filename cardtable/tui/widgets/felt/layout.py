"""Where everything goes on a blackjack table of a given size."""

import math
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtable.blackjack.spot import seated_before
from cardtable.tui.art.faces import CardSize

PANEL_WIDTH = 23
_PANEL_HEIGHT = 8
_WIDEST_TABLE = 160
_LEAST_FOR_BUTTONS, _LEAST_FOR_SEATS, _LEAST_FOR_PANELS = 64, 72, 78
# The least room for each size of card, largest first.
_ROOM_FOR = (
    (CardSize.GRAND, Size(140, 38)),
    (CardSize.LARGE, Size(96, 28)),
    (CardSize.MEDIUM, Size(64, 22)),
    (CardSize.STANDARD, Size(0, 17)),
)
# The dealer's label, the printed rule, the hands' labels, the message and the bet.
_TEXT_ROWS = 5
_EXTRA_ROWS = 8


class Curve(NamedTuple):
    """The felt's rounded corners, from row `top` down to the rail."""

    top: int
    rows: float
    columns: int

    def inset(self, y: float) -> int:
        """How many columns of rail there are at each side, this far down."""
        fall = min(1.0, max(0.0, y - self.top) / self.rows)
        return round(self.columns * (1 - math.sqrt(1 - fall * fall)))


class FeltLayout(NamedTuple):
    """The place of each thing on the felt. What has no room has an empty region.

    `band` lies between the dealer and the player, and holds the `print_rows` if they can be clear
    of the cards. `seats` are the other players'. With no room, their totals take `seats_row`.
    """

    cards: CardSize
    dealer: Region
    players: Region
    remark: Region
    message: Region
    rail: Region
    rail_top: int
    band: Region = Region()
    print_rows: range = range(0)
    seats: tuple[Region, ...] = ()
    seats_row: int | None = None
    shoe: Region = Region()
    coach: Region = Region()
    curve: Curve | None = None
    buttons: Region = Region()

    @property
    def has_panels(self) -> bool:
        return self.coach.area > 0

    @property
    def has_rail_edge(self) -> bool:
        return self.message.bottom < self.rail_top


@lru_cache(maxsize=8)
def layout_for(size: Size, others: int = 0) -> FeltLayout:
    for cards, least in _ROOM_FOR:
        if size.width >= least.width and size.height >= least.height:
            layout = _full_layout(size, cards)
            return _with_seats(layout, size, others) if others else layout
    return _compact_layout(size)


def _with_seats(layout: FeltLayout, size: Size, others: int) -> FeltLayout:
    """Up to two seats to each side of the player, the outer ones further up the table's curve."""
    players = layout.players
    # A row of felt parts the seats' cards from the words that run across the table.
    top = max(layout.print_rows.start + 2, layout.shoe.bottom)
    height = (players.bottom - top) // 2
    if size.width < _LEAST_FOR_SEATS or height <= CardSize.SMALL.height:
        row = layout.band.bottom - 1
        printed = range(layout.print_rows.start, min(row, layout.print_rows.stop))
        return layout._replace(seats_row=row, print_rows=printed, band=Region())
    width = players.width * 5 // 26
    outer = Region(players.x + 1, players.bottom - 2 * height, width, height)
    sides: list[list[Region]] = [
        [],
        [outer.translate((0, height // 2))],
        [outer, outer.translate((0, height))],
    ]
    before = seated_before(others)
    mirrored = [seat._replace(x=size.width - seat.right) for seat in sides[others - before][::-1]]
    between = players.shrink((0, width + 2, 0, width + 2))
    return layout._replace(
        players=between,
        band=layout.band.intersection(between._replace(y=0, height=size.height)),
        seats=(*sides[before], *mirrored),
    )


def _compact_layout(size: Size) -> FeltLayout:
    """Labels sit beside the cards, and split hands are written in one-line cards."""
    width, height = size
    across = min(width - 2, 60)
    has_buttons = width >= _LEAST_FOR_BUTTONS and height > 10
    rail_top = height - 1 - has_buttons
    left, top = (width - across) // 2, max(0, rail_top - 9) // 2
    rail = Region(1, height - 1, width - 2, 1)
    return FeltLayout(
        cards=CardSize.SMALL,
        dealer=Region(left, top, across, 3),
        players=Region(left, top + 3, across, 4),
        remark=rail._replace(y=rail_top - 2),
        message=rail._replace(y=rail_top - 1),
        rail_top=rail_top,
        buttons=rail._replace(y=rail_top) if has_buttons else Region(),
        rail=rail,
    )


def _full_layout(size: Size, cards: CardSize) -> FeltLayout:
    width, height = size
    spare = height - 2 * cards.height - _TEXT_ROWS
    buttons = int(width >= _LEAST_FOR_BUTTONS)
    # Each spare row goes to the next of these, and any more are shared out.
    below_print, above_print, status, remark, rail_edge, top, second_print, foot = (
        int(spare - buttons > n) for n in range(_EXTRA_ROWS)
    )
    share, extra = divmod(max(0, spare - buttons - _EXTRA_ROWS), 4)
    dealer_top = top + share + extra // 2
    band_top = dealer_top + 1 + cards.height
    print_top = band_top + above_print + share
    players_top = print_top + 1 + second_print + below_print + share
    players_bottom = players_top + cards.height + 1 + status
    rail_top = height - 1 - foot - buttons - foot * buttons * (share > 0)
    message_row = rail_top - rail_edge - 1

    curve_top = players_top if rail_edge else message_row - 1
    curve = Curve(curve_top, rail_top - 0.5 * rail_edge - curve_top, 2 * (rail_top - curve_top))
    margin = curve.inset(players_bottom - 0.5)
    left = max(1, (width - _WIDEST_TABLE) // 2 + 1, width // 24 - 2)
    across = width - 2 * left
    shoe = coach = Region()
    dealer = Region(left, dealer_top, across, cards.height + 1)
    if width >= _LEAST_FOR_PANELS and band_top >= _PANEL_HEIGHT:
        shoe = Region(left, min(dealer_top, band_top - _PANEL_HEIGHT), PANEL_WIDTH, _PANEL_HEIGHT)
        coach = shoe.translate((across - PANEL_WIDTH, 0))
        dealer = dealer.shrink((0, PANEL_WIDTH + 1, 0, PANEL_WIDTH + 1))

    def row_of_felt(y: int) -> Region:
        inset = curve.inset(y + 0.75) + 1
        return Region(inset, y, width - 2 * inset, 1)

    rail = Region(left + 1, height - 1 - foot, across - 2, 1)
    return FeltLayout(
        cards=cards,
        dealer=dealer,
        players=Region(margin, players_top, width - 2 * margin, players_bottom - players_top),
        band=Region(1, band_top, width - 2, players_top - band_top),
        print_rows=range(print_top, print_top + above_print + second_print),
        shoe=shoe,
        coach=coach,
        curve=curve,
        remark=row_of_felt(message_row - 1 if remark else print_top),
        message=row_of_felt(message_row),
        rail_top=rail_top,
        buttons=rail._replace(y=rail_top) if buttons else Region(),
        rail=rail,
    )

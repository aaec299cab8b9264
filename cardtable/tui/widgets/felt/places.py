"""How the player's side of the table is shared among the hands."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.tui.art.chips import CIRCLE
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.hands import NARROWEST_STEP, ROOMY_STEP, hand_width

LEAST_SHARE = 11
_ROOMY_SHARE = 14
_GAP = 2
_SMALLER = dict(pairwise(SIZES[:-1]))


class Place(NamedTuple):
    """Where a hand's cards go, and its betting circle, which is empty if it has no room."""

    cards: Region
    circle: Region = Region()


def shares_for(view: TableView, size: CardSize, room: int) -> list[Region] | None:
    """Equal shares while every hand fits in one, then shares by need. None if they cannot fit."""
    for least in (_ROOMY_SHARE, LEAST_SHARE):
        needs = [max(least, len(hand.cards) * NARROWEST_STEP + _GAP) for hand in view.hands]
        if view.active is not None and len(view.spots) > 1:
            full = width_in_full(view.hands[view.active], CardSize.STANDARD)
            needs[view.active] = max(needs[view.active], full)
        if sum(needs) <= room:
            return shared_out(needs, size, room)
    return None


def shared_out(needs: Sequence[int], size: CardSize, room: int) -> list[Region]:
    share = room if len(needs) <= 1 else min(room // len(needs), 3 * size.width + 2 * CIRCLE.width)
    if all(need <= share for need in needs):
        return in_a_row([share] * len(needs), room, size.height)
    return in_a_row([need * room // sum(needs) for need in needs], room, size.height)


def in_a_row(widths: Sequence[int], room: int, height: int) -> list[Region]:
    lefts = accumulate(widths, initial=(room - sum(widths)) // 2)
    return [Region(left, 0, width, height) for left, width in zip(lefts, widths, strict=False)]


def width_in_full(hand: Hand, size: CardSize) -> int:
    return (len(hand.cards) - 1) * ROOMY_STEP + size.width + _GAP


def uncut_size(hands: Sequence[Hand], shares: Sequence[Region], size: CardSize) -> CardSize:
    """Smaller cards, if the top card of some fan would lose part of its picture."""
    smaller = _SMALLER.get(size)
    crowded = any(
        (max(2, len(hand.cards)) - 1) * NARROWEST_STEP + size.width > share.width - _GAP
        for hand, share in zip(hands, shares, strict=True)
    )
    return uncut_size(hands, shares, smaller) if smaller and crowded else size


def place_in(share: Region, size: CardSize, count: int) -> Place:
    """The first two cards stay put as more are dealt, for as long as there is room."""
    count, beside = max(2, count), CIRCLE.width + 1
    least = (count - 1) * ROOMY_STEP + size.width
    # Larger cards need more felt between them to read as separate hands.
    room = share.width - max(_GAP, min(size.width // 2, share.width - least))
    has_circle = room >= beside + max(least, 2 * ROOMY_STEP + size.width)
    margin = (share.width - room) // 2
    first = share.x + margin + beside * has_circle
    room -= beside * has_circle
    width, top = hand_width(count, size, room), share.bottom - size.height
    if not has_circle:
        return Place(Region(first + (room - width) // 2, top, width, size.height))
    centred = share.x + (share.width - hand_width(2, size, room)) // 2
    x = max(first, min(centred, first + room - width))
    circle = Region(x - beside, share.bottom - CIRCLE.height, *CIRCLE)
    return Place(Region(x, top, width, size.height), circle)

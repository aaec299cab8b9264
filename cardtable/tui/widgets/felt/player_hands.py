"""The player's hands, each with its stake, its total and its own result."""

from collections.abc import Sequence
from itertools import accumulate

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.spot import Spot
from cardtable.blackjack.view import TableView
from cardtable.common.money import signed, signed_abridged
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import NARROWEST_STEP, LaidCard, hand_width, lay_hand
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.widgets.felt.hand_labels import paper_of, stakes, statuses, totals
from cardtable.tui.widgets.felt.hand_lists import paint_list, paint_rows

_ROOMY_PLACE, _LEAST_PLACE, _WIDEST_LIST = 14, 11, 24
_FULL_STEP = 3
_GAP = 2
_SMALLER = {CardSize.GRAND: CardSize.LARGE, CardSize.LARGE: CardSize.STANDARD}


def paint_player(canvas: Canvas, view: TableView, size: CardSize) -> list[LaidCard]:
    """Paints the words beside the cards, and returns where the cards go."""
    places = places_for(view, size, canvas.width)
    if places is None:
        if len(view.your_spots) == 1 and not view.other_players:
            return paint_rows(canvas, canvas.region, view)
        return _paint_spot_by_spot(canvas, view, size)
    size, laid = _uncut_size(view.hands, places, size), []
    for index, (hand, place) in enumerate(zip(view.hands, places, strict=True)):
        is_pointed_at = index == view.active and (len(view.hands) > 1 or view.other_players > 0)
        laid += _paint_hand(canvas, place, hand, size, is_pointed_at)
        if index and hand.spot != view.hands[index - 1].spot and len(places) > len(view.bets):
            _paint_parting(canvas, place.x - 1)
    return laid


def places_for(view: TableView, size: CardSize, room: int) -> list[Region] | None:
    """Equal shares while every hand fits in one, then shares by need. None if they cannot fit."""
    for least in (_ROOMY_PLACE, _LEAST_PLACE):
        needs = [max(least, len(hand.cards) * NARROWEST_STEP + _GAP) for hand in view.hands]
        if view.active is not None and len(view.spots) > 1:
            full = _width_in_full(view.hands[view.active], CardSize.STANDARD)
            needs[view.active] = max(needs[view.active], full)
        if sum(needs) <= room:
            return shared_out(needs, size, room)
    return None


def shared_out(needs: Sequence[int], size: CardSize, room: int) -> list[Region]:
    share = room if len(needs) <= 1 else min(room // len(needs), 4 * size.width)
    if all(need <= share for need in needs):
        return _in_a_row([share] * len(needs), room, size.height)
    return _in_a_row([need * room // sum(needs) for need in needs], room, size.height)


def _in_a_row(widths: Sequence[int], room: int, height: int) -> list[Region]:
    lefts = accumulate(widths, initial=(room - sum(widths)) // 2)
    return [Region(left, 0, width, height) for left, width in zip(lefts, widths, strict=False)]


def _width_in_full(hand: Hand, size: CardSize) -> int:
    return (len(hand.cards) - 1) * _FULL_STEP + size.width + _GAP


def _uncut_size(hands: Sequence[Hand], places: Sequence[Region], size: CardSize) -> CardSize:
    """Smaller cards, if the top card of some fan would lose part of its picture."""
    smaller = _SMALLER.get(size)
    crowded = any(
        (len(hand.cards) - 1) * NARROWEST_STEP + size.width > place.width - _GAP
        for hand, place in zip(hands, places, strict=True)
    )
    return _uncut_size(hands, places, smaller) if smaller and crowded else size


def _paint_hand(
    canvas: Canvas, place: Region, hand: Hand, size: CardSize, is_pointed_at: bool
) -> list[LaidCard]:
    count = len(hand.cards) if hand.from_split else max(2, len(hand.cards))
    width = hand_width(count, size, place.width - _GAP)
    area = Region(place.x + (place.width - width) // 2, 0, width, size.height)
    labels = [[stake, Span(" "), total] for total in totals(hand) for stake in stakes(hand.bet)]
    canvas.centred(size.height, first_that_fits(place.width - _GAP - 1, *labels), place)
    status = first_that_fits(place.width - 1, *([span] for span in statuses(hand, is_pointed_at)))
    canvas.centred(size.height + 1, status, place)
    return lay_hand(area, hand.cards, size, paper_of(hand))


def _paint_spot_by_spot(canvas: Canvas, view: TableView, size: CardSize) -> list[LaidCard]:
    """The hand in play in full, and beside it a list of each spot's other hands."""
    playing = None if view.active is None else view.active_hand
    columns: list[tuple[Spot, Sequence[Hand] | None]] = []
    for spot in view.your_spots:
        waiting = [hand for hand in spot.hands if hand is not playing]
        columns += [(spot, None)] * (len(waiting) < len(spot.hands))
        columns += [(spot, waiting)] * bool(waiting)
    full = (
        min(canvas.width // 2, max(_LEAST_PLACE, _width_in_full(playing, size))) if playing else 0
    )
    each = min(_WIDEST_LIST, (canvas.width - full) // max(1, len(columns) - bool(playing)))
    widths = [each if hands else full for _, hands in columns]
    laid = []
    places = _in_a_row(widths, canvas.width, canvas.height)
    for (spot, hands), place in zip(columns, places, strict=True):
        if hands:
            laid += paint_list(canvas, place.shrink((0, 1, 1, 0)), hands)
            canvas.line(place.x, place.bottom - 1, first_that_fits(place.width - 1, *_sums(spot)))
        elif playing:
            fitting = _uncut_size([playing], [place], size)
            laid += _paint_hand(canvas, place, playing, fitting, is_pointed_at=True)
    return laid


def _sums(spot: Spot) -> list[Line]:
    if any(hand.outcome is None for hand in spot.hands):
        return [[stake] for stake in stakes(sum(hand.bet for hand in spot.hands))]
    net = sum(hand.net for hand in spot.hands)
    return [[Span(words(net), money_ink(net), True)] for words in (signed, signed_abridged)]


def _paint_parting(canvas: Canvas, x: int) -> None:
    for y in range(canvas.height - 2):
        canvas.text(x, y, "│", Ink.LINE)

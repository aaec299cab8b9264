"""Hands written in lines of small cards, where there is no room to lay them out."""

from collections.abc import Sequence
from itertools import count

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.common.money import signed_abridged
from cardtable.deck import Card, is_red
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import CardSize, card_text
from cardtable.tui.art.hands import LaidCard, lay_hand
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import marked_total, paper_of, stakes, statuses, totals

_TOTAL_WIDTH = len("20W ")
_PARTING = " │"


def paint_hand_rows(canvas: Canvas, area: Region, view: TableView) -> list[LaidCard]:
    """The player's hands, with felt between the rows. Short of rows, they go two abreast."""
    hands = view.hands
    if are_staggered(hands, area):
        return _paint_staggered(canvas, area, view)
    rows = _abreast(hands, area)
    abreast = len(rows[0])
    places = []
    for y, row in zip(count(area.y + area.height // 2 - len(rows) + 1, 2), rows):
        whole = Region(area.x, y, area.width, 1)
        if abreast > 1:
            left, right = _halves(whole, row)
            canvas.text(left.right, y, _PARTING, Ink.LINE)
            places += [left, right]
        else:
            places.append(whole)
    cards = []
    for index, (hand, place) in enumerate(zip(hands, places, strict=False)):
        _point(canvas, place, index == view.active)
        room = max(_TOTAL_WIDTH - 1, place.width - _width_apart(hand.cards) - 2)
        label = first_that_fits(room, *_labels(hand))
        start = canvas.right(place.right, place.y, label)
        beside = Region(place.x + 1, place.y, start - place.x - 2, 1)
        cards += lay_hand(beside, hand.cards, CardSize.LINE, paper_of(hand))
    return cards


def are_staggered(hands: Sequence[Hand], area: Region) -> bool:
    """Whether the hands have neither the rows to lie apart, nor the columns to go two abreast."""
    rows, room = _abreast(hands, area), area.width - len(_PARTING)
    return len(rows) < len(hands) and any(sum(map(_need, row)) > room for row in rows)


def _abreast(hands: Sequence[Hand], area: Region) -> list[Sequence[Hand]]:
    each = 1 if area.height >= 2 * len(hands) - 1 else 2
    return [hands[first : first + each] for first in range(0, len(hands), each)]


def _paint_staggered(canvas: Canvas, area: Region, view: TableView) -> list[LaidCard]:
    """Long hands need every row, so their cards lie to the left and the right in turn."""
    cards = []
    for index, hand in enumerate(view.hands):
        y = area.y + (area.height - len(view.hands) + 1) // 2 + index
        _point(canvas, area._replace(y=y), index == view.active)
        half = (area.width - 2) // 2
        width = max(half, _width_touching(hand.cards))
        label = first_that_fits(area.width - width - 2, *_labels(hand))
        if index % 2:
            canvas.line(area.x + 1, y, label)
        else:
            canvas.right(area.right, y, label)
        x = area.right - width if index % 2 else area.x + 1
        if width > half:
            _write(canvas, Region(x, y, width, 1), hand.cards)
        else:
            cards += lay_hand(Region(x, y, width, 1), hand.cards, CardSize.LINE, paper_of(hand))
    return cards


def _write(canvas: Canvas, row: Region, cards: Sequence[Card]) -> None:
    """Straight on the felt, where one hand's paper would run into the next one's."""
    gap = " " * (_width_apart(cards) <= row.width)
    line = [Span(card_text(card) + gap, Ink.BAD if is_red(card) else Ink.TEXT) for card in cards]
    canvas.line(row.x, row.y, line)


def _point(canvas: Canvas, row: Region, is_active: bool) -> None:
    canvas.text(row.x, row.y, "▸" if is_active else " ", Ink.GOLD, True)


def _halves(row: Region, hands: Sequence[Hand]) -> tuple[Region, Region]:
    """Equal, unless one hand needs more."""
    room = row.width - len(_PARTING)
    left = min(max(room // 2, _need(hands[0])), room - sum(map(_need, hands[1:])))
    return row._replace(width=left), Region(row.right - (room - left), row.y, room - left, 1)


def _need(hand: Hand) -> int:
    return len("▸") + _width_apart(hand.cards) + _TOTAL_WIDTH


def _labels(hand: Hand) -> list[Line]:
    ends = stakes(hand.bet)
    if hand.outcome:
        *in_full, word = statuses(hand, False)
        ends = [*in_full, word._replace(text=signed_abridged(hand.net)) if hand.net else word]
    said: list[Line] = [[total, Span(" "), end] for end in ends for total in totals(hand)]
    return [*said, [marked_total(hand)]]


def _width_touching(cards: Sequence[Card]) -> int:
    return sum(len(card_text(card)) for card in cards)


def _width_apart(cards: Sequence[Card]) -> int:
    return _width_touching(cards) + len(cards[1:])


def paint_list(
    canvas: Canvas, area: Region, hands: Sequence[Hand], active: int | None = None
) -> list[LaidCard]:
    """A narrow column of totals and cards. A long hand runs on, while there are rows to spare."""
    laid, y, room = [], area.y, area.width - _TOTAL_WIDTH
    gap = _rows_needed(hands, room) + len(hands) - 1 <= area.height
    for index, hand in enumerate(hands):
        total = marked_total(hand)
        if index == active:
            total = total._replace(ink=Ink.DARK, surface=Ink.HIGHLIGHT)
        canvas.line(area.x + (hand.total < 10), y, [total])
        rows = _in_rows(hand, room)
        allowed = max(1, area.bottom - y - (len(hands) - 1 - index))
        for row in rows[:allowed]:
            place = Region(area.x + _TOTAL_WIDTH, y, room, 1)
            if gap:
                laid += lay_hand(place, row, CardSize.LINE, paper_of(hand))
            else:
                _write(canvas, place, row)
            y += 1
        if len(rows) > allowed:
            canvas.text(area.right, y - 1, "…", Ink.SOFT)
        y += gap
    return laid


def list_height(area: Region, hands: Sequence[Hand]) -> int:
    """The rows of `area` that `paint_list` takes."""
    close = _rows_needed(hands, area.width - _TOTAL_WIDTH)
    apart = close + len(hands) - 1
    return apart if apart <= area.height else min(close, area.height)


def _rows_needed(hands: Sequence[Hand], room: int) -> int:
    return sum(len(_in_rows(hand, room)) for hand in hands)


def seats_line(view: TableView, width: int) -> Line:
    """Every hand's total in the order of play: the player's in bold, and the one in play lit."""

    def parted_by(gap: str) -> Line:
        line: list[Span] = []
        for at, spot in enumerate(view.spots):
            for index, hand in enumerate(spot.hands):
                total = marked_total(hand)
                if (at, index) == view.turn:
                    total = total._replace(ink=Ink.DARK, surface=Ink.HIGHLIGHT)
                elif not spot.is_yours:
                    total = total._replace(ink=Ink.SOFT, bold=False)
                line += [Span(" " if index else gap, Ink.LINE), total]
        return line[1:]

    return first_that_fits(width, parted_by(" │ "), parted_by("│"))


def _in_rows(hand: Hand, room: int) -> list[list[int]]:
    rows: list[list[int]] = [[]]
    for card in hand.cards:
        if rows[-1] and _width_touching((*rows[-1], card)) > room:
            rows.append([])
        rows[-1].append(card)
    return rows

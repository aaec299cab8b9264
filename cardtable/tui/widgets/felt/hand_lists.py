"""Hands written in lines of small cards, where there is no room to lay them out."""

from collections.abc import Sequence
from itertools import count

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.common.money import signed_abridged
from cardtable.deck import Card
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits
from cardtable.tui.art.faces import CardSize, card_text
from cardtable.tui.art.hands import LaidCard, lay_hand
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import marked_total, paper_of, stakes, statuses, totals

_TOTAL_WIDTH = len("20W ")


def paint_rows(canvas: Canvas, area: Region, view: TableView) -> list[LaidCard]:
    """The player's hands, with felt between the rows. Short of rows, they go two abreast."""
    hands = view.hands
    abreast = 1 if area.height >= 2 * len(hands) - 1 else 2
    firsts = range(0, len(hands), abreast)
    top = area.y + area.height // 2 - (len(firsts) - 1)
    cards = []
    for y, first in zip(count(top, 2), firsts):
        places = [Region(area.x, y, area.width, 1)]
        if abreast > 1:
            places = _halves(places[0], hands[first : first + abreast])
            canvas.text(places[1].x - 1, y, "│", Ink.LINE)
        for index, place in zip(range(first, len(hands)), places, strict=False):
            cards += _paint_row(canvas, place, hands[index], index == view.active)
    return cards


def _halves(row: Region, hands: Sequence[Hand]) -> list[Region]:
    """Equal, unless one hand needs more and the other can spare it."""
    room = row.width - len(" │")
    needs = [_width_apart(hand.cards) + len("▸") + _TOTAL_WIDTH for hand in hands]
    if len(needs) > 1 and sum(needs) > room:
        left = room * needs[0] // sum(needs)
    else:
        left = min(max(room // 2, needs[0]), room - sum(needs[1:]))
    return [row._replace(width=left), Region(row.right - (room - left), row.y, room - left, 1)]


def _paint_row(canvas: Canvas, place: Region, hand: Hand, is_active: bool) -> list[LaidCard]:
    """As much is said beside the cards as fits. A hand too long for it shows its newest cards."""
    canvas.text(place.x, place.y, "▸" if is_active else " ", Ink.GOLD, True)
    beside = max(_TOTAL_WIDTH - 1, place.width - _width_apart(hand.cards) - 2)
    start = canvas.right(place.right, place.y, first_that_fits(beside, *_labels(hand)))
    row, cards = Region(place.x + 1, place.y, start - place.x - 2, 1), hand.cards
    if _width_touching(cards) > row.width:
        canvas.text(row.x, row.y, "…", Ink.SOFT)
        row = row.shrink((0, 0, 0, 1))
        while cards and _width_touching(cards) > row.width:
            cards = cards[1:]
    return lay_hand(row, cards, CardSize.LINE, paper_of(hand))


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
    gap = sum(len(_in_rows(hand, room)) + 1 for hand in hands) - 1 <= area.height
    for index, hand in enumerate(hands):
        total = marked_total(hand)
        if index == active:
            total = total._replace(ink=Ink.DARK, surface=Ink.HIGHLIGHT)
        canvas.line(area.x + (hand.total < 10), y, [total])
        rows = _in_rows(hand, room)
        allowed = max(1, area.bottom - y - (len(hands) - 1 - index))
        if len(rows) > allowed:
            rows = rows[:allowed]
            canvas.text(area.right, y + allowed - 1, "…", Ink.SOFT)
        for row in rows:
            place = Region(area.x + _TOTAL_WIDTH, y, room, 1)
            laid += lay_hand(place, row, CardSize.LINE, paper_of(hand))
            y += 1
        y += gap
    return laid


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

"""Hands written in lines of small cards, where there is no room to lay them out."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.faces import CardSize, card_text
from cardtable.tui.art.hands import LaidCard, cards_line, lay_hand
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import marked_total, paper_of, stakes, statuses, totals

_TOTAL_WIDTH = len("20W ")


def paint_rows(canvas: Canvas, area: Region, view: TableView) -> list[LaidCard]:
    """A row for each of the player's hands, with as much said beside the cards as fits."""
    spacing = 2 if area.height >= 2 * len(view.hands) - 1 else 1
    top = area.y + (area.height - spacing * (len(view.hands) - 1)) // 2
    cards = []
    for index, hand in enumerate(view.hands):
        y = top + index * spacing
        ends = statuses(hand, False) if hand.outcome else stakes(hand.bet)
        labels: list[Line] = [[total, Span(" "), end] for end in ends for total in totals(hand)]
        least = width_of(cards_line(hand.cards, 0))
        label = first_that_fits(area.width - least - 2, *labels, totals(hand)[-1:])
        start = canvas.right(area.right, y, label)
        canvas.text(area.x, y, "▸" if index == view.active else " ", Ink.GOLD, True)
        row = Region(area.x + 1, y, start - area.x - 2, 1)
        cards += lay_hand(row, hand.cards, CardSize.LINE, paper_of(hand))
    return cards


def paint_list(
    canvas: Canvas, area: Region, hands: Sequence[Hand], active: int | None = None
) -> list[LaidCard]:
    """A narrow column of totals and cards. A long hand runs on, while there are rows to spare."""
    laid, y, room = [], area.y, area.width - _TOTAL_WIDTH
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
        if rows[-1] and sum(len(card_text(each)) for each in (*rows[-1], card)) > room:
            rows.append([])
        rows[-1].append(card)
    return rows

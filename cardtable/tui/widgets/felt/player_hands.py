"""The player's hands, each with its stake, its total and its own result."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.blackjack.hand import Hand, Outcome, score_of
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import outcome_words, total_words
from cardtable.common.money import abridged, dollars, signed_abridged
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import (
    LABEL_WIDTH,
    NARROWEST_STEP,
    LaidCard,
    cards_line,
    draw_places,
    hand_width,
    lay_hand,
)
from cardtable.tui.art.ink import Ink, money_ink

_LEAST_SEAT = 14
_GAP = 2


def paint_player(canvas: Canvas, view: TableView, size: CardSize) -> list[LaidCard]:
    """Paints the words beside the cards, and returns where the cards go."""
    seats = _seats(view.hands, size, canvas.width)
    size = _uncut_size(view.hands, seats or [], size)
    if size is CardSize.SMALL and len(view.hands) <= 1:
        return _paint_beside_labels(canvas, view)
    if size is CardSize.SMALL or seats is None:
        return _paint_rows(canvas, view)
    if not view.hands:
        width = hand_width(2, size, canvas.width)
        draw_places(canvas, Region((canvas.width - width) // 2, 0, width, size.height), size)
    return [
        card for n, seat in enumerate(seats) for card in _paint_seat(canvas, seat, view, n, size)
    ]


def _seats(hands: Sequence[Hand], size: CardSize, room: int) -> list[Region] | None:
    """Equal shares while every hand fits in one, then shares by need. None if they cannot fit."""
    needs = [max(_LEAST_SEAT, len(hand.cards) * NARROWEST_STEP + _GAP) for hand in hands]
    if sum(needs) > room:
        return None
    share = room if len(hands) <= 1 else min(room // len(hands), 4 * size.width)
    if all(need <= share for need in needs):
        widths = [share] * len(hands)
    else:
        widths = [need * room // sum(needs) for need in needs]
    left = (room - sum(widths)) // 2
    return [Region(left + sum(widths[:n]), 0, width, size.height) for n, width in enumerate(widths)]


def _uncut_size(hands: Sequence[Hand], seats: Sequence[Region], size: CardSize) -> CardSize:
    """Smaller cards, if the top card of some fan would lose part of its picture."""
    smaller = {CardSize.GRAND: CardSize.LARGE, CardSize.LARGE: CardSize.STANDARD}.get(size)
    crowded = any(
        (len(hand.cards) - 1) * NARROWEST_STEP + size.width > seat.width - _GAP
        for hand, seat in zip(hands, seats, strict=False)
    )
    return _uncut_size(hands, seats, smaller) if smaller and crowded else size


def _paint_seat(
    canvas: Canvas, seat: Region, view: TableView, index: int, size: CardSize
) -> list[LaidCard]:
    hand = view.hands[index]
    room = seat.width - _GAP
    count = len(hand.cards) if hand.from_split else max(2, len(hand.cards))
    width = hand_width(count, size, room)
    area = Region(seat.x + (seat.width - width) // 2, 0, width, size.height)
    stakes = [[stake, Span(" "), total] for total in _totals(hand) for stake in _stakes(hand)]
    canvas.centred(size.height, first_that_fits(seat.width - _GAP - 1, *stakes), seat)
    status = first_that_fits(seat.width - 1, *([span] for span in _statuses(view, index)))
    canvas.centred(size.height + 1, status, seat)
    return lay_hand(area, hand.cards, size, _paper(hand))


def _paint_beside_labels(canvas: Canvas, view: TableView) -> list[LaidCard]:
    area = Region(LABEL_WIDTH, 1, canvas.width - LABEL_WIDTH, CardSize.SMALL.height)
    canvas.text(0, 1, "You", Ink.SOFT)
    if not view.hands:
        draw_places(canvas, area, CardSize.SMALL)
        return []
    (hand,) = view.hands
    canvas.line(4, 1, _totals(hand)[:1])
    canvas.line(0, 2, first_that_fits(LABEL_WIDTH - 1, *([stake] for stake in _stakes(hand))))
    cards = lay_hand(area, hand.cards, CardSize.SMALL, _paper(hand))
    statuses: list[Line] = [[span] for span in _statuses(view, 0)]
    after_cards = max((card.region.right for card in cards), default=area.x) + 1
    if width_of(statuses[0]) < LABEL_WIDTH or width_of(statuses[1]) > canvas.width - after_cards:
        canvas.line(0, 3, first_that_fits(LABEL_WIDTH - 1, *statuses))
    else:
        canvas.line(after_cards, 2, first_that_fits(canvas.width - after_cards, *statuses))
    return cards


def _paint_rows(canvas: Canvas, view: TableView) -> list[LaidCard]:
    """A row a hand, with as much said beside the cards as there is room for."""
    spacing = 2 if canvas.height >= 2 * len(view.hands) - 1 else 1
    top = (canvas.height - spacing * (len(view.hands) - 1)) // 2
    cards = []
    for index, hand in enumerate(view.hands):
        y = top + index * spacing
        ends = _statuses(view, index) if hand.outcome else _stakes(hand)
        labels: list[Line] = [[total, Span(" "), end] for end in ends for total in _totals(hand)]
        least = width_of(cards_line(hand.cards, 0))
        label = first_that_fits(canvas.width - least - 2, *labels, _totals(hand)[-1:])
        start = canvas.right(canvas.width, y, label)
        canvas.text(0, y, "▸" if index == view.active else " ", Ink.GOLD, True)
        cards += lay_hand(Region(1, y, start - 2, 1), hand.cards, CardSize.LINE, _paper(hand))
    return cards


def _paper(hand: Hand) -> Ink:
    return Ink.SPENT_CARD if hand.outcome in (Outcome.BUST, Outcome.SURRENDER) else Ink.CARD


def _stakes(hand: Hand) -> list[Span]:
    return [pill(dollars(hand.bet)), pill(abridged(hand.bet))]


def _totals(hand: Hand) -> list[Span]:
    if not hand.cards:
        return [Span("")]
    bare = str(hand.total)
    # Soft or hard matters only while the hand may still draw.
    in_play = hand.outcome is None and len(hand.cards) > 1
    return [
        Span(total_words(score_of(hand.cards)) if in_play else bare, bold=True),
        Span(bare, bold=True),
    ]


def _statuses(view: TableView, index: int) -> list[Span]:
    """Wordings of what goes under a hand, longest first."""
    hand = view.hands[index]
    if hand.outcome is None:
        if index == view.active and len(view.hands) > 1:
            return [Span("▲ playing", Ink.GOLD, True)] * 2
        return [Span("doubled" if hand.doubled else "", Ink.SOFT)] * 2
    ink = Ink.GOLD if hand.outcome is Outcome.BLACKJACK else money_ink(hand.net)
    wordings = (outcome_words(hand), outcome_words(hand, signed_abridged), hand.outcome.upper())
    return [Span(words, ink, True) for words in wordings]

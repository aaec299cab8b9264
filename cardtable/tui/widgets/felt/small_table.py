"""The hands on the smallest tables, where labels sit beside the cards."""

from textual.geometry import Region

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import TableView
from cardtable.common.money import signed
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LABEL_WIDTH, LaidCard, draw_places, lay_hand
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.widgets.felt.hand_labels import marked_total, paper_of, stakes, statuses, totals
from cardtable.tui.widgets.felt.hand_lists import are_staggered, paint_hand_rows, seats_line
from cardtable.tui.widgets.felt.other_players import seat_name


def paint_small_table(canvas: Canvas, view: TableView) -> list[LaidCard]:
    """A crowd becomes a line of totals, with the hand in play under it."""
    hands, area = view.hands, canvas.region
    if not hands:
        canvas.text(0, 1, "You", Ink.SOFT)
        draw_places(canvas, _card_area(canvas), CardSize.SMALL)
        return []
    if view.other_players or len(hands) > area.height:
        canvas.line(0, 0, seats_line(view, canvas.width))
        area = area.shrink((1, 0, 0, 0))
        if view.active_hand:
            return _paint_beside_labels(canvas, view.active_hand, view.active is not None)
    if len(hands) == 1:
        return _paint_beside_labels(canvas, hands[0], is_yours=True)
    if len(hands) <= area.height:
        return paint_hand_rows(canvas, area, view)
    for y, spot in enumerate(view.your_spots, area.y):
        marked = [span for hand in spot.hands for span in (Span(" "), marked_total(hand))]
        canvas.line(0, y, [Span(f"Spot {y - area.y + 1}", Ink.SOFT), *marked])
        if view.net is not None:
            canvas.right(canvas.width, y, [Span(signed(spot.net), money_ink(spot.net), True)])
    return []


def dealer_size(view: TableView, area: Region) -> CardSize:
    """Hands that fill every row of `area` would touch the dealer's cards, unless those shrink."""
    hands = view.hands
    is_full = not view.other_players and len(hands) == area.height and are_staggered(hands, area)
    return CardSize.LINE if is_full else CardSize.SMALL


def _card_area(canvas: Canvas) -> Region:
    return Region(LABEL_WIDTH, 1, canvas.width - LABEL_WIDTH, CardSize.SMALL.height)


def _paint_beside_labels(canvas: Canvas, hand: Hand, is_yours: bool) -> list[LaidCard]:
    area = _card_area(canvas)
    cards = lay_hand(area, hand.cards, CardSize.SMALL, paper_of(hand))
    if not is_yours:
        canvas.text(0, 1, f"▸ {seat_name(hand.spot)}", Ink.GOLD, True)
        canvas.line(2, 2, totals(hand)[:1])
        return cards
    canvas.line(0, 1, [Span("You ", Ink.SOFT), totals(hand)[0]])
    canvas.line(0, 2, first_that_fits(LABEL_WIDTH - 1, *([stake] for stake in stakes(hand.bet))))
    wordings: list[Line] = [[span] for span in statuses(hand, False)]
    after_cards = max((card.region.right for card in cards), default=area.x) + 1
    if width_of(wordings[0]) < LABEL_WIDTH or width_of(wordings[1]) > canvas.width - after_cards:
        canvas.line(0, 3, first_that_fits(LABEL_WIDTH - 1, *wordings))
    else:
        canvas.line(after_cards, 2, first_that_fits(canvas.width - after_cards, *wordings))
    return cards

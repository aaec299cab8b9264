"""Draws a question about a hand: the dealer's cards, the player's, and room for what is said."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtable.blackjack.hand import score_of, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FACE_DOWN, TableView
from cardtable.blackjack.words import total_words, up_card_words
from cardtable.common.frozen import frozen
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.faces import SIZES, CardSize, Drawn
from cardtable.tui.art.hands import centred_hand, draw_hand
from cardtable.tui.art.ink import Ink

_PANEL_WIDTH = 20
_PANEL_HEIGHT = 6
_WORDS_HEIGHT = 5
# Two labels and the printed line between the hands.
_LABEL_ROWS = 3
_MOST_CARDS = 4


@frozen
class HandLayout:
    """Each seat has a row for its label. Short of height, the seats are side by side."""

    cards: CardSize
    dealer: Region
    player: Region
    words: Region
    print_row: int | None = None
    left: Region | None = None
    right: Region | None = None


def largest_cards(width: int, height: int, across: int) -> CardSize:
    """The largest size at which so many cards lie side by side, with gaps, in this room."""
    fitting = (size for size in SIZES if size.height <= height)
    return next((size for size in fitting if across * (size.width + 2) <= width), CardSize.SMALL)


def hand_layout_for(area: Region) -> HandLayout:
    for_cards = area.height - _WORDS_HEIGHT - _LABEL_ROWS
    # Where there is room for it, felt above the words and around the print comes before size.
    height = max((for_cards - 3) // 2, min(for_cards // 2, CardSize.STANDARD.height))
    size = largest_cards(area.width, height, _MOST_CARDS)
    if size is CardSize.SMALL:
        return _side_by_side(area)
    slack = for_cards - 2 * size.height
    above_words, around_print = int(slack > 0), int(slack > 2)
    top = area.y + (slack - above_words - 2 * around_print + 1) // 2
    dealer = Region(0, top, area.width, size.height + 1)
    player = dealer.translate((0, dealer.height + 1 + 2 * around_print))
    words = Region(0, player.bottom + above_words, area.width, _WORDS_HEIGHT)
    print_row = dealer.bottom + around_print
    beside = (area.width - 2 * size.width - 2) // 2 - _PANEL_WIDTH
    if beside < 4:
        return HandLayout(size, dealer, player, words, print_row)
    panel_top = top + 1 + max(0, size.height - _PANEL_HEIGHT) // 2
    left = Region(max(2, beside - size.width), panel_top, _PANEL_WIDTH, _PANEL_HEIGHT)
    right = left.translate((area.width - 2 * left.x - _PANEL_WIDTH, 0))
    return HandLayout(size, dealer, player, words, print_row, left, right)


def _side_by_side(area: Region) -> HandLayout:
    size = largest_cards(area.width, area.height - _WORDS_HEIGHT - 1, _MOST_CARDS + 2)
    slack = max(0, area.height - _WORDS_HEIGHT - 1 - size.height)
    across = min(area.width, 8 * (size.width + 1))
    dealer = Region(
        (area.width - across) // 2, area.y + slack // 2, across // 2 - 1, size.height + 1
    )
    player = Region(dealer.right, dealer.y, across - dealer.width, dealer.height)
    words = Region(0, dealer.bottom + min(slack, 1), area.width, _WORDS_HEIGHT)
    return HandLayout(size, dealer, player, words)


def paint_hands(canvas: Canvas, layout: HandLayout, rules: Rules, view: TableView | None) -> None:
    """With no view, every card is face down."""
    cards: Sequence[Drawn] = (FACE_DOWN, FACE_DOWN)
    dealer = cards if rules.has_hole_card else cards[:1]
    shows, total = _label("Dealer", ""), _label("You", "")
    if view:
        dealer, cards = view.dealer, view.hands[0].cards
        shows = _label("Dealer shows ", up_card_words(value_of(view.dealer_shown[0])))
        total = _label("You have ", _total(view))
    _paint_seat(canvas, layout.dealer, layout.cards, dealer, shows, True)
    beside = layout.print_row is None
    _paint_seat(canvas, layout.player, layout.cards, cards, total, beside)


def paint_panel(canvas: Canvas, panel: Region, rows: Sequence[tuple[Line, Line]]) -> None:
    """A label and a figure on each row."""
    for y, (label, figure) in zip(panel.line_range, rows, strict=False):
        canvas.line(panel.x, y, label)
        canvas.right(panel.right, y, figure)


def _label(who: str, what: str) -> Line:
    return [Span(who, Ink.SOFT), Span(what, bold=True)]


def _total(view: TableView) -> str:
    hand = view.hands[0]
    if hand.is_pair and view.rules.max_hands > 1:
        value = value_of(hand.cards[0])
        return "two aces" if hand.soft else f"two {value}s"
    return total_words(score_of(hand.cards))


def _paint_seat(
    canvas: Canvas, seat: Region, size: CardSize, cards: Sequence[Drawn], label: Line, above: bool
) -> None:
    place = centred_hand(len(cards), size, seat, seat.y + above, margin=2)
    draw_hand(canvas, place, cards, size)
    canvas.centred(seat.y if above else place.bottom, label, seat)

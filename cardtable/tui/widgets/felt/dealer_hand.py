"""The dealer's cards, with the hole card face down until it is turned."""

from textual.geometry import Region

from cardtable.blackjack.events import Peeked
from cardtable.blackjack.hand import BLACKJACK, score_of
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import total_words
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import (
    LABEL_WIDTH,
    LaidCard,
    centred_hand,
    draw_places,
    lay_hand,
)
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.scene import Scene


def paint_dealer(canvas: Canvas, scene: Scene, size: CardSize) -> list[LaidCard]:
    """Paints the words beside the cards, and returns where the cards go."""
    view, name = scene.view, Span("Dealer", Ink.SOFT)
    total = Span("peeks", Ink.GOLD, True) if isinstance(scene.event, Peeked) else _total(view)
    if size in (CardSize.SMALL, CardSize.LINE):
        canvas.line(0, 0, [name])
        canvas.line(0, 1, [total])
        area = Region(LABEL_WIDTH, 0, canvas.width - LABEL_WIDTH, size.height)
    else:
        canvas.centred(0, [name, Span("  "), total] if total.text else [name])
        area = centred_hand(max(2, len(view.dealer)), size, canvas.region, 1)
    if not view.dealer:
        draw_places(canvas, area, size)
    return lay_hand(area, view.dealer, size)


def _total(view: TableView) -> Span:
    score = view.dealer_score
    if score is None:
        shown = score_of(view.dealer_shown)
        words = f"shows {'an ace' if shown.soft else shown.total}" if view.dealer else ""
        return Span(words, bold=True)
    if score.total > BLACKJACK:
        return Span(f"{score.total} bust", Ink.GOOD, True)
    if view.rules.is_dealer_natural(view.dealer_shown):
        return Span("blackjack", Ink.BAD, True)
    return Span(total_words(score) if score.soft else str(score.total), bold=True)

"""The other players, in their seats to either side."""

from textual.geometry import Region

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import OtherPlayed
from cardtable.blackjack.hand import Hand, Outcome
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill
from cardtable.tui.art.faces import SIZES, CardSize
from cardtable.tui.art.hands import LaidCard, centred_hand, draw_places, lay_hand
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.hand_labels import outcome_ink, paper_of
from cardtable.tui.widgets.felt.hand_lists import list_height, paint_list
from cardtable.tui.widgets.felt.scene import Scene

_OUTCOMES = {
    Outcome.BLACKJACK: "natural",
    Outcome.WIN: "wins",
    Outcome.PUSH: "pushes",
    Outcome.LOSE: "loses",
    Outcome.BUST: "busts",
    Outcome.SURRENDER: "gave up",
}


def seat_name(number: int) -> str:
    return f"Seat {number + 1}"


def paint_other(canvas: Canvas, seat: Region, scene: Scene, number: int) -> list[LaidCard]:
    """Paints the words of one other player, and returns where the cards go."""
    view, hands = scene.view, scene.view.others[number]
    playing = view.active_hand if view.active is None else None
    active = view.turn.hand if view.turn and playing and playing.spot == number else None
    size = next((size for size in SIZES if _fits(size, seat)), CardSize.SMALL)
    name = Span(seat_name(number), Ink.SOFT)
    if len(hands) > 1:
        is_named = len(hands) < seat.height
        area = seat.shrink((0, 1, is_named, 0))
        if is_named:
            under = area.y + list_height(area, hands)
            canvas.centred(under, [name if active is None else pill(name.text)], seat)
        return paint_list(canvas, area, hands, active)
    cards = hands[0].cards if hands else ()
    area = centred_hand(max(2, len(cards)), size, seat, seat.y)
    if not cards:
        draw_places(canvas, area, size)
        canvas.centred(area.bottom, [name], seat)
        return []
    play = scene.event.play if isinstance(scene.event, OtherPlayed) else None
    labels = _playing(hands[0], play) if active is not None else _resting(hands[0], name)
    canvas.centred(area.bottom, first_that_fits(seat.width, *labels), seat)
    return lay_hand(area, cards, size, paper_of(hands[0]))


def _fits(size: CardSize, seat: Region) -> bool:
    return size.height < seat.height and 2 * size.width <= seat.width


def _playing(hand: Hand, play: Play | None) -> list[Line]:
    return [[pill(f"{hand.total} {play}s" if play else f"▲ {hand.total}")]]


def _resting(hand: Hand, name: Span) -> list[Line]:
    words = f"{hand.total} {_OUTCOMES[hand.outcome]}" if hand.outcome else str(hand.total)
    total = Span(words, outcome_ink(hand))
    return [[name, Span(": ", Ink.SOFT), total], [name, Span(" "), total], [total]]

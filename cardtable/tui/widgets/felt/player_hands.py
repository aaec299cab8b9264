"""The player's hands, each with its stake, its total and its own result."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardtable.blackjack import events as ev
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.spot import Spot
from cardtable.common.money import Cents, signed, signed_abridged
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill, width_of
from cardtable.tui.art.chips import chips_line
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import NARROWEST_STEP, LaidCard, lay_hand
from cardtable.tui.art.ink import Ink, money_ink
from cardtable.tui.widgets.felt import places
from cardtable.tui.widgets.felt.circles import paint_stake
from cardtable.tui.widgets.felt.hand_labels import paper_of, stakes, statuses, totals
from cardtable.tui.widgets.felt.hand_lists import paint_hand_rows, paint_list
from cardtable.tui.widgets.felt.places import Place
from cardtable.tui.widgets.felt.scene import Scene

_WIDEST_LIST = 24
_MOST_CHIPS_IN_LINE = 4
_SPACE = Span(" ")


class LaidHands(NamedTuple):
    """Where the cards go, at what size, and each hand's place unless some are only listed."""

    cards: list[LaidCard]
    size: CardSize
    places: Sequence[Place] = ()


def paint_player(canvas: Canvas, scene: Scene, size: CardSize) -> LaidHands:
    """Paints the chips and the words that go with the cards."""
    view = scene.view
    shares = places.shares_for(view, size, canvas.width)
    if shares is None:
        if len(view.spots) == 1:
            return LaidHands(paint_hand_rows(canvas, canvas.region, view), size)
        return LaidHands(_paint_spot_by_spot(canvas, scene, size), size)
    size, cards, placed = places.uncut_size(view.hands, shares, size), [], []
    for index, (hand, share) in enumerate(zip(view.hands, shares, strict=True)):
        placed.append(place := places.place_in(share, size, len(hand.cards)))
        is_pointed_at = index == view.active and (len(view.hands) > 1 or view.other_players > 0)
        _paint_labels(canvas, share, place, hand, is_pointed_at)
        if place.circle.area:
            paint_stake(canvas, place.circle, *_in_circle(scene, index))
        cards += _lay(place.cards, hand, size)
        if index and hand.spot != view.hands[index - 1].spot and len(shares) > len(view.bets):
            _paint_parting(canvas, share)
    return LaidHands(cards, size, placed)


def hand_being_settled(scene: Scene) -> int | None:
    """An index into the player's hands, while its chips are being paid or taken."""
    event = scene.event
    if not isinstance(event, ev.HandSettled):
        return None
    return scene.view.hand_index(event.spot, event.hand)


def _in_circle(scene: Scene, index: int) -> tuple[Cents, Cents]:
    """The figure under a hand's circle, and what stands in it."""
    hands = scene.view.hands
    hand = hands[index]
    if scene.next_bets:
        is_first = index == 0 or hands[index - 1].spot != hand.spot
        return (scene.next_bets[hand.spot],) * 2 if is_first else (0, 0)
    if scene.motion and index == hand_being_settled(scene):
        return hand.bet, min(hand.bet, scene.motion.after.hands[index].returned)
    return (hand.returned,) * 2 if hand.outcome else (hand.bet,) * 2


def _lay(area: Region, hand: Hand, size: CardSize) -> list[LaidCard]:
    """A double's one card lies apart, if the first two can close up enough to leave it room."""
    paper, before_last = paper_of(hand), area.width - size.width - 1
    if not hand.doubled or len(hand.cards) != 3 or before_last < size.width + NARROWEST_STEP:
        return lay_hand(area, hand.cards, size, paper)
    closed_up = area._replace(width=min(before_last, 2 * size.width - 1))
    last = area._replace(x=area.right - size.width, width=size.width)
    return [
        *lay_hand(closed_up, hand.cards[:-1], size, paper),
        *lay_hand(last, hand.cards[-1:], size, paper),
    ]


def _paint_labels(
    canvas: Canvas, share: Region, place: Place, hand: Hand, is_pointed_at: bool
) -> None:
    """Under the cards: on two rows if the table has them, else in one."""
    y, has_circle = share.bottom, place.circle.area > 0
    left = place.circle.right if has_circle else share.x
    room = share.right - left - 1
    counts: list[Line] = [[total] for total in totals(hand)]
    rows: list[list[Line]]
    if canvas.height > y + 1:
        rows = [counts, [[status] for status in statuses(hand, is_pointed_at)]]
    elif hand.outcome:
        results = statuses(hand, False)
        wordings = (line for each in results for line in ([*counts[-1], _SPACE, each], [each]))
        rows, has_circle = [list(wordings)], True
    else:
        rows = [[[pill(f"▲ {total.text}")] for total in totals(hand)] if is_pointed_at else counts]
    if not has_circle:
        chips = chips_line(hand.bet, _MOST_CHIPS_IN_LINE)
        leads: list[Line] = [
            [*chips, _SPACE, stakes(hand.bet)[0]],
            *([each] for each in stakes(hand.bet)),
        ]
        rows[0] = [*([*lead, _SPACE, *line] for line in rows[0] for lead in leads), rows[0][-1]]
    for row, wordings_of_row in enumerate(rows, y):
        line = first_that_fits(room, *wordings_of_row)
        x = place.cards.x + (place.cards.width - width_of(line)) // 2
        canvas.line(max(left, min(x, left + room - width_of(line))), row, line)


def _paint_spot_by_spot(canvas: Canvas, scene: Scene, size: CardSize) -> list[LaidCard]:
    """The hand in play in full, and beside it a list of each spot's other hands."""
    view = scene.view
    playing = None if view.active is None else view.active_hand
    columns: list[tuple[Spot, Sequence[Hand] | None]] = []
    for spot in view.your_spots:
        waiting = [hand for hand in spot.hands if hand is not playing]
        columns += [(spot, None)] * (len(waiting) < len(spot.hands))
        columns += [(spot, waiting)] * bool(waiting)
    fitting = size if canvas.width >= 5 * size.width else CardSize.STANDARD
    full = min(canvas.width // 2, places.width_in_full(playing, fitting)) if playing else 0
    each = min(_WIDEST_LIST, (canvas.width - full) // max(1, len(columns) - bool(playing)))
    shares = places.in_a_row(
        [each if hands else full for _, hands in columns], canvas.width, size.height
    )
    laid = []
    for (spot, hands), share in zip(columns, shares, strict=True):
        if hands:
            foot = canvas.height - 1
            laid += paint_list(canvas, Region(share.x, 0, share.width - 1, foot), hands)
            canvas.line(share.x, foot, first_that_fits(share.width - 1, *_sums(spot)))
        elif playing:
            fitting = places.uncut_size([playing], [share], fitting)
            place = places.place_in(share, fitting, len(playing.cards))
            _paint_labels(canvas, share, place, playing, is_pointed_at=True)
            laid += _lay(place.cards, playing, fitting)
    return laid


def _sums(spot: Spot) -> list[Line]:
    if any(hand.outcome is None for hand in spot.hands):
        return [[stake] for stake in stakes(sum(hand.bet for hand in spot.hands))]
    net = sum(hand.net for hand in spot.hands)
    return [[Span(words(net), money_ink(net), True)] for words in (signed, signed_abridged)]


def _paint_parting(canvas: Canvas, share: Region) -> None:
    for y in share.line_range:
        canvas.text(share.x - 1, y, "│", Ink.LINE)

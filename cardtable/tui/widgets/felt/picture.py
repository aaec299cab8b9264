"""Paints a scene on the felt, all but the cards, and says where those go."""

from collections.abc import Iterable
from dataclasses import replace

from textual.geometry import Offset, Region

from cardtable.blackjack import events as ev
from cardtable.blackjack.betting import most_spots
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.chips import draw_chips
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LaidCard
from cardtable.tui.art.shoe import draw_riffle
from cardtable.tui.widgets.felt.banner import paint_banner
from cardtable.tui.widgets.felt.circles import Betting, offer_circles, paint_next_bets
from cardtable.tui.widgets.felt.dealer_hand import paint_dealer
from cardtable.tui.widgets.felt.hand_lists import seats_line
from cardtable.tui.widgets.felt.layout import FeltLayout
from cardtable.tui.widgets.felt.moving_cards import cards_in_motion, eased
from cardtable.tui.widgets.felt.other_players import paint_other
from cardtable.tui.widgets.felt.placard import paint_small_placard
from cardtable.tui.widgets.felt.player_hands import LaidHands, hand_being_settled, paint_player
from cardtable.tui.widgets.felt.remarks import paint_remarks
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.shoe_panel import SHOE_MOUTH, TRAY
from cardtable.tui.widgets.felt.small_table import dealer_size, paint_small_table


def paint_scene(
    table: Canvas, layout: FeltLayout, scene: Scene, betting: Betting
) -> list[LaidCard]:
    view, motion = scene.view, scene.motion
    if scene.next_bets and view.hands and len(scene.next_bets) != len(view.bets):
        # The last round's cards no longer match the spots, so they are cleared away.
        scene = replace(scene, view=view.cleared())
    if motion and isinstance(scene.event, ev.RoundSettled):
        paint_banner(table, layout.band, motion.after, motion.progress)
    elif not isinstance(scene.event, ev.RoundOpened):
        paint_banner(table, layout.band, scene.view)
    if not scene.is_silent:
        paint_remarks(table, layout, scene)
    if not scene.coach_open:
        for y, line in zip(layout.coach.line_range, scene.corner, strict=False):
            table.centred(y, line, layout.coach)
    cards = _paint_hands(table, layout, scene, betting)
    if not layout.has_panels and view.rules.has_limits:
        paint_small_placard(table, layout, view.rules)
    if motion is None:
        return cards
    if scene.is_shuffling and layout.has_panels:
        draw_riffle(table, layout.shoe, motion.progress)
    unseen = Canvas(table.width, table.height, table.look)
    after = _paint_hands(unseen, layout, Scene(view=motion.after), betting)
    corner = layout.shoe.offset if layout.has_panels else Offset(-TRAY.x, -TRAY.y)
    return cards_in_motion(cards, after, motion, corner + SHOE_MOUTH, corner + TRAY)


def _paint_hands(
    table: Canvas, layout: FeltLayout, scene: Scene, betting: Betting
) -> list[LaidCard]:
    dealer, player = (Canvas(*part.size, table.look) for part in (layout.dealer, layout.players))
    hands = _paint_spots(player, layout.cards, scene, betting)
    cards = [
        *_moved(paint_dealer(dealer, scene, hands.size), layout.dealer),
        *_moved(hands.cards, layout.players),
    ]
    table.paste(layout.dealer.x, layout.dealer.y, dealer)
    table.paste(layout.players.x, layout.players.y, player)
    for number, seat in enumerate(layout.seats):
        cards += paint_other(table, seat, scene, number)
    if layout.seats_row is not None:
        table.centred(layout.seats_row, seats_line(scene.view, table.width - 2))
    _paint_payment(table, layout, scene, hands)
    return cards


def _moved(cards: Iterable[LaidCard], area: Region) -> list[LaidCard]:
    return [card._replace(region=card.region.translate(area.offset)) for card in cards]


def _paint_spots(canvas: Canvas, size: CardSize, scene: Scene, betting: Betting) -> LaidHands:
    view, next_bets = scene.view, scene.next_bets
    if size is CardSize.SMALL:
        return LaidHands(paint_small_table(canvas, view), dealer_size(view, canvas.region))
    if view.hands:
        hands = paint_player(canvas, scene, size)
    else:
        hands = LaidHands([], size, paint_next_bets(canvas, next_bets or (0,), size))
    if next_bets and hands.places and not scene.is_bet_fixed:
        free = max(0, most_spots(view) - len(next_bets))
        offer_circles(canvas, hands.places, len(next_bets), free, betting)
    return hands


def _paint_payment(table: Canvas, layout: FeltLayout, scene: Scene, hands: LaidHands) -> None:
    """Winnings slide down from the dealer to the circle, and a lost stake slides up."""
    index = hand_being_settled(scene)
    if scene.motion is None or index is None or not hands.places:
        return
    place, net = hands.places[index], scene.motion.after.hands[index].net
    stake = (place.circle if place.circle.area else place.cards).translate(layout.players.offset)
    near, far = stake.bottom - 2, layout.dealer.bottom
    along = eased(scene.motion.progress)
    row = far + (near - far) * (along if net > 0 else 1 - along)
    draw_chips(table, stake.x + 1, round(row), abs(net))

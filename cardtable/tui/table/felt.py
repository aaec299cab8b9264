"""The felt: the dealer's row, the band and the players' row. It draws a scene, and moves cards."""

import math
from collections.abc import Iterator
from itertools import chain

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import seated_before
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents, dollars_within
from cardtable.tui.art.canvas import EIGHTHS, Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import look_of
from cardtable.tui.cards.fan import fan
from cardtable.tui.cards.hand import PlayingCard, Way
from cardtable.tui.pictures.cards import is_small, whole_deck
from cardtable.tui.pictures.placed import Placed, in_pixels
from cardtable.tui.table.band import Band
from cardtable.tui.table.corners import Placard, Shoe
from cardtable.tui.table.playback import OVERRUN, Motion
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.seats import ChipStack, Seat, Seats, dealer_seated, empty_seat, spot_seated
from cardtable.tui.table.side_spots import SideSpots
from cardtable.tui.vector.cards import CardPlace
from cardtable.tui.vector.table import Rounding, TableTop
from cardtable.tui.widgets.base import Pool
from cardtable.tui.widgets.painted import Painted
from cardtable.tui.widgets.prop import Prop

_MOST_CROWDING = 4
_MOST_IN_EQUAL_SHARES = 3
_MOST_IN_A_ROW = 6
_MOST_PICTURED_AT_A_SIDE = 2


class Outlines(Prop):
    """Where the dealer's cards will land."""

    def paint(self, canvas: Canvas) -> None:
        for place, suit in zip(() if self.is_pictured else self._places(), "♠♥", strict=False):
            canvas.frame(place)
            canvas.text(place.x + place.width // 2, place.y + place.height // 2, suit, Ink.LINE)

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        for place, suit in zip(self._places(), ("spades", "hearts"), strict=False):
            outline = CardPlace(suit, self.look.picture_colours[Ink.GOLD])
            pixels = in_pixels(place, cell).translate(box.offset)
            yield Placed(outline, pixels, ahead=whole_deck(self.look, is_small(pixels, cell)))

    def _places(self) -> list[Region]:
        spacing = fan(2, self.size)
        count = 2 if spacing.step > spacing.size.width else 1
        spacing = spacing.closed_up() if self.is_pictured else spacing
        spare = self.size - spacing.extent(2)
        corner = math.ceil(spare.width / 2), spare.height // 2
        return [spacing.place(index).translate(corner) for index in range(count)]


class RailEdge(Painted):
    """The near edge of the felt, which curves away to each side."""

    def paint(self, canvas: Canvas) -> None:
        if self.look.has_pictures:
            return
        if not (self.look.has_surfaces and self.look.has_blocks):
            canvas.text(0, canvas.height - 1, "─" * canvas.width, Ink.LINE)
            return
        for x in range(canvas.width):
            out = abs(2 * (x + 1 / 2) / canvas.width - 1)
            eighths = math.ceil(8 * canvas.height * out**3)
            for up in range(canvas.height):
                block = EIGHTHS[max(0, min(8, eighths - 8 * up))]
                canvas.text(x, canvas.height - 1 - up, block, Ink.RAIL)


class BettingBox(ChipStack):
    """A spot with no cards on it yet, and the chips that are about to be staked there."""

    def show(self, cents: Cents, *, is_watching: bool) -> None:
        self.cents = cents
        self.border_title = Content("Watching" if is_watching else "Your bet")
        amount = dollars_within(cents, len("$1,000.50"))
        self.border_subtitle = Content(amount if cents else "")


class BettingSpot(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self.sides, self.box = SideSpots(), BettingBox()

    def compose(self) -> ComposeResult:
        yield from (self.sides, self.box)


class Felt(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._placard, self._shoe, self._band = Placard(), Shoe(), Band()
        self._dealer, self._outlines = Seat(id="dealer"), Outlines()
        self._before, self._yours, self._after = Seats("before"), Seats("yours"), Seats("after")
        self._boxes = Pool(BettingSpot, id="boxes")
        self._edge = RailEdge()
        self._has_one_spot = True
        self._players = Horizontal(
            self._before, self._yours, self._boxes, self._after, id="players"
        )

    def compose(self) -> ComposeResult:
        yield Horizontal(self._placard, self._outlines, self._dealer, self._shoe, id="dealers")
        yield from (self._band, self._players, self._edge)

    def show(self, scene: Scene) -> None:
        laid = scene.laid
        self._dealer.show(dealer_seated(scene))
        self._dealer.display, self._outlines.display = bool(laid.spots), not laid.spots
        for part in (self._placard, self._shoe, self._band):
            part.show(scene)
        self._seat_players(scene)

    def start(self, motion: Motion) -> None:
        """Set moving what the scene that has just been shown is about."""
        event, after, seconds = motion
        self._band.start(event, seconds)
        self._shoe.start(event, seconds)
        shoe, dealers = self._shoe.mouth, self._dealer.hand.cards
        match event:
            case ev.RoundOpened():
                self.sweep(motion, seconds * OVERRUN)
            case ev.PlayerDealt(hand=hand, spot=spot):
                self._seat_of(after, spot, hand).hand.cards[-1].go(Way.DEALT, seconds, shoe)
            case ev.DealerDealt() | ev.HoleDealt():
                dealers[-1].go(Way.DEALT, seconds, shoe)
            case ev.HoleShown():
                dealers[1].go(Way.TURNED, seconds)
            case ev.Peeked():
                dealers[1].go(Way.PEEKED, seconds)
            case ev.Decided(Play.SPLIT, hand, spot=spot) | ev.OtherPlayed(Play.SPLIT, hand, spot):
                pair = self._seat_of(after, spot, hand).hand.cards[0].region
                self._seat_of(after, spot, hand + 1).hand.cards[0].go(Way.SLID, seconds / 2, pair)
            case ev.SideBetSettled(index):
                bet = after.side_bets[index]
                sides = self._yours.in_use[bet.spot].sides
                sides.change = bet.name, bet.net
                sides.move(seconds * OVERRUN)
            case ev.HandSettled(hand=hand, spot=spot):
                chips = self._seat_of(after, spot, hand).chips
                chips.change = after.spots[spot].hands[hand].net
                chips.move(seconds * OVERRUN)

    def sweep(self, motion: Motion, seconds: float) -> None:
        """To the tray: the hand that this motion settles, or else every card."""
        event, cards = motion.event, self._cards()
        if isinstance(event, ev.HandSettled):
            cards = self._seat_of(motion.after, event.spot, event.hand).hand.cards
        for card in cards:
            card.go(Way.SWEPT, seconds, self._shoe.tray)

    def table_picture(self, box: Region, cell: Size, cloth: Ink) -> Placed:
        """For the whole screen, since the table runs on under the rail's row."""
        inks = look_of(self.app.current_theme).picture_colours
        whole, felt = box.shrink((cell.height, 0) * 2), in_pixels(self.content_region, cell)
        side = max(felt.x - cell.width // 2, cell.width * 2 // 5)
        near = whole.bottom - felt.bottom + cell.height // 5 * self._edge.display
        return Placed(TableTop(inks[cloth], inks[Ink.RAIL], side, near, self._rounding), whole)

    @property
    def _rounding(self) -> Rounding:
        """As round as the seats allow. A split leaves them as they are."""
        is_wide, has_others = self.screen.has_class("-wide"), self._before.display
        if not self._edge.display or (has_others and not is_wide):
            return Rounding.TIGHT
        return Rounding.ROUND if is_wide and self._has_one_spot else Rounding.ROUNDED

    def _seat_players(self, scene: Scene) -> None:
        laid = scene.laid
        spots = [(spot, spot_seated(scene, at)) for at, spot in enumerate(laid.spots)]
        yours = [seated for spot, hands in spots if spot.is_yours for seated in hands]
        others = [hands for spot, hands in spots if not spot.is_yours]
        others = others or [[empty_seat(number)] for number in range(laid.other_players)]
        first = seated_before(laid.other_players)

        self._yours.show(yours)
        self._yours.set_class(len(yours) == 1 and not others, "-alone")
        self._yours.set_class(len(yours) > _MOST_IN_EQUAL_SHARES, "-many")
        self._yours.set_class(len(yours) > _MOST_IN_A_ROW, "-two-rows")
        for side, players in ((self._before, others[:first]), (self._after, others[first:])):
            side.show(hands := [*chain(*players)])
            side.set_class(len(hands) > _MOST_PICTURED_AT_A_SIDE, "-listed")
            # An empty side keeps its room, so that the player's hand stays in the middle.
            side.display = bool(others)

        bets = () if yours else scene.next_bets or (0,)
        self._yours.display, self._boxes.display = bool(yours), bool(bets)
        side_stakes = laid.side_stakes if scene.has_side_bets and laid.phase is Phase.BET else ()
        for betting, cents in zip(self._boxes.use(len(bets)), bets, strict=True):
            betting.box.show(cents, is_watching=laid.is_watched and not scene.next_bets)
            betting.sides.show(side_stakes, is_staked=any(side_stakes))
        self._boxes.set_class(len(bets) > 1, "-several")
        self._boxes.set_class(len(bets) + bool(others) > _MOST_IN_EQUAL_SHARES, "-many")

        # Beside several hands, other players take about the room of one more. So does each list.
        crowding = len(yours) + bool(others) if len(yours) > 1 else 1
        crowding += sum(side.has_class("-listed") for side in (self._before, self._after))
        if not self._players.has_class(crowd := f"-of-{min(crowding, _MOST_CROWDING)}"):
            self._players.set_classes(crowd)
        self._has_one_spot = not others and len(laid.spots or bets) == 1
        self._edge.set_class(bool(others) or len(yours) > 2, "-crowded")

    def _seats(self) -> list[Seat]:
        """In the order of play."""
        return [*self._before.in_use, *self._yours.in_use, *self._after.in_use]

    def _seat_of(self, view: TableView, spot: int, hand: int) -> Seat:
        return self._seats()[sum(len(each.hands) for each in view.spots[:spot]) + hand]

    def _cards(self) -> list[PlayingCard]:
        return [card for seat in (self._dealer, *self._seats()) for card in seat.hand.cards]

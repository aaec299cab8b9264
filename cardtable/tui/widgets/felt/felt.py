"""The felt: it paints the table and its words, and lays a widget on it for each card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout
from textual.message import Message
from textual.widget import Widget

from cardtable.blackjack.betting import most_spots
from cardtable.cards.notation import SUIT_NAMES
from cardtable.tui.art.canvas import Canvas, Line, first_that_fits
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LaidCard
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.felt import coach_panel
from cardtable.tui.widgets.felt.circles import ChangeSpots, paint_free_circles, paint_next_bets
from cardtable.tui.widgets.felt.cloth import empty_table
from cardtable.tui.widgets.felt.dealer_hand import paint_dealer
from cardtable.tui.widgets.felt.hand_lists import seats_line
from cardtable.tui.widgets.felt.layout import FeltLayout, layout_for
from cardtable.tui.widgets.felt.other_players import paint_other
from cardtable.tui.widgets.felt.placard import paint_small_placard
from cardtable.tui.widgets.felt.player_hands import paint_player
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.shoe_panel import ShoePanel
from cardtable.tui.widgets.felt.small_table import paint_small_table
from cardtable.tui.widgets.placing import Placed
from cardtable.tui.widgets.playing_card import PlayingCard, classes_of

# Enough for most rounds. Mounting another takes a frame, and it is then kept.
_STOCK = ("face-down", *SUIT_NAMES * 3, *(f"{suit} spent" for suit in SUIT_NAMES))
_AFTER_FIRST_FRAME_SECONDS = 0.15


class Felt(CanvasWidget):
    """A blackjack table to look at. `rail` is whatever lies along its near edge."""

    @dataclass
    class SpotsChanged(Message):
        """A betting circle was clicked, for one spot more or one fewer."""

        change: int

    def __init__(self, rail: Widget) -> None:
        super().__init__()
        self._rail = rail
        self._shoe, self._coach = ShoePanel(), coach_panel.CoachPanel()
        self._cards: list[PlayingCard] = []
        self._placed = Placed()

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        yield from (self._shoe, self._coach, self._rail, *self._cards)

    def on_mount(self) -> None:
        self.set_timer(_AFTER_FIRST_FRAME_SECONDS, self._stock_up)

    def show(self, scene: Scene, size: Size) -> None:
        view = scene.view
        layout = layout_for(size, view.other_players)
        self._table = table = Canvas(size.width, size.height, self.look)
        table.paste(0, 0, empty_table(size, self.look, view.rules, view.other_players))
        cards = self._widgets_for(_paint_hands(table, layout, scene, self._change_spots))
        if not layout.has_panels and view.rules.has_limits:
            paint_small_placard(table, layout, view.rules)
        if not scene.is_silent:
            _paint_remarks(table, layout, scene)
        self._shoe.scene = self._coach.scene = scene
        coach = layout.coach if scene.coach_open else Region()
        if not coach.area:
            self._coach.forget_picture()
        self._placed.move(
            {self._shoe: layout.shoe, self._coach: coach, self._rail: layout.rail} | cards
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.paste(0, 0, self._table)

    def _change_spots(self, change: int) -> None:
        self.post_message(self.SpotsChanged(change))

    def _stock_up(self) -> None:
        self._cards += (stock := [PlayingCard(classes=classes) for classes in _STOCK])
        self.mount_all(stock)

    def _widgets_for(self, cards: Iterable[LaidCard]) -> dict[Widget, Region]:
        """Each card takes a free widget that has its classes, since restyling one is slow."""
        places: dict[Widget, Region] = {}
        was_at = {widget: widget.laid.region for widget in self._cards if widget.laid}
        for widget in was_at:
            widget.laid = None
        for card in cards:
            widget = self._free_card(classes_of(card))
            widget.laid, places[widget] = card, card.region
            if was_at.get(widget) != card.region:
                widget.forget_picture()
        return places

    def _free_card(self, classes: str) -> PlayingCard:
        wanted = set(classes.split())
        for widget in self._cards:
            if widget.laid is None and widget.classes == wanted:
                return widget
        self._cards.append(widget := PlayingCard(classes=classes))
        if self.is_mounted:
            self.mount(widget)
        return widget


def _paint_hands(
    table: Canvas, layout: FeltLayout, scene: Scene, change_spots: ChangeSpots
) -> Iterator[LaidCard]:
    view, next_bets = scene.view, scene.next_bets
    if next_bets and view.hands and len(next_bets) != len(view.bets):
        # The last round's cards no longer match the spots, so they are cleared away.
        view = replace(view, dealer=(), spots=())
        scene = replace(scene, view=view)
    dealer, player = (Canvas(*part.size, table.look) for part in (layout.dealer, layout.players))
    for region, canvas, cards in (
        (layout.dealer, dealer, paint_dealer(dealer, view, layout.cards, scene.turning)),
        (layout.players, player, _paint_spots(player, layout.cards, scene, change_spots)),
    ):
        table.paste(region.x, region.y, canvas)
        yield from (card._replace(region=card.region.translate(region.offset)) for card in cards)
    for number, seat in enumerate(layout.seats):
        yield from paint_other(table, seat, scene, number)
    if layout.seats_row is not None:
        table.centred(layout.seats_row, seats_line(view, table.width - 2))


def _paint_spots(
    canvas: Canvas, size: CardSize, scene: Scene, change_spots: ChangeSpots
) -> list[LaidCard]:
    view, next_bets = scene.view, scene.next_bets
    if size is CardSize.SMALL:
        return paint_small_table(canvas, view)
    cards = paint_player(canvas, view, size) if view.hands else []
    outlines = [] if view.hands else paint_next_bets(canvas, next_bets or (0,), size, change_spots)
    if next_bets:
        free = max(0, most_spots(view) - len(next_bets))
        paint_free_circles(canvas, [*cards, *outlines], free, change_spots)
    return cards


def _paint_remarks(table: Canvas, layout: FeltLayout, scene: Scene) -> None:
    """Two rows hold what the coach and the table have to say, the most pressing first."""
    remarks: list[list[Line]] = []
    if scene.advice and not layout.has_panels:
        remarks.append(coach_panel.advice_lines(scene.view, scene.advice))
    if scene.mistake:
        remarks.append(coach_panel.mistake_lines(scene.mistake))
    if scene.advice:
        remarks.append(coach_panel.difference_lines(scene.view, scene.advice, scene.standard))
    if scene.messages:
        remarks = [*(remarks[:1] or [[]]), list(scene.messages)]
    for y, wordings in enumerate(remarks[:2], layout.coach_row):
        if wordings:
            table.centred(y, first_that_fits(table.width - 2, *wordings))

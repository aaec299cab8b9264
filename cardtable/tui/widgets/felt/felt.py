"""The felt: it paints the table and its words, and lays a widget on it for each card."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout
from textual.message import Message
from textual.widget import Widget

from cardtable.cards.notation import SUIT_NAMES
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.hands import LaidCard
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.felt import coach_panel
from cardtable.tui.widgets.felt.circles import Betting
from cardtable.tui.widgets.felt.cloth import empty_table
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.felt.picture import paint_scene
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.felt.shoe_panel import ShoePanel
from cardtable.tui.widgets.placing import Placed
from cardtable.tui.widgets.playing_card import PlayingCard, classes_of

# Enough for most rounds. Mounting another takes a frame, and it is then kept.
_STOCK = (*["face-down"] * 6, *SUIT_NAMES * 3, *(f"{suit} spent" for suit in SUIT_NAMES))
_AFTER_FIRST_FRAME_SECONDS = 0.15


class Felt(CanvasWidget):
    """A blackjack table to look at. `rail` lies along its near edge, the nearest row first."""

    @dataclass(eq=False, repr=False)
    class SpotsChanged(Message):
        """A betting circle was clicked, for one spot more or one fewer."""

        change: int

    class ChipTakenBack(Message):
        """A stake was clicked with the right button."""

    def __init__(self, *rail: Widget) -> None:
        super().__init__()
        self._rail = rail
        self._shoe, self._coach = ShoePanel(), coach_panel.CoachPanel()
        self._pools: defaultdict[str, list[PlayingCard]] = defaultdict(list)
        self._laid: dict[PlayingCard, Region] = {}
        self._placed = Placed()

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        yield from (self._shoe, self._coach, *self._rail, *chain(*self._pools.values()))

    def on_mount(self) -> None:
        self.set_timer(_AFTER_FIRST_FRAME_SECONDS, self._stock_up)

    def show(self, scene: Scene, size: Size) -> None:
        view = scene.view
        layout = layout_for(size, view.other_players)
        self._table = table = Canvas(size.width, size.height, self.look)
        table.paste(0, 0, empty_table(size, self.look, view.rules, view.other_players))
        betting = Betting(self._change_spots, self._take_back_chip)
        cards = self._widgets_for(paint_scene(table, layout, scene, betting))
        self._shoe.scene = self._coach.scene = scene
        panels: dict[CanvasWidget, Region] = {
            self._shoe: Region() if scene.is_shuffling else layout.shoe,
            self._coach: layout.coach if scene.coach_open else Region(),
        }
        for panel, region in panels.items():
            if not region.area:
                panel.forget_picture()
        rail = dict(zip(self._rail, (layout.rail, layout.buttons), strict=False))
        self._placed.move(rail | dict(panels.items()) | dict(cards.items()))

    def picture(self, size: Size) -> Canvas:
        if self._table.region.size == size:
            return self._table
        # The terminal has been resized, and the next scene is not yet here.
        resized = super().picture(size)
        resized.paste(0, 0, self._table)
        return resized

    def _change_spots(self, change: int) -> None:
        self.post_message(self.SpotsChanged(change))

    def _take_back_chip(self) -> None:
        self.post_message(self.ChipTakenBack())

    def _stock_up(self) -> None:
        self.mount_all([self._new_card(classes) for classes in _STOCK])

    def _widgets_for(self, cards: Iterable[LaidCard]) -> dict[PlayingCard, Region]:
        """Each card takes a free widget that has its classes, since restyling one is slow."""
        was_at, self._laid = self._laid, {}
        for widget in was_at:
            widget.laid = None
        for card in cards:
            widget = self._free_card(classes_of(card))
            widget.laid, self._laid[widget] = card, card.region
            if was_at.get(widget) != card.region:
                widget.forget_picture()
        return self._laid

    def _free_card(self, classes: str) -> PlayingCard:
        for widget in self._pools[classes]:
            if widget.laid is None:
                return widget
        widget = self._new_card(classes)
        if self.is_mounted:
            self.mount(widget)
        return widget

    def _new_card(self, classes: str) -> PlayingCard:
        self._pools[classes].append(widget := PlayingCard(classes=classes))
        return widget

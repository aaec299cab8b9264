"""Asks for any of the hole cards and the board."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Region
from textual.widgets import Static

from cardtable.cards.notation import codes_of, parse_cards, parse_groups
from cardtable.common.errors import InputError
from cardtable.poker.checks import BOARD_SIZE
from cardtable.poker.chosen_cards import ChosenCards
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.hands import cards_line
from cardtable.tui.art.ink import Ink
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.lists import beside
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import TextInput

# The frame, the hint, and some air.
_OTHER_ROWS = 6
_FRAME_COLUMNS = 4
# Past the label and the box, whose widths are in the style sheet.
_PREVIEW_COLUMN = 36
_HINT = "Such as AsKs or 10h 9h. What you leave out is dealt."
_SHORT_HINT = "Such as AsKs. The rest is dealt."


class CardBoxes(CanvasWidget):
    """A box a row. Labels and previews are painted: a widget for each would open slowly."""

    SURFACE = Ink.PANEL

    def __init__(self, boxes: Sequence[TextInput]) -> None:
        super().__init__(*boxes)
        self._boxes = boxes

    def paint(self, canvas: Canvas) -> None:
        room = canvas.width - _PREVIEW_COLUMN
        for y, box in enumerate(self._boxes):
            label = "Board" if box is self._boxes[-1] else f"Player {y + 1}"
            here = box is self.screen.focused
            canvas.text(
                0, y, f"{'▸' if here else ' '} {label}", Ink.GOLD if here else Ink.SOFT, here
            )
            if room >= 3 * BOARD_SIZE:
                canvas.line(_PREVIEW_COLUMN, y, _preview(box.value, room))
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self.screen.set_focus, box))


class FocusScroller(Vertical):
    """Keeps the focused box in sight, also when a refusal takes some of its rows."""

    def on_descendant_focus(self) -> None:
        self._follow_focus()

    def on_resize(self) -> None:
        self._follow_focus()

    def _follow_focus(self) -> None:
        if box := self.screen.focused:
            self.scroll_to_region(box.virtual_region, animate=False, x_axis=False, immediate=True)


class TypedCards(Dialog[ChosenCards]):
    """Answers only with cards that can be dealt. It opens on the box of `seat`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal", priority=True),
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]

    def __init__(self, chosen: ChosenCards, seat: int) -> None:
        super().__init__("Choose the cards")
        self._chosen, self._first_seat = chosen, seat
        groups = (*chosen.holes, chosen.board)
        self._boxes = [TextInput(" ".join(codes_of(cards)), "any") for cards in groups]
        self._hint = Static(classes="soft", markup=False)
        self.panel.styles.height = len(groups) + _OTHER_ROWS

    def compose_panel(self) -> ComposeResult:
        yield FocusScroller(CardBoxes(self._boxes))
        yield self._hint

    def on_mount(self) -> None:
        self._move_to(self._boxes[self._first_seat])

    def update_widgets(self) -> None:
        hint = _HINT if len(_HINT) <= self.app.size.width - _FRAME_COLUMNS else _SHORT_HINT
        if self._hint.content != hint:
            self._hint.update(hint)
        self._hint.display = not self.notice

    def on_input_changed(self) -> None:
        self.redraw()

    def on_descendant_focus(self) -> None:
        self.redraw()

    def action_move(self, step: int) -> None:
        assert isinstance(self.focused, TextInput)
        self._move_to(beside(self._boxes, self.focused, step))

    def action_deal(self) -> None:
        for box in self._boxes:
            try:
                parse_cards(box.value)
            except InputError:
                self._move_to(box)
                raise
        *holes, board = parse_groups([box.value for box in self._boxes])
        self.dismiss(self._chosen.with_cards(holes, board))

    def _move_to(self, box: TextInput) -> None:
        self.set_focus(box, scroll_visible=False)


def _preview(text: str, room: int) -> Line:
    """The cards as they are understood. Half a card is no mistake until Enter is pressed."""
    try:
        return cards_line(parse_cards(text)[:BOARD_SIZE], room)
    except InputError:
        return [Span("…", Ink.SOFT)]

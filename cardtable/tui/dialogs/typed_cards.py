"""Asks for groups of cards, such as hands or a board, a box to each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.geometry import Region
from textual.widgets import Static

from cardtable.cards.notation import codes_of, parse_cards, parse_groups
from cardtable.common.errors import InputError
from cardtable.deck import Cards
from cardtable.poker.checks import BOARD_SIZE
from cardtable.tui.art.canvas import Canvas, Line, Span
from cardtable.tui.art.hands import cards_line
from cardtable.tui.art.ink import Ink
from cardtable.tui.base_screen import Answer
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.lists import beside
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import TextInput

# The frame, the hint, and some air.
_OTHER_ROWS = 6
_FRAME_COLUMNS = 4
# Past the label and the box, whose widths are in the style sheet.
_PREVIEW_COLUMN = 36


class CardBoxes(CanvasWidget):
    """A box a row. Labels and previews are painted: a widget for each would open slowly."""

    SURFACE = Ink.PANEL

    def __init__(self, boxes: Mapping[str, TextInput]) -> None:
        super().__init__(*boxes.values())
        self._boxes = boxes

    def paint(self, canvas: Canvas) -> None:
        room = canvas.width - _PREVIEW_COLUMN
        for y, (label, box) in enumerate(self._boxes.items()):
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


class TypedCards(Dialog[Answer]):
    """Answers with what `read` makes of the groups. `hints` are a long wording and a short one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal", priority=True),
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]

    def __init__(
        self,
        groups: Mapping[str, Cards],
        read: Callable[[Sequence[Cards]], Answer],
        hints: tuple[str, str],
        *,
        first: int = 0,
        blank: str = "any",
    ) -> None:
        super().__init__("Choose the cards")
        self._labels, self._read, self._hints, self._first = list(groups), read, hints, first
        self._boxes = [TextInput(" ".join(codes_of(cards)), blank) for cards in groups.values()]
        self._hint = Static(classes="soft", markup=False)
        self.panel.styles.height = len(groups) + _OTHER_ROWS

    def compose_panel(self) -> ComposeResult:
        yield FocusScroller(CardBoxes(dict(zip(self._labels, self._boxes, strict=True))))
        yield self._hint

    def on_mount(self) -> None:
        self._move_to(self._boxes[self._first])

    def update_widgets(self) -> None:
        full, short = self._hints
        hint = full if len(full) <= self.app.size.width - _FRAME_COLUMNS else short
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
        self.dismiss(self._read(parse_groups([box.value for box in self._boxes])))

    def _move_to(self, box: TextInput) -> None:
        self.set_focus(box, scroll_visible=False)


def _preview(text: str, room: int) -> Line:
    """The cards as they are understood. Half a card is no mistake until Enter is pressed."""
    try:
        return cards_line(parse_cards(text)[:BOARD_SIZE], room)
    except InputError:
        return [Span("…", Ink.SOFT)]

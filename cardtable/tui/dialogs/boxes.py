"""The base of the dialogs that have several boxes to type in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from cardtable.common.errors import InputError
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.screen import Answer
from cardtable.tui.widgets.inputs import TextInput

Value = TypeVar("Value")


class BoxesDialog(Dialog[Answer]):
    """One of its `boxes` has the focus, and stays in sight. The scene follows what is typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "OK", priority=True),
        Binding("down,tab", "move(1)", "Choose", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
    ]

    def __init__(self, title: str, boxes: Sequence[TextInput], first: int = 0) -> None:
        super().__init__(title)
        self.boxes, self._first = boxes, first

    def action_submit(self) -> None:
        raise NotImplementedError

    @contextmanager
    def reading(self, box: TextInput) -> Iterator[None]:
        """A box that is refused gets the focus."""
        try:
            yield
        except InputError:
            self.set_focus(box, scroll_visible=False)
            raise

    def read(self, box: TextInput, parse: Callable[[str], Value]) -> Value:
        """If it is refused, the next thing typed starts that box afresh."""
        with self.reading(box):
            return parse(box.submitted())

    def on_mount(self) -> None:
        self.action_choose(self._first)
        # A refusal takes rows from the boxes, and must not hide the one at fault.
        self.watch(self.panel, "virtual_size", self._follow_focus)

    def on_input_changed(self) -> None:
        self.update_scene()

    def on_descendant_focus(self) -> None:
        self.update_scene()
        self._follow_focus()

    def action_choose(self, at: int) -> None:
        self.set_focus(self.boxes[at], scroll_visible=False)

    def action_move(self, step: int) -> None:
        at = next((at for at, box in enumerate(self.boxes) if box is self.focused), self._first)
        self.action_choose((at + step) % len(self.boxes))

    def _follow_focus(self) -> None:
        if self.focused:
            self.focused.scroll_visible(animate=False)

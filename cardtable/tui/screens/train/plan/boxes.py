"""The Plan view's inputs."""

from collections.abc import Callable

from textual import events

from cardtable.tui.widgets.inputs import NumberInput


class PlanInput(NumberInput):
    """Shows part of the plan, and hands what is typed over it to `accept`, which may refuse."""

    def __init__(self, accept: Callable[[str], None]) -> None:
        super().__init__()
        self._accept, self._shown = accept, ""

    def show(self, text: str) -> None:
        if text != self.value or not self.offered:
            self.offer(text)
        self._shown = text

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """The click that chooses it leaves its text to be typed over."""
        if self.offered:
            event.prevent_default()

    def commit(self) -> None:
        """Typing what was there counts: a default becomes a choice."""
        if self.value != self._shown or not self.offered:
            self._accept(self.submitted())

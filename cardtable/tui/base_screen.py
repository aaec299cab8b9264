"""What every screen and dialog has: a key bar, a place for refusals, and one way to redraw."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import events
from textual.binding import BindingType
from textual.geometry import Size
from textual.screen import Screen

from cardtable.tui.bindings import QUIT
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.canvas_widget import canvases_in
from cardtable.tui.widgets.key_bar import KeyBar, KeyHint, hints_for

Result = TypeVar("Result")
Answer = TypeVar("Answer")


class BaseScreen(Screen[Result], inherit_bindings=False):
    """An action changes the screen's state, or raises a refusal. Either way `redraw` follows."""

    BINDINGS: ClassVar[list[BindingType]] = [QUIT]
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        self.key_bar = KeyBar()
        self._size_drawn: Size | None = None

    def update_widgets(self) -> None:
        """Hand each widget what it is to show."""

    def key_labels(self) -> dict[str, str]:
        """The key bar's words for some actions, where they vary. Empty words hide the key."""
        return {}

    def key_hints(self) -> tuple[KeyHint, ...]:
        return hints_for(self.active_bindings.values(), self.key_labels())

    def before_input(self, event: events.Event) -> None:
        """A key, a click or a paste is about to act."""
        if self.notice:
            self.notice = ""
            self.redraw()

    def redraw(self) -> None:
        self._size_drawn = self.app.size
        self.update_widgets()
        self.key_bar.hints = self.key_hints()
        for widget in canvases_in(self):
            widget.redraw()

    def ask(self, dialog: Screen[Answer | None], then: Callable[[Answer], object]) -> None:
        """Open a dialog, and unless it is cancelled, act on its answer."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                attempt(self, lambda: then(answer))

        self.app.push_screen(dialog, answered)

    def on_mount(self) -> None:
        self.update_widgets()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False
        self.redraw()

    def on_resize(self) -> None:
        if self._size_drawn not in (None, self.app.size):
            self.redraw()

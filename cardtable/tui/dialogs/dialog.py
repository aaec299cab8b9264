"""The base of every dialog: a titled panel, with its buttons on the bottom edge."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from cardtable.tui.base_screen import Answer, BaseScreen
from cardtable.tui.widgets.key_bar import KeyHint

_FRAME_AND_KEY_BAR = Size(2, 3)
_BUTTON_STYLES = {
    "enter": "bold $button-text-style $ink-dark on $ink-highlight",
    "escape": "$ink-soft",
}


class Dialog(BaseScreen[Answer | None], ModalScreen[Answer | None]):
    """A subclass fills the panel. The style sheet gives `#panel` its size."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel")]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.panel = Vertical(id="panel")
        self._notice = Static(id="notice", markup=False)

    @property
    def largest_inside(self) -> Size:
        """The most that the panel can hold. It is known before the first layout."""
        return self.app.size - _FRAME_AND_KEY_BAR

    def compose_panel(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.panel:
            yield from self.compose_panel()
            yield self._notice
        yield self.key_bar

    def redraw(self) -> None:
        super().redraw()
        self._notice.display = bool(self.notice)
        if self._notice.content != self.notice:
            self._notice.update(self.notice)
        title, buttons = Content(self.title or ""), _buttons(self.key_bar.hints)
        if (self.panel.border_title, self.panel.border_subtitle) != (title.markup, buttons.markup):
            self.panel.border_title, self.panel.border_subtitle = title, buttons

    def action_cancel(self) -> None:
        self.dismiss(None)


def _buttons(hints: tuple[KeyHint, ...]) -> Content:
    return Content(" ").join(
        Content.from_markup(
            f"[{_BUTTON_STYLES[hint.key]} @click=app.simulate_key('{hint.key}')] $label [/]",
            label=hint.label,
        )
        for hint in hints
        if hint.key in _BUTTON_STYLES
    )

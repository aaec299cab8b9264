"""The base of every dialog: a titled panel, with buttons for Enter and Esc at its foot."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen

from cardtable.tui.keys import pressing
from cardtable.tui.screen import Answer, BaseScreen
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.key_bar import KeyHint

DIALOG_STYLES = Path(__file__).with_name("dialogs.tcss")
"""A subclass with a sheet of its own lists this one first."""

_SCROLL = Binding("down", "scroll_panel(1)", "Scroll", key_display="↑↓")


class Dialog(BaseScreen[Answer | None], ModalScreen[Answer | None]):
    """A subclass fills the panel, and its bindings for Enter and Esc name the buttons.

    The style sheet gives `#panel` its size. What is too tall for it scrolls, above `#foot`.
    """

    CSS_PATH = [DIALOG_STYLES]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        _SCROLL,
        Binding("up", "scroll_panel(-1)"),
        Binding("pagedown", "page_panel(1)"),
        Binding("pageup", "page_panel(-1)"),
        Binding("escape", "cancel", "Cancel"),
    ]

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.panel = Vertical(id="panel")
        self._buttons = {
            "escape": ActionButton(pressing("escape"), classes="quiet"),
            "enter": ActionButton(pressing("enter"), classes="primary"),
        }

    def compose_panel(self) -> ComposeResult:
        raise NotImplementedError

    def compose_buttons(self) -> ComposeResult:
        """A subclass may put buttons of its own before or after these."""
        yield from self._buttons.values()

    def compose(self) -> ComposeResult:
        with self.panel:
            yield from self.compose_panel()
            with VerticalGroup(id="foot"):
                yield self.notice_line
                yield HorizontalGroup(*self.compose_buttons(), id="buttons")
        yield self.key_bar

    def on_mount(self) -> None:
        self.watch(self.panel, "show_vertical_scrollbar", self.update_scene, init=False)

    def key_hints(self) -> tuple[KeyHint, ...]:
        hidden = None if self.panel.show_vertical_scrollbar else _SCROLL.action
        return tuple(hint for hint in super().key_hints() if hint.action != hidden)

    def update_scene(self) -> None:
        super().update_scene()
        if self.panel.border_title != (title := Content(self.title or "")).markup:
            self.panel.border_title = title
        hints = {hint.key: hint for hint in self.key_bar.hints}
        for key, button in self._buttons.items():
            button.display = key in hints
            if key in hints:
                button.offer(hints[key].label, hints[key].caption)

    def action_scroll_panel(self, rows: int) -> None:
        self.panel.scroll_relative(y=rows, animate=False, immediate=True)

    def action_page_panel(self, pages: int) -> None:
        self.action_scroll_panel(pages * max(1, self.panel.size.height - 3))

    def action_cancel(self) -> None:
        self.dismiss(None)

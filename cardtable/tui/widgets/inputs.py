"""Boxes to type in: Textual's `Input`, with the habits that a card table needs."""

import unicodedata
from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input

from cardtable.coach.count import parse_count, signed_count
from cardtable.common.errors import InputError
from cardtable.common.text import MAX_LINE_BYTES, printable
from cardtable.tui.widgets.action_button import ActionButton

_BREAKS_AND_CONTROLS = ("Cc", "Cs", "Zl", "Zp")


class TextInput(Input):
    """A line of text. While it is `offered`, the first thing typed replaces it."""

    offered = False

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False, validate_on=())
        self._first_text = text
        # A blinking cursor would repaint for ever.
        self.cursor_blink = False

    def on_mount(self) -> None:
        self.offer(self.value or self._first_text)

    def offer(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
        self.offered = True

    def submitted(self) -> str:
        """The text. If it is then refused, the next thing typed starts afresh."""
        self.offer(self.value)
        return self.value

    def watch_selection(self) -> None:
        self.offered = False

    def insert_text_at_cursor(self, text: str) -> None:
        if self.offered:
            self.value, self.offered = "", False
        # One character over the limit is kept, so that the reader refuses the line by name.
        super().insert_text_at_cursor(text[: max(0, MAX_LINE_BYTES + 1 - len(self.value))])

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        if not self.selection.is_empty:
            self.delete_selection()
        self.insert_text_at_cursor(_spelled_out(self._on_one_line(event.text)))

    def _on_one_line(self, pasted: str) -> str:
        return " ".join(pasted.split())


class NumberInput(TextInput, inherit_bindings=False):
    """A number. Bound keys keep their meaning until one is begun; then letters are part of it."""

    # Textual goes through every binding at every key, and a number needs few of an input's.
    BINDINGS: ClassVar[list[BindingType]] = [
        binding
        for binding in Binding.make_bindings(Input.BINDINGS)
        if binding.key
        in ("left", "right", "home", "end", "backspace", "delete", "ctrl+u", "ctrl+w")
    ]

    @property
    def is_begun(self) -> bool:
        return not self.offered and bool(self.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.is_begun and character is not None and (character.isalnum() or key == "space")

    def _on_one_line(self, pasted: str) -> str:
        """A line break stays in, to be refused: two numbers must never join into one."""
        return pasted.strip()


class SteppedInput(NumberInput):
    """A number that the arrows change too. `stepped` refuses text that it cannot read."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(1)", "Change", key_display="↑↓"),
        Binding("down", "step(-1)"),
    ]

    def __init__(self, stepped: Callable[[str, int], str], start: str) -> None:
        super().__init__()
        self._stepped, self._start = stepped, start

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """No word is a count, so letters keep their commands."""
        return False

    def action_step(self, step: int) -> None:
        try:
            self.offer(self._stepped(self.value, step))
        except InputError:
            self.offer(self._start)


class CountInput(SteppedInput):
    def __init__(self) -> None:
        super().__init__(lambda text, step: signed_count(parse_count(text) + step), "0")


class Stepper(Horizontal):
    """A box between two arrows that step it, for the mouse. The box takes the spare width."""

    def __init__(self, box: SteppedInput) -> None:
        down, up = (ActionButton(f"step({by})", arrow) for by, arrow in ((-1, "▼"), (1, "▲")))
        super().__init__(down, box, up)
        self.box = box

    def action_step(self, step: int) -> None:
        self.box.action_step(step)


def _spelled_out(text: str) -> str:
    return "".join(
        printable(char) if unicodedata.category(char) in _BREAKS_AND_CONTROLS else char
        for char in text[: MAX_LINE_BYTES + 1]
    )

"""A line of text being typed.

Textual's `Input` takes keys through focus and its own queue, so keys sent in one burst can
overtake each other. A field is edited at once, by whoever holds the key.
"""

from rich.cells import cell_len

from cardtable.text import MAX_LINE_BYTES
from cardtable.tui.keys import Key
from cardtable.tui.paint.canvas import Callback, Line, Span
from cardtable.tui.paint.ink import Ink


class Field:
    """While `offered`, the text is only a suggestion, and the first thing typed replaces it."""

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        self.placeholder = placeholder
        self.offer(text)

    def offer(self, text: str) -> None:
        self.text = text
        self.cursor = len(text)
        self.offered = True

    def insert(self, text: str) -> None:
        if self.offered:
            self.text, self.cursor, self.offered = "", 0, False
        # One character over the limit is kept, so that the reader refuses the line by name.
        text = text[: MAX_LINE_BYTES + 1 - len(self.text)]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def paste(self, text: str) -> None:
        self.insert(" ".join(text.split()))

    def press(self, key: Key) -> bool:
        """False if the key is not one that edits."""
        if key.text:
            self.insert(key.text)
            return True
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "ctrl+u": ("", after),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
        }
        if key.name not in edits:
            return False
        before, after = edits[key.name]
        self.text, self.cursor, self.offered = before + after, len(before), False
        return True

    def line(
        self, width: int, focused: bool = True, prefix: str = "", on_click: Callback | None = None
    ) -> Line:
        """Exactly `width` columns, scrolled to keep the cursor in sight."""
        text = "".join(char if char.isprintable() else "?" for char in self.text)
        before, after = text[: self.cursor][-width:], text[self.cursor :][:width]
        prefix = " " + ("" if text.startswith(prefix) else prefix)
        under, after = after[:1] or " ", after[1:] if text else self.placeholder
        room = width - len(prefix) - cell_len(under)
        while before and cell_len(before) > room:
            before = before[1:]
        while after and cell_len(before + after) > room:
            after = after[:-1]
        ink = Ink.TEXT if focused else Ink.SOFT
        spans = [
            Span(prefix, Ink.SOFT, False, Ink.WELL),
            Span(before, ink, focused, Ink.WELL),
            Span(under, Ink.DARK, True, Ink.HIGHLIGHT)
            if focused
            else Span(under, ink, False, Ink.WELL),
            Span(after, ink if text else Ink.SOFT, focused and bool(text), Ink.WELL),
            Span(" " * (room - cell_len(before + after)), surface=Ink.WELL),
        ]
        return [span._replace(on_click=on_click) for span in spans]

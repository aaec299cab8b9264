"""The last row: what can be done now. Each entry can be clicked."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from textual.geometry import Region

from cardtable.tui.keys import Key, keys_in
from cardtable.tui.paint.canvas import Canvas, Line, Span, width_of
from cardtable.tui.paint.ink import Ink
from cardtable.tui.paint.look import Look
from cardtable.tui.widgets.painted import Painted


class _Entry(NamedTuple):
    key: str
    caption: str
    label: str
    spare: int
    at_right: bool


class KeyBar(Painted):
    SURFACE = Ink.PANEL
    IS_SHADED_BY_DIALOG = False

    def paint(self, canvas: Canvas) -> None:
        # While cards land, a bar of whatever is left would flash past too fast to read.
        calm = self.host.room.is_dealing and not self.host.dialog
        entries = tuple(
            _Entry(each.keys[0], each.key_caption, each.label, each.spare, each.at_right)
            for each in self.host.commands()
            if each.label and (each.at_right or not calm)
        )
        bar, places = _drawn(entries, canvas.width, canvas.look)
        canvas.paste(0, 0, bar)
        for key, place in places:
            canvas.clickable(place, partial(self.host.press, Key(key)))


@lru_cache(maxsize=64)
def _drawn(
    entries: Sequence[_Entry], width: int, look: Look
) -> tuple[Canvas, list[tuple[str, Region]]]:
    kept, wording, gap = _fitted(entries, width - 2)
    bar, places, x = Canvas(width, 1, look, Ink.PANEL), [], 1
    right_width = sum(width_of(wording(entry)) + gap for entry in kept if entry.at_right) - gap
    for entry in sorted(kept, key=lambda entry: entry.at_right):
        line = wording(entry)
        if entry.at_right:
            x = max(x, width - 1 - right_width)
        if x + width_of(line) <= width:
            places.append((entry.key, Region(x, 0, width_of(line), 1)))
            for column, key in enumerate(keys_in(entry.caption), x):
                places.append((key, Region(column, 0, 1, 1)))
            x = bar.line(x, 0, line) + gap
    return bar, places


def _fitted(
    entries: Sequence[_Entry], room: int
) -> tuple[list[_Entry], Callable[[_Entry], Line], int]:
    """The needed entries, shortened if they must be, and then as many others as fit."""

    def width(kept: list[_Entry], wording: Callable[[_Entry], Line]) -> int:
        return sum(width_of(wording(entry)) + 2 for entry in kept) - 2

    kept = [entry for entry in entries if not entry.spare]
    wording = _in_full if width(kept, _in_full) <= room else _in_brief
    for entry in sorted(entries, key=lambda entry: entry.spare):
        if entry.spare and width([*kept, entry], wording) <= room:
            kept.append(entry)
    return sorted(kept, key=entries.index), wording, 2 if width(kept, wording) <= room else 1


def _in_full(entry: _Entry) -> Line:
    return [Span(entry.caption, Ink.GOLD, True), Span(f" {entry.label}")]


def _in_brief(entry: _Entry) -> Line:
    """The key picked out within its word: `sPlit`."""
    key, word = Span(entry.caption, Ink.GOLD, True), entry.label.split()[0]
    before, found, after = word.lower().partition(entry.caption.lower())
    if len(entry.caption) == 1 and found:
        return [Span(before), key, Span(after)]
    return [key] if entry.caption == "?" else [key, Span(f" {word}")]

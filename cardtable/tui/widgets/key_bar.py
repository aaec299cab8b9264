"""The last row: what can be done now. Each entry can be clicked.

Textual's `Footer` mounts a widget for each key whenever they change, which is at every play.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from textual import events
from textual.binding import ActiveBinding, Binding
from textual.dom import DOMNode
from textual.geometry import Region
from textual.keys import key_to_character

from cardtable.tui.art.canvas import Canvas, Line, Span, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.bindings import HELP, OFTEN, QUIT, RARELY, SELDOM, SOMETIMES
from cardtable.tui.widgets.key_row import DrawnKeys, KeyRow

_RANKS = (None, OFTEN, SOMETIMES, SELDOM, RARELY)
_AT_RIGHT = (HELP.action, QUIT.action)
_KEYS = {"←": "left", "→": "right", "↑": "up", "↓": "down", "+": "plus", "-": "minus"}
_CAPTIONS = {"escape": "Esc", "slash": "/"} | {key: symbol for symbol, key in _KEYS.items()}


class KeyHint(NamedTuple):
    """An entry of the key bar. When room is short, the highest `rank` goes first."""

    action: str
    key: str
    caption: str
    label: str
    rank: int
    at_right: bool


class KeyBar(KeyRow):
    SURFACE = Ink.PANEL

    hints: tuple[KeyHint, ...] = ()
    _layout_clicked: Sequence[str] = ()

    def on_click(self, event: events.Click) -> None:
        """If the first of two quick clicks changed the bar, the second was not meant for this."""
        if event.chain > 1 and self._layout_now != self._layout_clicked:
            event.prevent_default()
        else:
            self._layout_clicked = self._layout_now

    @property
    def _layout_now(self) -> list[str]:
        return [hint.action for hint in self.hints]

    def drawn(self, width: int, look: Look) -> DrawnKeys:
        return _drawn(self.hints, width, look)


def hints_for(active: Iterable[ActiveBinding], labels: Mapping[str, str]) -> tuple[KeyHint, ...]:
    """One for each action: Enter's, the focused widget's, then the screen's, each as declared."""
    by_node: dict[DOMNode, list[Binding]] = {}
    for node, binding, enabled, _ in active:
        if enabled and binding.show:
            by_node.setdefault(node, []).append(binding)
    hints: dict[str, KeyHint] = {}
    for node, bindings in by_node.items():
        for each in sorted(bindings, key=partial(_place_among, type(node))):
            if each.action not in hints and (label := labels.get(each.action, each.description)):
                caption = each.key_display or caption_of(each.key)
                rank, at_right = _RANKS.index(each.group), each.action in _AT_RIGHT
                hints[each.action] = KeyHint(each.action, each.key, caption, label, rank, at_right)
    return tuple(sorted(hints.values(), key=lambda hint: hint.key != "enter"))


def caption_of(key: str) -> str:
    character = key_to_character(key)
    is_visible = character and character.isprintable() and not character.isspace()
    return _CAPTIONS.get(key) or (character if character and is_visible else key).title()


def _place_among(kind: type[DOMNode], binding: Binding) -> int:
    """Textual keeps bindings by key, so one that is remapped or shares a key loses its place."""
    return _declared_by(kind).index(_name_of(binding))


@cache
def _declared_by(kind: type[DOMNode]) -> list[object]:
    declared = [each for base in kind.__mro__ for each in vars(base).get("BINDINGS", ())]
    return [_name_of(each) for each in Binding.make_bindings(declared)]


def _name_of(binding: Binding) -> object:
    return binding.id or (binding.key, binding.action)


@lru_cache(maxsize=64)
def _drawn(hints: Sequence[KeyHint], width: int, look: Look) -> DrawnKeys:
    kept, wording, gap = _fitted(hints, width - 2)
    bar, places, x = Canvas(width, 1, look, Ink.PANEL), [], 1
    right_width = sum(width_of(wording(hint)) + gap for hint in kept if hint.at_right) - gap
    for hint in sorted(kept, key=lambda hint: hint.at_right):
        line = wording(hint)
        if hint.at_right:
            x = max(x, width - 1 - right_width)
        if x + width_of(line) <= width:
            places.append((hint.key, Region(x, 0, width_of(line), 1)))
            if all(symbol in _KEYS for symbol in hint.caption):
                for column, symbol in enumerate(hint.caption, x):
                    places.append((_KEYS[symbol], Region(column, 0, 1, 1)))
            x = bar.line(x, 0, line) + gap
    return DrawnKeys(bar, places)


def _fitted(
    hints: Sequence[KeyHint], room: int
) -> tuple[list[KeyHint], Callable[[KeyHint], Line], int]:
    """The needed hints, shortened if they must be, and then as many others as fit."""

    def width(kept: list[KeyHint], wording: Callable[[KeyHint], Line]) -> int:
        return sum(width_of(wording(hint)) + 2 for hint in kept) - 2

    kept = [hint for hint in hints if not hint.rank]
    wording = _in_full if width(kept, _in_full) <= room else _in_brief
    for hint in sorted(hints, key=lambda hint: hint.rank):
        if hint.rank and width([*kept, hint], wording) <= room:
            kept.append(hint)
    return sorted(kept, key=hints.index), wording, 2 if width(kept, wording) <= room else 1


def _in_full(hint: KeyHint) -> Line:
    return [Span(hint.caption, Ink.GOLD, True), Span(f" {hint.label}")]


def _in_brief(hint: KeyHint) -> Line:
    """The key picked out within its word: `sPlit`."""
    key, word = Span(hint.caption, Ink.GOLD, True), hint.label.split()[0]
    before, found, after = word.lower().partition(hint.caption.lower())
    if len(hint.caption) == 1 and found:
        return [Span(before), key, Span(after)]
    return [key] if hint.caption == "?" else [key, Span(f" {word}")]

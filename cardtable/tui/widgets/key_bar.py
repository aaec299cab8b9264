"""The last row: a few of the keys that work now. Each can be clicked.

Textual's `Footer` mounts a widget for each key whenever they change, which is at every play.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from textual.binding import ActiveBinding, Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import reactive

from cardtable.tui.keys import HELP, NEXT_TAB, OPTIONS, QUIT, caption_of, pressing
from cardtable.tui.text import GOLD, clickable
from cardtable.tui.widgets.base import PlainWidget

_AT_RIGHT = [binding.action for binding in (NEXT_TAB, OPTIONS, HELP, QUIT)]
_MOST_AT_LEFT = 5
_GAP = Content("  ")
_ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}


class KeyHint(NamedTuple):
    """A binding as the player sees it. `caption` is what is written on its key."""

    action: str
    key: str
    caption: str
    label: str


class KeyBar(PlainWidget):
    hints: reactive[tuple[KeyHint, ...]] = reactive(())

    def render(self) -> Content:
        kept = _fitted(self.hints, self.size.width)
        left = [hint for hint in self.hints if hint in kept and hint.action not in _AT_RIGHT]
        right = [hint for action in _AT_RIGHT for hint in kept if hint.action == action]
        start, end = (_GAP.join(map(_entry, side)) for side in (left, right))
        return start + end.pad_left(self.size.width - start.cell_length - end.cell_length)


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
                hints[each.action] = KeyHint(each.action, each.key, caption, label)
    return tuple(sorted(hints.values(), key=lambda hint: hint.key != "enter"))


def _place_among(kind: type[DOMNode], binding: Binding) -> int:
    """Textual keeps bindings by key, so one that is remapped or shares a key loses its place."""
    return _declared_by(kind).index(_name_of(binding))


@cache
def _declared_by(kind: type[DOMNode]) -> list[object]:
    declared = [each for base in kind.__mro__ for each in vars(base).get("BINDINGS", ())]
    return [_name_of(each) for each in Binding.make_bindings(declared)]


def _name_of(binding: Binding) -> object:
    return binding.id or (binding.key, binding.action)


def _fitted(hints: Sequence[KeyHint], room: int) -> list[KeyHint]:
    """Options first, then the way on and the way back, and then as many as there is room for."""
    own = [hint for hint in hints if hint.action not in _AT_RIGHT]
    own = sorted(own, key=lambda hint: hint is not own[0] and hint.key != "escape")
    # A view with many keys would otherwise never say how to reach the next view.
    own[3:] = sorted(own[3:], key=lambda hint: hint.key != "tab")
    tabs, options, manual, leave = (
        [hint for hint in hints if hint.action == action] for action in _AT_RIGHT
    )
    kept = []
    for hint in (*options, *own[:2], *manual, *own[2:3], *leave, *own[3:_MOST_AT_LEFT], *tabs):
        if (width := len(f"{hint.caption} {hint.label}")) <= room:
            kept.append(hint)
            room -= width + len(_GAP)
    return kept


def _entry(hint: KeyHint) -> Content:
    """Of a pair of arrows, each presses its own key."""
    if not hint.key:
        return clickable(Content(hint.label), hint.action)
    label = clickable(Content(f" {hint.label}"), pressing(hint.key))
    keys = [(each, _ARROWS[each]) for each in hint.caption if each in _ARROWS]
    captions = (
        clickable(Content.styled(caption, GOLD), pressing(key))
        for caption, key in keys or [(hint.caption, hint.key)]
    )
    return Content.assemble(*captions, label)

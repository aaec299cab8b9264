"""Which of the table's keys are buttons on the rail."""

from collections.abc import Sequence

from cardtable.blackjack.words import PLAY_NAMES
from cardtable.store.keymap import Keymap
from cardtable.tui.art.chart import PLAY_INKS
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import play_action
from cardtable.tui.widgets.buttons import Button
from cardtable.tui.widgets.key_bar import KeyHint, caption_of

_DEAL_ROOM = len("New bankroll")


def rail_buttons(
    hints: Sequence[KeyHint], keymap: Keymap
) -> tuple[list[Button], tuple[KeyHint, ...]]:
    """The buttons, lit where they have a hint, and the hints that are left for the key bar."""
    left = {hint.action: hint for hint in hints if hint.key != "enter"}
    label = next((hint.label for hint in hints if hint.key == "enter"), "")
    buttons = [Button("enter", "Enter", label or "Deal", _DEAL_ROOM, bool(label), Ink.HIGHLIGHT)]
    for play, fill in PLAY_INKS.items():
        hint, name = left.pop(play_action(play), None), PLAY_NAMES[play]
        key = hint.key if hint else keymap[play][0]
        buttons.append(Button(key, caption_of(key), name, len(name), hint is not None, fill))
    return buttons, tuple(left.values())

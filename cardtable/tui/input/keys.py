"""One name for each key, however the terminal or the keyboard's layout reported it."""

import unicodedata

from textual import events
from textual.keys import Keys

ESCAPE_OR_ALT = "alt_or_escape"
"""An Esc that came in one piece with the next key, which is also how a terminal sends Alt."""

_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_IGNORES_SHIFT = ("enter", "backspace", "space", "escape")
_KEYPAD = {
    "decimal": ".",
    "separator": ",",
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "equal": "=",
}
_NAMES = {
    ".": "full_stop",
    ",": "comma",
    "+": "plus",
    "-": "minus",
    "*": "asterisk",
    "/": "slash",
    "=": "equals_sign",
    " ": "space",
}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")
# What Russian, Greek and Hebrew layouts have on the keys that are used with Ctrl.
_LATIN = str.maketrans("сязψζπבזפ", "czpczpczp")


def plain_key(event: events.Key) -> events.Key | None:
    """Named as bindings name it, with no regard to letter case. None for a bare modifier."""
    *held, name = event.key.split("+") if len(event.key) > 1 else [event.key]
    character = event.character
    if name.endswith(_MODIFIERS) or name == Keys.Ignore:
        return None
    if set(held) - {"shift"}:
        name = name.translate(_LATIN) if "ctrl" in held else name
        name, character = "+".join([*held, name]), None
    elif name in _KEYPAD:
        character = character or _KEYPAD[name]
        name = _NAMES.get(character, name)
    elif len(name) == 1:
        name, character = name.lower(), character or (name.upper() if held else name)
    elif name not in _IGNORES_SHIFT:
        name = event.key
    plain = events.Key(_ALIASES.get(name, name), " " if name == "space" else character)
    plain.time = event.time
    return plain


def is_foreign_letter(character: str | None) -> bool:
    """Whether it comes from a keyboard layout that has no Latin letters."""
    if not character or not character.isalpha():
        return False
    return "LATIN" not in unicodedata.name(character, "")

"""One name for each key and button, however it was reported, and whether it is being held down."""

import contextlib
import unicodedata

from textual import events
from textual.keys import KEY_NAME_REPLACEMENTS, Keys

ESCAPE_OR_ALT = "alt_or_escape"
"""An Esc that came in one piece with the next key, which is also how a terminal sends Alt."""

LEFT_BUTTON, RIGHT_BUTTON = 1, 3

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
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")
# For a terminal that does not report the US key: what Russian, Greek, Hebrew and Thai layouts
# have on the keys that are used with Ctrl.
_LATIN = str.maketrans("сязψζπבזפแผย", "czp" * 4)
# What a Chinese, Japanese or Korean input method can type for the ASCII characters.
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)} | {"\u3000": " "}


def plain_key(event: events.Key) -> events.Key | None:
    """Named as bindings name it, with no regard to letter case. None for a bare modifier."""
    *held, name = event.key.split("+") if len(event.key) > 1 else [event.key]
    character = event.character
    if character in _FULL_WIDTH:
        character = _FULL_WIDTH[character]
        name = _name_of(character)
    shifted = "+".join([*held, name])
    if name.endswith(_MODIFIERS) or name == Keys.Ignore:
        return None
    if set(held) - {"shift"}:
        name = name.translate(_LATIN) if "ctrl" in held else name
        name, character = "+".join([*held, name]), None
    elif name in _KEYPAD:
        character = character or _KEYPAD[name]
        name = _name_of(character)
    elif len(name) == 1:
        name, character = name.lower(), character or (name.upper() if held else name)
    elif name not in _IGNORES_SHIFT:
        name = shifted
    plain = events.Key(_ALIASES.get(name, name), " " if name == "space" else character)
    plain.time = event.time
    return plain


def is_foreign_letter(character: str | None) -> bool:
    """Whether it comes from a keyboard layout that has no Latin letters."""
    # Thai and the scripts of India have marks, which are not letters, on the letters' keys.
    if not character or unicodedata.category(character[0])[0] not in "LM":
        return False
    return "LATIN" not in unicodedata.name(character[0], "")


def is_foreign_key(event: events.Key) -> bool:
    """Whether it is such a letter, alone or with Ctrl."""
    # Textual names a letter by itself, and a mark as Unicode does.
    name = event.key.removeprefix("ctrl+")
    with contextlib.suppress(KeyError):
        name = unicodedata.lookup(name.replace("_", " "))
    return len(name) == 1 and is_foreign_letter(name)


def _name_of(character: str) -> str:
    """As Textual names the key that types it."""
    if character.isalnum():
        return character
    name = unicodedata.name(character, "").lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)


# Longer than any usual keyboard waits before it starts to repeat.
_LET_GO_SECONDS = 0.7


class HeldKey:
    """Terminals report no release, so a key counts as held until it pauses or another comes."""

    def __init__(self) -> None:
        self.is_held = False
        self._key: str | None = None
        self._time = 0.0

    def hold(self) -> None:
        """Watch the key that has just come."""
        self.is_held = self._key is not None

    def follow(self, event: events.Event) -> None:
        key = event.key if isinstance(event, events.Key) else None
        self.is_held &= key == self._key and event.time - self._time < _LET_GO_SECONDS
        self._key, self._time = key, event.time

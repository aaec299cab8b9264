"""The keys that can be changed, and what a player may change them to."""

from collections.abc import Mapping

from cardtable.common.errors import SettingsError
from cardtable.common.text import quoted
from cardtable.store.settings_file import plain_word

Keymap = dict[str, tuple[str, ...]]

DEFAULT_KEYS: Keymap = {
    "hit": ("h",),
    "stand": ("s",),
    "double": ("d",),
    "split": ("p",),
    "surrender": ("r",),
    "yes": ("y",),
    "no": ("n",),
    "all_in": ("a",),
    "add_spot": ("+",),
    "drop_spot": ("-",),
    "double_bet": ("*",),
    "halve_bet": ("/",),
    "bankroll": ("b",),
    "table": ("t",),
    "lobby": ("l",),
    "options": ("o",),
    "coach": ("c",),
    "count": ("k",),
    "chart": ("g",),
    "previous_screen": ("[",),
    "next_screen": ("]",),
    "help": ("?",),
    "quit": ("q",),
}
# Commands added since the first release. A key that the player has given elsewhere stays there.
_NEWER = ("add_spot", "drop_spot", "double_bet", "halve_bet", "lobby")
NAMED_KEYS = ("space", "left", "right", *(f"f{number}" for number in range(1, 13)))
_AMOUNT_MARKS = ".,$"


def keys_from(command: str, given: object) -> tuple[str, ...]:
    """The keys that a value of the `[keys]` table names, in lower case."""
    listed = given if isinstance(given, list | tuple) else [given]
    if not listed:
        raise SettingsError(f"keys.{command} needs at least one key.")
    return tuple(dict.fromkeys(_key_from(command, key) for key in listed))


def keymap_with(changes: Mapping[str, tuple[str, ...]]) -> Keymap:
    taken = {key for keys in changes.values() for key in keys}
    yielded = {command: () for command in _NEWER if not taken.isdisjoint(DEFAULT_KEYS[command])}
    keymap: Keymap = {**DEFAULT_KEYS, **yielded, **changes}
    owners: dict[str, str] = {}
    for command, keys in keymap.items():
        for key in keys:
            if (owner := owners.setdefault(key, command)) != command:
                raise SettingsError(
                    f"The key {quoted(key)} is given to both {owner} and {command}. "
                    "Give one of them another key under [keys]."
                )
    return keymap


def _key_from(command: str, given: object) -> str:
    key = "space" if given == " " else plain_word(given)
    if key in NAMED_KEYS:
        return key
    refused = f"keys.{command} cannot be {quoted(str(given))}"
    if len(key) != 1 or not key.isprintable():
        raise SettingsError(f"{refused}. A key is one character, space, left, right or f1 to f12.")
    if key.isdigit() or key in _AMOUNT_MARKS:
        raise SettingsError(f"{refused}, because that key types the bet.")
    return key

"""What the player can set, and what the settings file may say about it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import KW_ONLY, field, fields
from enum import StrEnum
from typing import Any

from cardtable.coach.verdicts import Standard
from cardtable.common.errors import SettingsError
from cardtable.common.frozen import frozen
from cardtable.common.text import quoted
from cardtable.store.keymap import DEFAULT_KEYS, Keymap, keymap_with, keys_from
from cardtable.store.paths import settings_path as settings_path
from cardtable.store.paths import shown
from cardtable.store.settings_file import SettingsFile, plain_name, plain_word


class ThemeName(StrEnum):
    FELT = "felt"
    MIDNIGHT = "midnight"
    PAPER = "paper"
    CONTRAST = "contrast"
    TERMINAL = "terminal"


class Speed(StrEnum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class CoachMode(StrEnum):
    OFF = "off"
    MISTAKES = "mistakes"
    ALWAYS = "always"


class CountMode(StrEnum):
    OFF = "off"
    SHOWN = "shown"
    QUIZ = "quiz"


@frozen
class Settings:
    """`keys` holds only the commands that the player has moved."""

    _: KW_ONLY
    theme: ThemeName = ThemeName.FELT
    four_colour: bool = False
    ascii: bool = False
    card_words: bool = False
    speed: Speed = Speed.NORMAL
    coach: CoachMode = CoachMode.MISTAKES
    standard: Standard = Standard.BASIC
    count: CountMode = CountMode.OFF
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def keymap(self) -> Keymap:
        return keymap_with(self.keys)


_DEFAULTS = {each.name: getattr(Settings(), each.name) for each in fields(Settings)}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def load_settings() -> Settings:
    return _understood()[1]


def save_settings(**changed: object) -> None:
    """Change these settings in the file, and nothing else in it."""
    checked = _settings_from(changed)
    file = _understood()[0] or SettingsFile(settings_path(), _template())
    file.write({name: getattr(checked, name) for name in changed})


def _understood() -> tuple[SettingsFile | None, Settings]:
    path = settings_path()
    try:
        file = SettingsFile.read(path)
        return file, _settings_from(file.table() if file else {})
    except SettingsError as error:
        raise SettingsError(f"{shown(path)}: {error}") from None


def _settings_from(table: Mapping[str, object]) -> Settings:
    entries = _entries(table, _DEFAULTS, "a setting")
    return Settings(**{name: _value_from(name, given) for name, given in entries})


def _entries(
    table: Mapping[str, object], known: Collection[str], kind: str
) -> Iterator[tuple[str, object]]:
    met = set()
    for written, given in table.items():
        name = plain_name(written)
        if name not in known:
            raise SettingsError(f"{quoted(written)} is not {kind}. {_advice(name, known)}")
        if name in met:
            raise SettingsError(f"{name} is set twice. Remove one of them.")
        met.add(name)
        yield name, given


def _advice(name: str, known: Collection[str]) -> str:
    if name in _DEFAULTS:
        return "Move that line above [keys]."
    if name in DEFAULT_KEYS:
        return "Move that line below [keys]."
    return f"Choose from {', '.join(known)}."


def _value_from(name: str, given: object) -> Any:
    if name == "keys":
        return _keys_from(given)
    choices = _SWITCHES if isinstance(_DEFAULTS[name], bool) else _choices(name)
    try:
        return choices[plain_word(given)]
    except KeyError:
        raise SettingsError(
            f"{name} cannot be {quoted(str(given))}. Choose from {', '.join(_choices(name))}."
        ) from None


def _keys_from(given: object) -> Keymap:
    if not isinstance(given, Mapping):
        raise SettingsError('keys must be a table: a line [keys], then lines such as hit = "j".')
    entries = _entries(given, DEFAULT_KEYS, "a command with a key")
    changes = {command: keys_from(command, keys) for command, keys in entries}
    keymap_with(changes)
    return changes


def _choices(name: str) -> Mapping[str, object]:
    if isinstance(default := _DEFAULTS[name], bool):
        return {"true": True, "false": False}
    return {str(choice): choice for choice in type(default)}


def _template() -> str:
    lines = ["# Settings for cardtable. The options dialog changes them too, and keeps comments."]
    for name, default in _DEFAULTS.items():
        if name != "keys":
            value = str(default).lower() if isinstance(default, bool) else f'"{default}"'
            lines += ["", f"# {', '.join(_choices(name))}", f"{name} = {value}"]
    lines += [
        "",
        "# To move a command, remove its # and change its key. A key is one character",
        "# (not a digit or . , $), space, left, right or f1 to f12. A list gives several:",
        '# ["h", "space"].',
        "[keys]",
        *(f'# {command} = "{key}"' for command, (key,) in DEFAULT_KEYS.items()),
    ]
    return "\n".join(lines) + "\n"

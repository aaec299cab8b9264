"""What the player can set, and the file that holds it."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.coach.verdicts import Standard
from cardtable.common.errors import SaveError, SettingsError
from cardtable.common.text import decoded, quoted
from cardtable.store.paths import is_there, settings_path, shown

Keymap = dict[str, tuple[str, ...]]

# These commands always have a key.
_ESSENTIAL_KEYS: Keymap = {
    "hit": ("h",),
    "stand": ("s",),
    "double": ("d",),
    "split": ("p",),
    "surrender": ("r",),
    "yes": ("y",),
    "no": ("n",),
    "all_in": ("a",),
    "bankroll": ("b",),
    "table": ("t",),
    "options": ("o",),
    "coach": ("c",),
    "count": ("k",),
    "chart": ("g",),
    "previous_screen": ("[",),
    "next_screen": ("]",),
    "help": ("?",),
    "quit": ("q",),
}
# The rest give their key up to a command that the player has moved there. A new command belongs
# here, so that it never spoils a file that already uses its key.
DEFAULT_KEYS: Keymap = {
    **_ESSENTIAL_KEYS,
    "add_spot": ("+",),
    "drop_spot": ("-",),
    "double_bet": ("*",),
    "halve_bet": ("/",),
    "lobby": ("l",),
    "side_bets": ("e",),
    "watch": ("w",),
}
_NAMED_KEYS = ("space", "left", "right", *(f"f{number}" for number in range(1, 13)))
_AMOUNT_MARKS = ".,$"

# Several times the longest likely file, and too short to slow the parser, whatever it holds.
_MAX_BYTES = 8 * 1024
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_BARE_SWITCH = re.compile(r"^([^#=\n]+=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)


class ThemeName(StrEnum):
    FELT = "felt"
    MIDNIGHT = "midnight"
    PAPER = "paper"
    CONTRAST = "contrast"
    TERMINAL = "terminal"


class PictureMode(StrEnum):
    AUTO = "auto"
    ON = "on"
    OFF = "off"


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


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The player's choices. `keys` holds only the commands that the player has moved."""

    theme: ThemeName = ThemeName.FELT
    pictures: PictureMode = PictureMode.AUTO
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


def keymap_with(changes: Mapping[str, tuple[str, ...]]) -> Keymap:
    """Every command's keys, once the player's changes are made."""
    taken = {key for keys in changes.values() for key in keys}
    untaken = {
        command: tuple(key for key in keys if key not in taken)
        for command, keys in DEFAULT_KEYS.items()
    }
    keymap = {**untaken, **_ESSENTIAL_KEYS, **changes}
    owners: dict[str, str] = {}
    for command, keys in keymap.items():
        for key in keys:
            if (owner := owners.setdefault(key, command)) != command:
                raise SettingsError(
                    f"The key {quoted(key)} is given to both {owner} and {command}. "
                    "Give one of them another key under [keys]."
                )
    return keymap


def load_settings() -> Settings:
    """The settings in the player's file, or the defaults if there is none."""
    return _load(settings_path())[1]


def save_settings(**changed: object) -> None:
    """Change these settings in the file, and nothing else in it."""
    import tomlkit  # Slow to import, and only a change needs it.

    checked, path = _settings_from(changed), settings_path()
    file = _load(path)[0] or _File(_template(), "utf-8", os.linesep)
    # Before 0.15.1, tomlkit joins a new line to a last one that has no line end.
    document = tomlkit.parse(file.text.removesuffix("\n") + "\n")
    as_written = {_plain_name(name): name for name in document}
    for name in changed:
        value = getattr(checked, name)
        document[as_written.get(name, name)] = str(value) if isinstance(value, StrEnum) else value
    text = tomlkit.dumps(document).replace("\n", file.newline)
    try:
        _replace(path.resolve(), text.encode(file.encoding))
    except OSError as error:
        raise SaveError(f"Cannot save the settings to {shown(path)}: {error.strerror}.") from None


class _File(NamedTuple):
    """The file's text, and how to write it back as it was saved."""

    text: str
    encoding: str
    newline: str


def _load(path: Path) -> tuple[_File | None, Settings]:
    try:
        file = _read(path)
        return file, _settings_from(_parsed(file.text) if file else {})
    except SettingsError as error:
        raise SettingsError(f"{shown(path)}: {error}") from None
    except (RecursionError, ValueError):
        # Python's own limits on nesting and on a number's digits.
        raise SettingsError(f"{shown(path)}: A name or a value is too large to read.") from None


def _read(path: Path) -> _File | None:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SettingsError(f"The file cannot be read: {error.strerror}.") from None
    if len(content) > _MAX_BYTES:
        raise SettingsError("The file is larger than the limit of 8 KiB.")
    saved = decoded(content)
    # A line pasted from a web page can bring no-break spaces.
    text = re.sub(r"\r\n?", "\n", saved.text).replace("\xa0", " ")
    # TOML knows true and false only in lower case.
    text = _BARE_SWITCH.sub(lambda found: found[1] + found[2].lower(), text)
    return _File(text, saved.encoding, "\r\n" if "\r\n" in saved.text else "\n")


def _parsed(text: str) -> Mapping[str, object]:
    """Not by tomlkit, which takes seconds over a few dotted keys. It sees only a checked file."""
    import tomllib  # Most starts have no file to parse.

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1] if found else text.rstrip().split("\n")[-1]
        raise SettingsError(
            f'Cannot read {quoted(line)}: {error}. A line looks like theme = "felt".'
        ) from None


def _replace(path: Path, content: bytes) -> None:
    """A crash or a full disk leaves the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if is_there(path):
            # Renaming would succeed over a file that its owner has made read-only.
            path.open("ab").close()
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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


def _settings_from(table: Mapping[str, object]) -> Settings:
    entries = _entries(table, _DEFAULTS, "a setting")
    return Settings(**{name: _value_from(name, given) for name, given in entries})


def _entries(
    table: Mapping[str, object], known: Collection[str], kind: str
) -> Iterator[tuple[str, object]]:
    met = set()
    for written, given in table.items():
        name = _plain_name(written)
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
        return _keymap_from(given)
    choices = _SWITCHES if isinstance(_DEFAULTS[name], bool) else _choices(name)
    try:
        return choices[_plain_word(given)]
    except KeyError:
        raise SettingsError(
            f"{name} cannot be {quoted(str(given))}. Choose from {', '.join(_choices(name))}."
        ) from None


def _choices(name: str) -> Mapping[str, object]:
    if isinstance(default := _DEFAULTS[name], bool):
        return {"true": True, "false": False}
    return {str(choice): choice for choice in type(default)}


def _keymap_from(given: object) -> Keymap:
    if not isinstance(given, Mapping):
        raise SettingsError('keys must be a table: a line [keys], then lines such as hit = "j".')
    entries = _entries(given, DEFAULT_KEYS, "a command with a key")
    changes = {command: _keys_from(command, keys) for command, keys in entries}
    keymap_with(changes)  # Refuses a key that two commands share.
    return changes


def _keys_from(command: str, given: object) -> tuple[str, ...]:
    """The keys that a value of the `[keys]` table names, in lower case."""
    listed = given if isinstance(given, list | tuple) else [given]
    if not listed:
        raise SettingsError(f"keys.{command} needs at least one key.")
    return tuple(dict.fromkeys(_key_from(command, key) for key in listed))


def _key_from(command: str, given: object) -> str:
    key = "space" if given == " " else _plain_word(given)
    if key in _NAMED_KEYS:
        return key
    refused = f"keys.{command} cannot be {quoted(str(given))}"
    if len(key) != 1 or not key.isprintable():
        raise SettingsError(f"{refused}. A key is one character, space, left, right or f1 to f12.")
    if key.isdigit() or key in _AMOUNT_MARKS:
        raise SettingsError(f"{refused}, because that key types the bet.")
    return key


def _plain_word(given: object) -> str:
    return unicodedata.normalize("NFKC", str(given)).strip().lower()


def _plain_name(written: str) -> str:
    return re.sub(r"[- ]", "_", _plain_word(written)).replace("color", "colour")

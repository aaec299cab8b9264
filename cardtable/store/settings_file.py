"""The settings file as text: read however an editor saved it, and written back the same way."""

import codecs
import contextlib
import os
import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Self

from cardtable.common.errors import SaveError, SettingsError
from cardtable.common.text import encoding_of, quoted
from cardtable.store.paths import is_there, shown

_MAX_BYTES = 64 * 1024
# TOML knows true and false only in lower case.
_SWITCH = re.compile(r"^[^#=\n]+=[ \t]*(?:true|false)\b", re.IGNORECASE | re.MULTILINE)

# Far past anything that a setting needs, and far short of what slows a parser.
_MAX_DEPTH = 16
_MAX_WORD = 200
_MAX_ITEMS = 2000
# Closing quotes are optional, so that text which never closes one is still scanned just once.
_TOKEN = re.compile(
    r"""
    (?P<comment> \#.* )
    | (?P<word>
        "{3} (?: [^"\\] | \\[\s\S] | "(?!"") )*+ "{0,5} | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
        | " (?: [^"\\\n] | \\. )*+ "? | ' [^'\n]*+ '? | [\w+-]+
    )
    | [^ \t]
    """,
    re.VERBOSE,
)


def plain_word(given: object) -> str:
    return unicodedata.normalize("NFKC", str(given)).strip().lower()


def plain_name(written: str) -> str:
    return re.sub(r"[- ]", "_", plain_word(written)).replace("color", "colour")


class SettingsFile(NamedTuple):
    path: Path
    text: str
    encoding: str = "utf-8"
    newline: str = os.linesep

    @classmethod
    def read(cls, path: Path) -> Self | None:
        try:
            with path.open("rb") as file:
                raw = file.read(_MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise SettingsError(f"The file cannot be read: {error.strerror}.") from None
        if len(raw) > _MAX_BYTES:
            raise SettingsError("The file is larger than the limit of 64 KiB.")
        text, encoding = _decoded(raw)
        newline = "\r\n" if "\r\n" in text else "\n"
        # A line pasted from a web page can bring no-break spaces.
        text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")
        return cls(path, _SWITCH.sub(_with_lower_value, text), encoding, newline)

    def table(self) -> Mapping[str, object]:
        import tomllib  # Most starts have no file to parse.

        _check_size(self.text)
        try:
            return tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            found = re.search(r"at line (\d+)", str(error))
            lines = (self.text if found else self.text.rstrip()).split("\n")
            line = lines[int(found[1]) - 1 if found else -1]
            raise SettingsError(
                f'Cannot read {quoted(line)}: {error}. A line looks like theme = "felt".'
            ) from None

    def write(self, changes: Mapping[str, object]) -> None:
        import tomlkit  # Slow to import, and only a change needs it.

        # Before 0.15.1, tomlkit joins a new line to a last one that has no line end.
        document = tomlkit.parse(self.text.removesuffix("\n") + "\n")
        as_written = {plain_name(name): name for name in document}
        for name, value in changes.items():
            plain = str(value) if isinstance(value, StrEnum) else value
            document[as_written.get(name, name)] = plain
        text = tomlkit.dumps(document).replace("\n", self.newline)
        try:
            _replace(self.path.resolve(), text.encode(self.encoding))
        except OSError as error:
            raise SaveError(
                f"Cannot save the settings to {shown(self.path)}: {error.strerror}."
            ) from None


def _check_size(text: str) -> None:
    """Parsers take time and memory by the square of a key's depth, so this comes before them."""
    items = brackets = dots = 0
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if token["word"]:
            items += 1
        else:
            dots = dots + 1 if mark == "." else 0
            brackets += (mark in ("[", "{")) - (mark in ("]", "}"))
        if max(dots, brackets) > _MAX_DEPTH or len(token["word"] or "") > _MAX_WORD:
            number = text.count("\n", 0, token.start()) + 1
            raise SettingsError(f"Line {number} holds a name or a value too large to read.")
        if items > _MAX_ITEMS:
            raise SettingsError(f"The file holds more than {_MAX_ITEMS:,} names and values.")


def _with_lower_value(found: re.Match[str]) -> str:
    name, _, value = found[0].partition("=")
    return f"{name}={value.lower()}"


def _decoded(raw: bytes) -> tuple[str, str]:
    encoding = encoding_of(raw)
    is_unmarked = encoding == "utf-8-sig" and not raw.startswith(codecs.BOM_UTF8)
    for candidate in ("utf-8", "cp1252") if is_unmarked else (encoding,):
        with contextlib.suppress(UnicodeDecodeError):
            return raw.decode(candidate), candidate
    raise SettingsError("The file is not text. Save it as UTF-8.")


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

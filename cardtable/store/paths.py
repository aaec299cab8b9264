"""Where the player's files live, and how a profile's name becomes one of them."""

import os
import unicodedata
from pathlib import Path

import platformdirs

from cardtable.errors import InputError
from cardtable.text import printable, quoted

DEFAULT_PROFILE = "default"
MAX_PROFILE_LENGTH = 40
_PUNCTUATION = " -_.'"


def settings_path() -> Path:
    return (_home() or platformdirs.user_config_path("cardtable", False)) / "settings.toml"


def save_path(profile: str) -> Path:
    """Names that differ only in letter case, or in how an accent was typed, share a file."""
    folded = unicodedata.normalize("NFC", profile_name(profile).casefold())
    folder = _home() or platformdirs.user_data_path("cardtable", False)
    # The prefix keeps a name such as "con" from being a device on Windows.
    return folder / f"profile-{folded}.sqlite"


def profile_name(typed: str) -> str:
    """The name as it is shown, or `InputError` if it could be taken for anything but a name."""
    name = unicodedata.normalize("NFKC", typed).replace("’", "'").strip(" ")
    if not 0 < len(name) <= MAX_PROFILE_LENGTH:
        raise InputError(f"A profile's name has from 1 to {MAX_PROFILE_LENGTH} characters.")
    refused = f"The profile name {quoted(name)} cannot"
    for char in name:
        is_letter_mark_or_number = unicodedata.category(char)[0] in "LMN"
        if not is_letter_mark_or_number and char not in _PUNCTUATION:
            raise InputError(
                f"{refused} contain {quoted(char)}. Use letters, digits, spaces and - _ . ' only."
            )
    if not name[0].isalnum():
        raise InputError(f"{refused} start with {quoted(name[0])}. Start with a letter or digit.")
    return name


def no_rounds_words(profile: str) -> str:
    missing = "" if save_path(profile).exists() else ": there is no save by that name"
    return f"The profile {quoted(profile_name(profile))} has no finished rounds{missing}."


def shown(path: Path) -> str:
    """A path, for use inside a message."""
    return printable(str(path))


def _home() -> Path | None:
    folder = os.environ.get("CARDTABLE_HOME")
    # Unlike Path's, this expanduser leaves an unknown "~name" as it is.
    return Path(os.path.expanduser(folder)).absolute() if folder else None  # noqa: PTH111

"""Where the player's files live, and how a profile's name becomes one of them."""

import itertools
import os
import stat
import unicodedata
from pathlib import Path

import platformdirs

from cardtable.common.errors import InputError, SaveError
from cardtable.common.text import printable, quoted

DEFAULT_PROFILE = "default"
MAX_PROFILE_LENGTH = 40
_PUNCTUATION = " -_.'"
_PREFIX, _SUFFIX = "profile-", ".sqlite"


def settings_path() -> Path:
    return (_home() or platformdirs.user_config_path("cardtable", False)) / "settings.toml"


def pictures_folder() -> Path:
    return (_home() or platformdirs.user_cache_path("cardtable", False)) / "picture-cache"


def save_path(profile: str) -> Path:
    """Names that differ only in letter case, or in how an accent was typed, share a file."""
    folded = unicodedata.normalize("NFC", profile_name(profile).casefold())
    # The prefix keeps a name such as "con" from being a device on Windows.
    return _saves_folder() / f"{_PREFIX}{folded}{_SUFFIX}"


def profiles() -> list[str]:
    """The profiles that have a save, in order, and in lower case as their files name them."""
    folder = _saves_folder()
    try:
        files = [unicodedata.normalize("NFC", file.name) for file in folder.iterdir()]
        names = [(file.removeprefix(_PREFIX).removesuffix(_SUFFIX), file) for file in files]
        return sorted({name.casefold() for name, file in names if _is_save_of(name, file)})
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise SaveError(f"Cannot list the saves in {shown(folder)}: {error.strerror}.") from error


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
    missing = "" if is_there(save_path(profile)) else ": there is no save by that name"
    return f"The profile {quoted(profile_name(profile))} has no finished rounds{missing}."


def is_there(path: Path) -> bool:
    """Raises if there is no telling. From Python 3.14, `Path.exists` answers no to that too."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def real(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve`, it leaves a loop for opening to report."""
    return Path(os.path.realpath(path))


def lock_path(save: Path) -> Path:
    return real(save).with_suffix(".lock")


def cache_path(save: Path) -> Path:
    return real(save).with_suffix(".cache")


def with_ending(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def unused(path: Path) -> Path:
    """This name, or else the first numbered one that is free."""
    numbered = (with_ending(path, f"-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not is_there(each))


def shown(path: Path) -> str:
    """A path, for use inside a message."""
    return printable(str(path))


def _is_save_of(name: str, file: str) -> bool:
    try:
        path = save_path(name)
    except InputError:
        return False
    is_named_so = path.name.casefold() == file.casefold()
    return is_named_so and is_there(path) and stat.S_ISREG(path.stat().st_mode)


def _saves_folder() -> Path:
    return _home() or platformdirs.user_data_path("cardtable", False)


def _home() -> Path | None:
    folder = os.environ.get("CARDTABLE_HOME")
    # Unlike Path's, this expanduser leaves an unknown "~name" as it is.
    return Path(os.path.expanduser(folder)).absolute() if folder else None  # noqa: PTH111

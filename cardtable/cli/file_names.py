"""The files that a typed name means, where the shell has left that to the program."""

import glob
import os
import sys
from pathlib import Path


def files_named(name: str) -> list[str]:
    """A name that matches nothing is kept, so that opening it says what is missing."""
    if name == "-" or os.path.lexists(name):
        return [name]
    # Unlike Path's, this expanduser leaves an unknown "~name" as it is.
    name = os.path.expanduser(name)  # noqa: PTH111
    if sys.platform == "win32":
        name = os.path.expandvars(name)
        return _wildcard_matches(name) or [name]
    return [name]


def _wildcard_matches(pattern: str) -> list[str]:
    """Only * and ? are wild on Windows, where "hands [1].csv" is an everyday name."""
    found = glob.glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207 - may be absolute
    return sorted((path for path in found if Path(path).is_file()), key=str.casefold)

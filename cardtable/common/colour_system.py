"""How many colours a terminal has, from what its environment says of it."""

import re
import sys
from collections.abc import Mapping
from typing import Literal

ColourSystem = Literal["auto", "standard", "256", "truecolor"]
"""As Rich and Textual name them. `standard` is the terminal's own sixteen."""

# ssh passes TERM on, but not COLORTERM.
_FULL = re.compile(
    r"\b(alacritty|contour|foot|ghostty|iterm2?|kitty|konsole|mintty|rio|st|vte|wezterm"
    r"|direct\d*|truecolor|24bits?)\b"
)
# These are named because the list is closed: any newer terminal has 256 at least.
_SIXTEEN = re.compile(r"^$|^(ansi|cons\d|cygwin|eterm|linux|rxvt|sun|vt\d|wsvt)|-(8|16|88)?color$")


def colour_system(environ: Mapping[str, str]) -> ColourSystem:
    """Rich alone would give a plain `xterm`, and every name that it does not know, sixteen."""
    term = environ.get("TERM", "").lower()
    if sys.platform == "win32":
        return "auto"
    # COLORTERM is then the outer terminal's, and tmux may round each colour to the nearest of 256.
    if environ.get("TMUX") or term.startswith(("tmux", "screen")):
        return "256"
    if environ.get("COLORTERM", "").lower() in ("truecolor", "24bit") or _FULL.search(term):
        return "truecolor"
    return "standard" if _SIXTEEN.search(term) and "256" not in term else "256"

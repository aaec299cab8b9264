"""What the environment says of the terminal. It loads nothing of Textual, which reads it once."""

import codecs
import gc
import locale
import os
import sys

from cardtable.common.colour_system import colour_system


def prepare_environment() -> None:
    """To be called before Textual is loaded."""
    # Left over from another window, these would override the terminal's real size.
    os.environ.pop("COLUMNS", None)
    os.environ.pop("LINES", None)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", colour_system(os.environ))
    # A repaint would wait its turn for up to 17 ms.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # Starting makes a great many objects and no garbage. The app turns this back on.
    gc.disable()
    # A frame is written by another thread, which would wait 5 ms for each of its turns.
    sys.setswitchinterval(0.001)


def terminal_encoding() -> str:
    """The locale's, which from Python 3.15 is not always that of the standard streams."""
    of_locale = codecs.lookup(locale.getencoding()).name
    # A locale that is not installed, as often over ssh, reads as ASCII, and so tells nothing.
    return codecs.lookup(sys.stdin.encoding).name if of_locale in ("ascii", "utf-8") else of_locale

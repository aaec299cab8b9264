"""Two repairs to the bytes from a POSIX terminal, made before Textual parses them."""

import encodings.utf_8
import re
from typing import Any

# Textual takes Esc and a quick next key for Alt, and loses both. A "focus gained" report
# between them ends the Esc, and means nothing to the app.
_LONE_ESCAPE = re.compile(r"(?<=\x1b)(?=[^\[O\x1b])")
_SEPARATOR = "\x1b[I"


class KeyDecoder(encodings.utf_8.IncrementalDecoder):
    def __init__(self) -> None:
        # Textual's own decoder is strict, so one stray byte would end the app.
        super().__init__(errors="ignore")
        self._last = ""

    def decode(self, input: Any, final: bool = False) -> str:  # noqa: A002 - the base's name
        text = self._last + super().decode(input, final)
        carried, self._last = len(self._last), text[-1:]
        return _LONE_ESCAPE.sub(_SEPARATOR, text)[carried:]


def install() -> None:
    from textual.drivers import linux_driver

    vars(linux_driver)["getincrementaldecoder"] = lambda _encoding: KeyDecoder

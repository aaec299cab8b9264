"""Runs a command on this process's Windows console, and reports what the console was sent.

    python -m tests.support.console REPORT.json old|new ARGUMENTS...

Either console starts with escape codes off, as cmd's does. An old one refuses to turn them on.
"""

import atexit
import io
import json
import sys
from pathlib import Path

from cardtable import cli
from cardtable.cli import streams

ESCAPE_CODES = 0x4


def main():
    report, age, *sys.argv[1:] = sys.argv[1:]
    seen = {"text": "", "codes_shown_raw": False}

    class Watched(io.TextIOWrapper):
        def write(self, text):
            written = super().write(text)
            seen["text"] += text
            if "\x1b" in text and not streams.console_mode(self) & ESCAPE_CODES:
                seen["codes_shown_raw"] = True
            return written

    class Silent(io.TextIOBase):
        """The console's keyboard, with nothing typed."""

        fileno, isatty = sys.stdin.fileno, sys.stdin.isatty

    def finish():
        seen["mode_restored"] = streams.console_mode(sys.stdout) == before
        Path(report).write_text(json.dumps(seen), "utf-8")

    sys.stdin, sys.stdout = Silent(), Watched(sys.stdout.buffer, "utf-8")
    before = streams.console_mode(sys.stdout) & ~ESCAPE_CODES
    streams.set_console_mode(sys.stdout, before)
    if age == "old":
        streams.set_console_mode = lambda _stream, _mode: False
    atexit.register(finish)
    cli.main()


if __name__ == "__main__":
    main()

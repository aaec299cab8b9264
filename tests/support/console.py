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

ESCAPE_CODES = 0x4


def main():
    from cardtable.cli import windows_console

    report, age, *sys.argv[1:] = sys.argv[1:]
    seen = {"text": "", "codes_shown_raw": False}

    class Watched(io.TextIOWrapper):
        def write(self, text):
            written = super().write(text)
            seen["text"] += text
            if "\x1b" in text and not windows_console.mode_of(self) & ESCAPE_CODES:
                seen["codes_shown_raw"] = True
            return written

    class Silent(io.TextIOBase):
        """The console's keyboard, with nothing typed."""

        fileno, isatty = sys.stdin.fileno, sys.stdin.isatty

    def finish():
        seen["mode_restored"] = windows_console.mode_of(sys.stdout) == before
        Path(report).write_text(json.dumps(seen), "utf-8")

    sys.stdin, sys.stdout = Silent(), Watched(sys.stdout.buffer, "utf-8")
    before = windows_console.mode_of(sys.stdout) & ~ESCAPE_CODES
    windows_console.set_mode(sys.stdout, before)
    if age == "old":
        windows_console.set_mode = lambda _stream, _mode: False
    atexit.register(finish)
    cli.main()


if __name__ == "__main__":
    main()

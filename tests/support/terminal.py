"""Drive a full-screen program through a real pty and read its screen (POSIX, needs pyte)."""

import contextlib
import os
import re
import select
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import pyte

from tests.support.commands import CARDTABLE
from tests.support.forking import CAN_FORK, Forked

if sys.platform != "win32":
    import termios

# pyte misreads private CSI (kitty keys) and U+FE0E/F, and has no alternate screen.
PRIVATE = re.compile(rb"\x1b\[(?:[<=>][\d;]*[a-zA-Z]|\?[\d;]*\$p)|\xef\xb8[\x8e\x8f]")
ALT_SCREEN = re.compile(rb"\x1b\[\?1049[hl]")
UNFINISHED = re.compile(rb"(?:\x1b(?:\[[0-?]*[ -/]*)?|\xef\xb8?)\Z")
BASE_ENV = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


class Term:
    """`argv` on its own terminal. Inherits only PATH and CARDTABLE_HOME, then `env`."""

    def __init__(
        self,
        argv: Sequence[str],
        cols: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
        cwd: str | Path | None = None,
    ) -> None:
        self.raw, self._tail, self.vt = bytearray(), b"", pyte.Screen(cols, rows)
        self._stream = pyte.ByteStream(self.vt)
        self.fd, child = os.openpty()
        self.resize(cols, rows)
        kept = {k: os.environ[k] for k in ("PATH", "CARDTABLE_HOME") if k in os.environ}
        self.proc = self._start(argv, child, {**kept, **BASE_ENV, **(env or {})}, cwd)
        os.close(child)

    def _start(self, argv, terminal, env, cwd):
        return subprocess.Popen(argv, cwd=cwd, env=env, preexec_fn=lambda: os.login_tty(terminal))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.proc.kill()
        # On macOS a process cannot end until its terminal has been read or closed.
        os.close(self.fd)
        self.proc.wait()

    def _pump(self, timeout: float) -> bool:
        """Feed one read to the screen; False if nothing came within `timeout`."""
        if not select.select([self.fd], [], [], timeout)[0]:
            return False
        data = b""
        with contextlib.suppress(OSError):  # EIO: the program closed its end
            data = os.read(self.fd, 1 << 16)
        if not data:
            time.sleep(min(timeout, 0.01))
            return False
        self.raw += data
        data = self._tail + self._text_of(data)
        cut = held.start() if (held := UNFINISHED.search(data)) else len(data)
        self._tail = data[cut:]
        self._stream.feed(ALT_SCREEN.sub(b"\x1b[2J\x1b[H", PRIVATE.sub(b"", data[:cut])))
        return True

    def _text_of(self, data: bytes) -> bytes:
        """What is left for the screen, once a subclass has taken what is meant for it."""
        return data

    def send(self, text: str) -> None:
        os.write(self.fd, text.encode(errors="surrogateescape"))

    def screen(self) -> str:
        self._pump(0)
        rows = (self.vt.buffer[y] for y in range(self.vt.lines))
        return "\n".join("".join(r[x].data for x in range(self.vt.columns)).rstrip() for r in rows)

    def wait_for(self, regex: str, timeout: float = 10) -> float:
        """Seconds until the screen matched. A frame may be half read: settle() before asserting."""
        start = time.perf_counter()
        while not re.search(regex, screen := self.screen(), re.MULTILINE):
            if (left := start + timeout - time.perf_counter()) <= 0:
                raise TimeoutError(f"no {regex!r} after {timeout}s on:\n{screen}")
            self._pump(left)
        return time.perf_counter() - start

    def settle(self, quiet_seconds: float = 0.2, timeout: float = 10) -> None:
        """Read until output pauses. A blinking Input cursor repaints every 0.5 s."""
        end = time.monotonic() + timeout
        while self._pump(quiet_seconds):
            if time.monotonic() > end:
                raise TimeoutError(f"still painting after {timeout}s:\n{self.screen()}")

    def resize(self, cols: int, rows: int) -> None:
        self.vt.resize(rows, cols)
        termios.tcsetwinsize(self.fd, (rows, cols))  # the kernel sends SIGWINCH

    def echoes(self) -> bool:
        return bool(termios.tcgetattr(self.fd)[3] & termios.ECHO)

    def signal(self, sig: int) -> None:
        self.proc.send_signal(sig)

    def wait_exit(self, timeout: float = 10) -> int:
        """The exit code; minus the signal number if one killed it."""
        end = time.monotonic() + timeout
        while (code := self.proc.poll()) is None:
            if time.monotonic() > end:
                raise TimeoutError(f"still running after {timeout}s:\n{self.screen()}")
            self._pump(0.02)
        self.settle(0.05)
        return code

    def cpu_seconds(self) -> float:
        stat = Path(f"/proc/{self.proc.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")

    def rss_mb(self) -> float:
        pages = int(Path(f"/proc/{self.proc.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


class ForkedTerm(Term):
    """The program with these arguments, started quickly. It takes no `env`: see `forking`."""

    def __init__(self, *args: str, cols: int = 80, rows: int = 24) -> None:
        super().__init__(args, cols, rows)

    def _start(self, argv, terminal, env, cwd):
        if CAN_FORK:
            return Forked(argv, [terminal] * 3, env)
        return super()._start([*CARDTABLE, *argv], terminal, env, cwd)

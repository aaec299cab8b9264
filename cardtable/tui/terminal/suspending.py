"""Gives the terminal back when the job is stopped, and draws the screen again when it goes on."""

import asyncio
import contextlib
import os
import signal
import sys
import time
from collections.abc import Iterator

from textual.app import App, SuspendNotSupported

_SIGNAL_SECONDS = 0.05


def is_in_background() -> bool:
    """Whether the shell has the terminal, so that to touch it would stop the job."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            return os.tcgetpgrp(0) != os.getpgrp()
    return False


def follow_job_signals(app: App[None]) -> None:
    """A stop from outside is taken as Ctrl-Z is."""
    if sys.platform != "win32":
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTSTP, app.call_later, suspend_job, app)
        loop.add_signal_handler(signal.SIGCONT, app.call_later, _take_terminal_again, app)


def suspend_job(app: App[None]) -> None:
    """Returns when the job has the terminal again, for the driver waits until then."""
    with contextlib.suppress(SuspendNotSupported), _plain_job_signals(), app.suspend():
        _stop_job()


def _take_terminal_again(app: App[None]) -> None:
    """SIGSTOP gives no warning, and the shell may since have changed the screen and the modes."""
    wait_for_foreground()
    with app.suspend():
        pass


def _stop_job() -> None:
    """The whole job, as the terminal would have. A launcher left running keeps the prompt."""
    if sys.platform != "win32":
        os.killpg(os.getpgrp(), signal.SIGTSTP)


def wait_for_foreground() -> None:
    """`bg` and `kill` wake the job too. The pause lets the signal from `kill` be handled."""
    with _plain_job_signals():
        while is_in_background():
            time.sleep(_SIGNAL_SECONDS)
            if is_in_background():
                _stop_job()


@contextlib.contextmanager
def _plain_job_signals() -> Iterator[None]:
    with contextlib.ExitStack() as restoring:
        if sys.platform != "win32":
            for number, handler in (
                (signal.SIGTSTP, signal.SIG_DFL),
                (signal.SIGCONT, signal.SIG_DFL),
                # A launcher that stopped first has already lost us the terminal.
                (signal.SIGTTOU, signal.SIG_IGN),
            ):
                restoring.callback(signal.signal, number, signal.signal(number, handler))
        yield

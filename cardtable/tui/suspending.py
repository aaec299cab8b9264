"""Ctrl-Z."""

import contextlib
import os
import signal
import sys

from textual.app import App, SuspendNotSupported


def suspend_job(app: App[None]) -> None:
    """Stop the whole job, as the terminal would have. A launcher left running keeps the prompt."""
    if sys.platform != "win32":
        with contextlib.suppress(SuspendNotSupported), app.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

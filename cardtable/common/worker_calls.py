"""Starts a `worker_process` and calls a function in it.

Unlike `multiprocessing`, this is the same on every system, and never runs the main script again.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any

WORKER_LOST = (OSError, EOFError, pickle.UnpicklingError)
"""What `call_in` raises if the process has ended."""

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from cardtable.common.worker_process import serve; serve()"
)

# Windows's way to what `start_new_session` and `nice` do: no Ctrl-C, and second place to the keys.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _CREATION_FLAGS = 0


def start_worker() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=_CREATION_FLAGS,
    )


def call_in(
    worker: "subprocess.Popen[bytes]", function: Callable[..., Any], arguments: tuple[Any, ...]
) -> object:
    """The function's answer, or the exception that it raised."""
    assert worker.stdin
    assert worker.stdout
    pickle.dump((function, arguments), worker.stdin)
    worker.stdin.flush()
    return pickle.load(worker.stdout)

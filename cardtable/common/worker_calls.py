"""Starts a worker process, and calls functions in it.

Unlike `multiprocessing`, this is the same on every system, and never runs the main script again.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any

WORKER_LOST = (OSError, EOFError, pickle.UnpicklingError)
"""What `call_in` raises if the process has ended."""

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from cardtable.common.worker_calls import serve; serve()"
)

# Windows's way to what `start_new_session` and `nice` do: no Ctrl-C, and second place to the keys.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _CREATION_FLAGS = 0


def start_worker() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        # Without -P, Python 3.13.0 runs any `linecache.py` in the current folder.
        [sys.executable, "-P", "-c", _START, *sys.path],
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


def serve() -> None:
    """The worker's own end: runs each call that it is sent, until its input closes."""
    if sys.platform != "win32":
        os.nice(5)
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            answer = function(*arguments)
        except Exception as error:
            answer = error
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()

"""Runs the program in a fork of a process that has imported it, since imports are most of a run."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from cardtable.cli import main

_PIPE_BYTES = 16_000
_IMPORTED = [
    "cardtable.game.live",
    "cardtable.line.session",
    "cardtable.coach.engine.strategy",
    __name__,
]


def can_fork(stdin):
    return sys.platform == "linux" and len(stdin) < _PIPE_BYTES


def run_forked(args, stdin, timeout):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED)
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        process = context.Process(target=_be_program, args=(args, dict(os.environ), stdin, outputs))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(args, timeout)
        return subprocess.CompletedProcess(args, process.exitcode, *map(Path.read_bytes, outputs))


def _be_program(args, environment, stdin, outputs):
    os.environ.clear()
    os.environ.update(environment)
    reading, writing = os.pipe()
    os.write(writing, stdin)
    os.close(writing)
    os.dup2(reading, 0)
    sys.stdin = os.fdopen(0)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = ["cardtable", *args]
    main()

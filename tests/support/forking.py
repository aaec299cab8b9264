"""Runs the program in a fork of a process that has imported it, since imports are most of a run.

A fork skips Python's own start and end, so a test of either needs a new interpreter.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from multiprocessing.connection import Connection

from cardtable.cli import main

CAN_FORK = sys.platform == "linux"
_PIPE_BYTES = 16_000


class Forked:
    """The program on these three descriptors, with the part of `Popen` that the tests use."""

    def __init__(self, args, streams, environment):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        # A `Connection` is the one way that multiprocessing offers to hand over a descriptor.
        ends = [Connection(os.dup(stream)) for stream in streams]
        self.args = args
        self._process = context.Process(target=_be_program, args=(args, ends, dict(environment)))
        self._process.start()
        self.pid = self._process.pid
        for end in ends:
            end.close()

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


class ForkedOnPipes(Forked):
    """Its standard error is this process's."""

    def __init__(self, args):
        (its_input, writing), (reading, its_output) = os.pipe(), os.pipe()
        super().__init__(args, (its_input, its_output, 2), os.environ)
        os.close(its_input)
        os.close(its_output)
        self.stdin, self.stdout = os.fdopen(writing, "wb"), os.fdopen(reading, "rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.stdin, self.stdout:
            self.wait()


def can_fork(stdin):
    return CAN_FORK and len(stdin) < _PIPE_BYTES


def run_forked(args, stdin, timeout):
    reading, writing = os.pipe()
    os.write(writing, stdin)
    os.close(writing)
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        process = Forked(args, (reading, stdout.fileno(), stderr.fileno()), os.environ)
        os.close(reading)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(args, status, stdout.read(), stderr.read())


def _be_program(args, streams, environment):
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, stream in enumerate(streams):
        os.dup2(stream.fileno(), descriptor)
        stream.close()
    if os.isatty(0):
        os.login_tty(0)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", buffering=1, closefd=False)
    sys.argv = ["cardtable", *args]
    main()

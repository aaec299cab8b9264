"""Line mode as a real process."""

import json
import subprocess
from contextlib import contextmanager

from tests.support.commands import CARDTABLE, run
from tests.support.forking import CAN_FORK, ForkedOnPipes


def objects(*args, lines=(), stdin=None):
    """Every object that `play --json` prints in answer to these lines."""
    sent = "".join(f"{line}\n" for line in lines) if stdin is None else stdin
    done = run("play", "--json", *args, stdin=sent)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def running(*args, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*CARDTABLE, "--json", *args], **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def running_forked(*args):
    """Quicker than `running`, for a game that ends by being killed."""
    with ForkedOnPipes(["--json", *args]) if CAN_FORK else running(*args) as process:
        try:
            yield process
        finally:
            process.kill()


def answer(process, line=None):
    """The next object, after sending `line` if there is one."""
    if line is not None:
        process.stdin.write(f"{line}\n".encode())
        process.stdin.flush()
    return json.loads(process.stdout.readline())

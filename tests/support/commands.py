"""Runs the real program as a process."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.support.forking import can_fork, run_forked

CARDTABLE = [sys.executable, "-m", "cardtable"]


def run(*args, stdin="", env=None, timeout=120):
    """`stdin` is text or bytes. The output is text, with this system's line ending as `\\n`.

    Python reads some variables as it starts, so any `env` gets a new interpreter.
    """
    args, sent = list(map(str, args)), stdin.encode() if isinstance(stdin, str) else stdin
    if env is None and can_fork(sent):
        done = run_forked(args, sent, timeout)
    else:
        done = subprocess.run(
            [*CARDTABLE, *args],
            input=sent,
            capture_output=True,
            env={**os.environ, **(env or {})},
            timeout=timeout,
        )
    done.stdout, done.stderr = _text(done.stdout), _text(done.stderr)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def _text(output):
    return output.decode().replace(os.linesep, "\n")


def run_json(*args, **options):
    done = run(*args, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(*args, status=2, **options):
    """The one line that a refused command prints."""
    done = run(*args, **options)
    assert (done.returncode, done.stdout) == (status, "")
    (message,) = done.stderr.splitlines()
    return message


def reference(name):
    path = Path(__file__).parents[1] / "reference" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))

"""Tab completion, and the manual's lines for it in the real shells."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from cardtable import manual
from tests.support.commands import CARDTABLE, run
from tests.support.systems import posix_only
from tests.support.terminal import Term

PROJECT = Path(__file__).parents[2]
SHELLS = {"bash": ["--norc", "-i"], "zsh": ["-f", "-i"], "fish": ["--no-config", "-i"]}
COMPLETED = {
    "eq": "equity",
    "--ban": "--bankroll",
    "--table do": "--table downtown",
    "rank --file frid": "rank --file friday.csv",
}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("eq", "equity"), ("--ban", "--bankroll"), ("--table do", "downtown"), ("edge --h1", "--h17")],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"cardtable {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = run(env={"_CARDTABLE_COMPLETE": "bash_complete", **words})
    assert done.stdout.split() == [f"plain,{offered}"]


def bash_version():
    numbers = subprocess.check_output(["bash", "-c", "echo ${BASH_VERSINFO[@]:0:2}"])
    return tuple(map(int, numbers.split()))


@posix_only
@pytest.mark.parametrize("shell", SHELLS)
def test_the_manual_s_lines_work_in_a_shell_with_no_other_set_up(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    if shell == "bash" and bash_version() < (4, 4):
        pytest.skip("needs a newer bash than macOS has")
    page = manual.text_of("commands")
    (line,) = re.findall(rf"^ {{4}}(.*{shell}_source.*)", page, re.MULTILINE)
    line = "; ".join([*re.findall(rf"In {shell}, `(.*)` must come first", page), line])
    (tmp_path / "friday.csv").touch()
    program = tmp_path / "cardtable"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(CARDTABLE)} "$@"\n')
    program.chmod(0o755)
    env = {
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "HOME": str(tmp_path),
        "PYTHONPATH": str(PROJECT),
    }
    with Term([shell, *SHELLS[shell]], cols=200, env=env, cwd=tmp_path) as term:
        term.send(f"{line}; echo ready''now\r")
        term.wait_for("readynow", 60)
        for typed, completed in COMPLETED.items():
            term.send(f"cardtable {typed}\t")
            term.wait_for(f"cardtable {completed}", 30)
            term.send("\x15")

"""The package as a user gets it."""

import json
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from cardtable.cli.root import COMMANDS
from tests.support.commands import run
from tests.support.terminal import Term

PROJECT = Path(__file__).parents[2]
HEADLESS = {
    "play --json": False,
    "play --plain --count": False,
    "history": False,
    "stats": False,
    "deck": False,
    "deal": False,
    "rank": False,
    "holdem": False,
    "equity AsKs QhQd --board 2c3c4d": False,
    "--help": False,
    "advise T6 T": True,
    "chart --table classic": True,
    "edge --table classic": True,
}


def packages_loaded(report):
    lines = (line for line in report.splitlines() if line.startswith("import time:"))
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}


@pytest.mark.parametrize(("command", "is_coach"), HEADLESS.items())
def test_no_headless_command_loads_textual_and_only_the_coach_loads_numpy(command, is_coach):
    done = run(*command.split(), stdin="10\nn\ns\n", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = packages_loaded(done.stderr)
    assert (done.returncode, "textual" in loaded, "numpy" in loaded) == (0, False, is_coach)


def test_that_list_has_every_command():
    assert {command.split()[0] for command in HEADLESS} >= set(COMMANDS)


def test_the_screens_leave_numpy_to_their_workers():
    script = """
import importlib, pkgutil, sys, cardtable.tui
for module in pkgutil.walk_packages(cardtable.tui.__path__, "cardtable.tui."):
    importlib.import_module(module.name)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("eq", "equity"), ("--ban", "--bankroll"), ("--table do", "downtown"), ("edge --h1", "--h17")],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"cardtable {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = run(env={"_CARDTABLE_COMPLETE": "bash_complete", **words})
    assert done.stdout.split() == [f"plain,{offered}"]


def test_a_wheel_in_a_clean_environment_plays_from_another_folder(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, PROJECT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "clean")
    scripts = tmp_path / "clean" / "bin"
    install = [*pip, "--python", scripts / "python", "install", "--no-compile", wheel]
    subprocess.run(install, check=True)

    command = [str(scripts / "cardtable"), "--stack", "9H KS 7C 8D", "--bankroll", "100"]
    played = subprocess.run(
        [*command, "--json"], input="10\nr\n", cwd=tmp_path, capture_output=True, text=True
    )
    assert json.loads(played.stdout.splitlines()[-1])["bankroll_cents"] == 95_00
    with Term(command, cwd=tmp_path) as term:
        term.wait_for("Quit", 60)
        term.send("\rs")
        term.wait_for("Surrender was better", 60)
        term.send("?")
        term.wait_for("Get nearer to 21")

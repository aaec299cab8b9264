"""The package as a user gets it."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from cardtable.cli.root import COMMANDS
from tests.support.commands import run
from tests.support.systems import posix_only
from tests.support.terminal import Term

PROJECT = Path(__file__).parents[2]
HEADLESS = {
    "play --json": False,
    "daily --json": False,
    "ladder --json": False,
    "history": False,
    "stats": False,
    "deck": False,
    "deal": False,
    "rank": False,
    "holdem": False,
    "equity AsKs QhQd --board 2c3c4d": False,
    "--help": False,
    # It grades the sitting on leaving.
    "play --plain --count --stack TH9STD8C": True,
    "learn --plain": True,
    "advise T6 T": True,
    "chart --table classic": True,
    "indices": False,
    "ramp": False,
    "edge --table classic": True,
    "simulate --table classic --rounds 100": True,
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
    """`workarounds` is the POSIX driver, which Windows never imports."""
    script = """
import importlib, pkgutil, sys, cardtable.tui
for module in pkgutil.walk_packages(cardtable.tui.__path__, "cardtable.tui."):
    if sys.platform != "win32" or module.name != "cardtable.tui.terminal.workarounds":
        importlib.import_module(module.name)
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The command, from a wheel in a clean environment."""
    clean = tmp_path_factory.mktemp("clean")
    venv.create(clean, symlinks=os.name != "nt", with_pip=True)
    scripts = clean / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([scripts / "pip", "install", "-q", "--no-compile", PROJECT], check=True)
    return [str(scripts / "cardtable"), "--stack", "9H KS 7C 8D", "--bankroll", "100"]


def test_the_wheel_plays_from_another_folder(installed, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    played = subprocess.run(
        [*installed, "--json"], input="10\nr\n", cwd=tmp_path, capture_output=True, text=True
    )
    assert json.loads(played.stdout.splitlines()[-1])["bankroll_cents"] == 95_00


@posix_only
def test_the_wheel_plays_a_round_in_the_full_screen(installed, tmp_path):
    """With its worker and its manual. CI runs this one on the newest Python too."""
    with Term(installed, cwd=tmp_path) as term:
        term.wait_for("Quit", 60)
        term.send("\rs")
        term.wait_for("Surrender was better", 60)
        term.send("?")
        term.wait_for("Get nearer to 21")

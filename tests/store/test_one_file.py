"""However a real game ends, a copy of the one file has it all, and a backup put back stays."""

import os
import shutil
from pathlib import Path

import pytest

from cardtable.store.paths import save_path
from tests.line.talking import answer, objects, running_forked
from tests.support.commands import run_json
from tests.support.saves import build_save
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm

OPTIONS = ("--profile", "default", "--bankroll", "500", "--stack", "TH 9S TD 8C " * 3)
HISTORIES = [0, 20, 1500]


def check_copy_and_restore(home, history, backup, bankroll):
    path = save_path("default")
    assert list(home.glob("*.sqlite*")) == [path]
    shutil.copyfile(path, save_path("copy"))
    resumed = objects("--profile", "copy")[0]
    assert (resumed["phase"], resumed["bankroll_cents"]) == ("play", 520_00)
    assert run_json("history", "--profile", "copy")["rounds"][-1]["number"] == history + 2

    path.write_bytes(backup)
    assert objects()[0]["bankroll_cents"] == bankroll
    assert path.read_bytes() == backup
    assert list(home.glob(f"{path.name}*")) == [path]


def backed_up(home, history):
    return build_save(home, history).read_bytes(), objects()[0]["bankroll_cents"]


@posix_only
@pytest.mark.parametrize("history", HISTORIES)
@pytest.mark.parametrize("mode", ["full screen", "line mode"])
@pytest.mark.parametrize("ending", ["terminal closed", "killed"])
def test_a_game_on_a_terminal(ending, mode, history, home):
    before = backed_up(home, history)
    flags = ["--plain"] if mode == "line mode" else ["--speed", "instant"]
    with ForkedTerm(*OPTIONS, *flags) as term:
        term.wait_for(r"\$500", 60)
        stand = "s\n" if mode == "line mode" else "s"
        for shown in (r"\$520", r"\$540"):
            term.send(f"20\r{stand}")
            term.wait_for(shown, 60)
        term.send("20\r")
        term.wait_for(r"(?s)\$540.*Hit" if mode == "line mode" else r"Bankroll \$520", 60)
        if ending == "killed":
            term.proc.kill()
        # Closes the terminal's end, and leaves `Term` something to close.
        # On macOS even a killed game cannot end before that.
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), term.fd)
        term.proc.wait(30)
    check_copy_and_restore(home, history, *before)


@pytest.mark.parametrize("history", HISTORIES)
def test_a_game_on_pipes_is_killed(history, home):
    before = backed_up(home, history)
    with running_forked(*OPTIONS) as game:
        for line in (None, "20", "s", "20", "s", "20"):
            answer(game, line)
    check_copy_and_restore(home, history, *before)

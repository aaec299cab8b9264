"""A save that is deleted, moved or replaced under a running game, and readers beside one."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import save_path
from cardtable.store.save import Save
from tests.line.talking import answer, running
from tests.play.playing import play_rounds, stacked
from tests.support.commands import CARDTABLE
from tests.support.saves import build_save
from tests.support.systems import posix_only
from tests.support.terminal import Term

CARDS = "TH 9S TD 8C " * 2


def twin():
    """Another game's save, after as many commits as `mid_round` has had."""
    with stacked(CARDS, "twin") as game:
        game.act(Bet(7_00))
    return save_path("twin")


def mid_round():
    game = stacked(CARDS)
    game.act(Bet(5_00))
    return game


def refusals(game):
    """Playing, reading and leaving all give the one message."""
    view, messages = game.view, {str(game.save.loss())}
    for use in (lambda: game.act(Play.STAND), game.rounds.totals):
        with pytest.raises(SaveError) as caught:
            use()
        messages.add(str(caught.value))
    assert game.view == view
    (message,) = messages
    return message


@pytest.mark.parametrize("copy", ["twin", "older", "garbage", "empty"])
def test_a_file_copied_over_the_save_is_never_written_to(copy, home):
    data = {"twin": twin().read_bytes(), "garbage": b"notes" * 999, "empty": b""}
    with stacked(CARDS) as game:
        data["older"] = (path := save_path("default")).read_bytes()
        game.act(Bet(5_00))
        assert game.save.loss() is None
        path.write_bytes(data[copy])
        assert "was replaced" in refusals(game)
    assert path.read_bytes() == data[copy]
    assert {file.suffix for file in home.iterdir()} == {".sqlite", ".lock"}


@posix_only
@pytest.mark.parametrize("how", ["deleted", "replaced", "deleted with its folder"])
def test_a_game_whose_file_is_gone_is_rescued(how, home):
    other, path = twin(), save_path("default")
    theirs, rescued = other.read_bytes(), home / "profile-default.rescued"
    with mid_round() as game:
        if how == "replaced":
            other.replace(path)
        else:
            path.unlink() if how == "deleted" else shutil.rmtree(home)
        message = refusals(game)
        assert f"was {how.split()[0]}" in message
        assert str(rescued) in message
    assert path.read_bytes() == theirs if how == "replaced" else not path.exists()
    assert list(home.glob("*.rescued*")) == [rescued]
    rescued.replace(path)
    with OrdinaryGame.open(Seating()) as resumed:
        assert resumed.view == game.view


@posix_only
def test_a_private_save_is_rescued_as_a_private_file(home):
    with mid_round() as game:
        save_path("default").chmod(0o600)
        save_path("default").unlink()
        refusals(game)
    assert (home / "profile-default.rescued").stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_save_that_is_moved_back_plays_on(home):
    with mid_round() as game:
        save_path("default").rename(home / "away")
        assert "Move it back" in refusals(game)
        (home / "away").rename(save_path("default"))
        game.act(Play.STAND)
        assert (game.save.loss(), game.rounds.count()) == (None, 1)


def test_a_reader_never_goes_on_in_a_file_copied_over_its_own(home):
    with stacked(CARDS, "twin") as game:
        play_rounds(game, 5, lambda view: Play.STAND if view.active_hand else Bet(1))
    path = build_save(home, 1)
    with Save.to_read("default") as save:
        shutil.copyfile(save_path("twin"), path)
        with pytest.raises(SaveError, match="was replaced"):
            save.rounds.count()


@pytest.mark.parametrize("mode", ["--plain", "--json"])
def test_line_mode_does_not_part_with_saved(mode):
    other, pipes = twin(), dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    mid_round().close()
    with subprocess.Popen([*CARDTABLE, mode], **pipes) as game:
        game.stdout.readline()
        shutil.copyfile(other, save_path("default"))
        out, errors = game.communicate(b"q\n")
    assert b"saved" not in out
    assert (game.returncode, b"was replaced" in errors, len(errors.splitlines())) == (1, True, 1)


@posix_only
def test_quitting_the_full_screen_says_what_became_of_the_save(home):
    mid_round().close()
    with Term(CARDTABLE) as term:
        term.wait_for("Quit", 60)
        save_path("default").unlink()
        term.send("q")
        assert term.wait_exit() == 1
        (line,) = term.raw.rpartition(b"\x1b[?1049l")[2].decode().strip().splitlines()
    assert "was deleted" in line
    assert str(home / "profile-default.rescued") in line


def test_readers_and_a_busy_game_never_fail_each_other(home):
    build_save(home, 600)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        OrdinaryGame.open(Seating()) as game,
        subprocess.Popen([*CARDTABLE, "history", "--json"], **pipes) as unread_export,
        subprocess.Popen([*CARDTABLE, "stats"], **pipes) as stats,
    ):
        assert unread_export.stdout.read(1)
        play_rounds(game, 50)
        for _ in range(500):
            if stats.poll() is None:
                play_rounds(game, 1)
        for reader in (unread_export, stats):
            errors = reader.communicate()[1]
            assert reader.returncode == 0, errors


_SUSPENDED_WHILE_READING = """
import os, signal
from cardtable.store.save import Save
signal.signal(signal.SIGTSTP, signal.SIG_DFL)
with Save.to_read("default").database.reading():
    os.kill(os.getpid(), signal.SIGTSTP)
"""


@posix_only
def test_a_suspended_reader_holds_up_no_game(home):
    build_save(home, 1)
    command = [sys.executable, "-c", _SUSPENDED_WHILE_READING]
    with subprocess.Popen(command, process_group=0) as reader, running() as game:
        try:
            assert os.WIFSTOPPED(os.waitpid(reader.pid, os.WUNTRACED)[1])
            answer(game)
            assert answer(game, "10")["error"] is None
        finally:
            reader.send_signal(signal.SIGCONT)

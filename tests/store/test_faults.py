"""A second copy, a full disk, a read-only folder and odd profile names, with real processes."""

import json
import resource
import subprocess

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.errors import InputError, SaveError
from cardtable.game.live import Game, Seating
from cardtable.store.paths import profile_name, save_path
from tests.benchmarks.saves import build_save
from tests.game.playing import stacked
from tests.line.talking import answer, objects, running
from tests.store.hardship import fill_disk, obey_permissions
from tests.support.commands import CARDTABLE, refusal, run_json

WINS = ("--profile", "default", "--stack", "TH 9S TD 8C " * 2)


def run_with(fault, *args):
    command = [*CARDTABLE, *args]
    return subprocess.run(command, input="10\n", capture_output=True, text=True, preexec_fn=fault)


def assert_refused(done, *words):
    assert (done.returncode, done.stdout) == (1, "")
    (message,) = done.stderr.splitlines()
    for each in words:
        assert str(each) in message


def test_a_second_copy_is_told_so_while_the_record_can_be_read():
    with running(*WINS) as first:
        for line in (None, "10", "s", "10"):
            answer(first, line)
        assert "already open" in refusal("--bankroll", "5", "--profile", "DEFAULT", status=1)
        assert len(run_json("history")["rounds"]) == run_json("stats")["rounds"] == 1
        assert objects("--profile", "other")[0]["bankroll_cents"] == 1_000_00
        last = answer(first, "s")
        assert (last["error"], last["bankroll_cents"]) == (None, 1_020_00)
    assert objects() == [last]


def test_two_copies_do_not_overwrite_each_other_even_without_the_lock(home):
    with stacked("TH 9S TD 8C") as first:
        (home / "profile-default.lock").unlink()
        last = objects(lines=["25", "s"])[-1]
        with pytest.raises(SaveError, match="Another cardtable has changed"):
            first.act(Bet(10_00), Play.STAND)
    assert objects() == [last]


def test_a_disk_that_fills_refuses_the_action_until_there_is_room():
    with running(*WINS) as game:
        answer(game)
        dealt = answer(game, "10")
        _, most = room = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
        # Room for part of the transaction, so that it is torn.
        log_size = save_path("default").with_suffix(".sqlite-wal").stat().st_size
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (log_size + 6000, most))
        refused = answer(game, "s")
        assert f"Cannot save to {save_path('default')}: the disk is full" in refused["error"]
        assert refused | {"error": None} == dealt

        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, room)
        won = answer(game, "s")
        assert (won["error"], won["bankroll_cents"]) == (None, 1_010_00)

        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, most))
        assert "disk is full" in answer(game, "10")["error"]
        assert b"disk is full" in game.communicate()[1]
        assert game.returncode == 1
    assert objects() == [won]
    assert run_json("stats")["net_cents"] == 10_00


def test_a_disk_that_is_already_full(home):
    assert_refused(run_with(fill_disk, "--json"), save_path("default"), "disk is full")
    before = build_save(home, 5).read_bytes()
    assert_refused(run_with(fill_disk, "--json"), save_path("default"), "disk is full")
    assert json.loads(run_with(fill_disk, "stats", "--json").stdout)["rounds"] == 5
    assert save_path("default").read_bytes() == before


@pytest.mark.parametrize(
    ("folder_mode", "file_mode"), [(0o555, 0o444), (0o555, 0o644), (0o755, 0o444)]
)
def test_a_read_only_save_cannot_be_played_and_can_be_read(folder_mode, file_mode, home):
    path = build_save(home, 5)
    before, files = path.read_bytes(), sorted(home.iterdir())
    for file in files:
        file.chmod(file_mode)
    home.chmod(folder_mode)
    assert_refused(run_with(obey_permissions, "--json"), path, "read-only")
    stats = json.loads(run_with(obey_permissions, "stats", "--json").stdout)
    assert (path.read_bytes(), sorted(home.iterdir())) == (before, files)
    home.chmod(0o755)
    path.chmod(0o644)
    assert stats == run_json("stats")


def test_a_read_only_folder_still_gives_the_rounds_left_by_a_kill(home):
    with running(*WINS) as game:
        for line in (None, "10", "s"):
            answer(game, line)
    for file in home.iterdir():
        file.chmod(0o444)
    home.chmod(0o555)
    assert len(json.loads(run_with(obey_permissions, "history", "--json").stdout)["rounds"]) == 1
    assert_refused(run_with(obey_permissions, "--profile", "new"), home, "read-only")
    assert run_with(obey_permissions, "--seed", "practice").returncode == 0


def test_a_home_that_is_a_file(home):
    home.write_text("notes")
    assert f"{home} is not a folder" in refusal("--json", status=1)


@pytest.mark.parametrize(
    "name",
    [
        "../up",
        "a\\b",
        "..",
        ".hidden",
        "[/]",
        "=1+1",
        "-2",
        "@x",
        "a:b",
        "",
        " ",
        "x" * 41,
        "\udcff",
    ],
)
def test_a_name_that_could_be_anything_else_is_refused(name, home):
    with pytest.raises(InputError, match="profile"):
        Game.open(Seating(name))
    assert not home.exists()


@pytest.mark.parametrize("command", ["play", "history", "stats"])
def test_a_refused_name_is_shown_as_text(command, tmp_path):
    assert r'"../\x1b[31m[/]" cannot contain "/"' in refusal(command, "--profile", "../\x1b[31m[/]")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["Zoë", "O'Neil Jr.", "a..b", "con", "हिन्दी", "𠮷" * 40, "7"])
def test_a_name_is_a_file_in_the_data_folder(name, home):
    with Game.open(Seating(name)) as game:
        assert game.profile == profile_name(name) == name
        assert game.record.database.path.parent == home


def test_case_and_the_form_of_an_accent_do_not_make_another_profile():
    objects("--profile", "Zoë", "--bankroll", "77")
    assert objects("--profile", " ZOE\u0308")[0]["bankroll_cents"] == 77_00
    assert save_path("Zoe") != save_path("Zoë")

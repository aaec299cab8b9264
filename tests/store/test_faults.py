"""A second copy, a full disk, a read-only folder and odd profile names, with real processes."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.common.errors import InputError, SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.database import address_of
from cardtable.store.faults import explained
from cardtable.store.paths import cache_path, profile_name, profiles, save_path
from tests.line.talking import answer, objects, running
from tests.play.playing import stacked
from tests.store.hardship import fill_disk, limit_files, linux_only, obey_permissions
from tests.support.commands import CARDTABLE, refusal, run_json
from tests.support.saves import build_save
from tests.support.systems import posix_only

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


@posix_only
def test_two_copies_do_not_overwrite_each_other_even_without_the_lock(home):
    with stacked("TH 9S TD 8C") as first:
        (home / "profile-default.lock").unlink()
        last = objects(lines=["25", "s"])[-1]
        with pytest.raises(SaveError, match="changed by another program"):
            first.act(Bet(10_00), Play.STAND)
    assert objects() == [last]


@linux_only
def test_a_disk_that_fills_refuses_the_action_until_there_is_room(home):
    # Long enough that its last pages lie past the end of any journal.
    build_save(home, 30)
    net = run_json("stats")["net_cents"]
    with running(*WINS, "--bankroll", "1000") as game:
        answer(game)
        dealt = answer(game, "10")
        # Room for part of the journal, then for all of it and part of the save: both are torn.
        for room in (6_000, 50_000):
            limit_files(game, room)
            refused = answer(game, "s")
            assert f"Cannot save to {save_path('default')}: the disk is full" in refused["error"]
            assert refused | {"error": None} == dealt

        limit_files(game, None)
        won = answer(game, "s")
        assert (won["error"], won["bankroll_cents"]) == (None, 1_010_00)

        limit_files(game, 0)
        assert "disk is full" in answer(game, "10")["error"]
        assert b"disk is full" in game.communicate()[1]
        assert game.returncode == 1
    assert objects() == [won]
    assert run_json("stats")["net_cents"] == net + 10_00


@linux_only
def test_leaving_names_the_journal_if_a_commit_could_not_even_be_undone(home):
    path = build_save(home, 150)
    with running(*WINS) as game:
        answer(game)
        dealt = answer(game, "10")
        # There is room for the journal, but not to write the end of the save.
        limit_files(game, path.stat().st_size // 2)
        assert "That was not played" in answer(game, "s")["error"]
        assert b"Keep profile-default.sqlite-journal beside" in game.communicate()[1]
        assert game.returncode == 1
    assert objects() == [dealt]


@linux_only
def test_a_disk_that_is_already_full(home):
    assert_refused(run_with(fill_disk, "--json"), save_path("default"), "disk is full")
    before = build_save(home, 5).read_bytes()
    done = run_with(fill_disk, "--json")
    assert "That was not played" in json.loads(done.stdout.splitlines()[-1])["error"]
    assert (done.returncode, "disk is full" in done.stderr) == (1, True)
    assert json.loads(run_with(fill_disk, "stats", "--json").stdout)["rounds"] == 5
    assert save_path("default").read_bytes() == before


@pytest.mark.parametrize(
    ("folder_mode", "file_mode"), [(0o555, 0o444), (0o555, 0o644), (0o755, 0o444)]
)
@linux_only
def test_a_read_only_save_cannot_be_played_and_can_be_read(folder_mode, file_mode, home):
    path = build_save(home, 5)
    before, files = path.read_bytes(), sorted(home.iterdir())
    for file in files:
        file.chmod(file_mode)
    home.chmod(folder_mode)
    assert_refused(run_with(obey_permissions, "--json"), path, "read-only")
    stats = json.loads(run_with(obey_permissions, "stats", "--json").stdout)
    assert (path.read_bytes(), set(home.iterdir()) - {cache_path(path)}) == (before, set(files))
    home.chmod(0o755)
    path.chmod(0o644)
    assert stats == run_json("stats")


@linux_only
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


@linux_only
@pytest.mark.parametrize("command", ["play", "history", "stats"])
@pytest.mark.parametrize("closed", ["folder", "file"])
def test_a_save_out_of_reach_is_neither_missing_nor_damaged(closed, command, home):
    path = build_save(home, 1)
    # In a folder of its own, so that the settings can be read.
    (folder := home / "elsewhere").mkdir()
    path.symlink_to(path.rename(folder / path.name))
    (folder if closed == "folder" else path).chmod(0)
    done = run_with(obey_permissions, command)
    folder.chmod(0o755)
    assert_refused(done, path, "permissions")


@posix_only
def test_a_link_that_loops_or_a_path_too_long_is_not_called_damage(home, monkeypatch):
    home.mkdir()
    save_path("default").symlink_to(save_path("default"))
    for command in ("play", "stats"):
        assert "symbolic links" in refusal(command, status=1)
    monkeypatch.setenv("CARDTABLE_HOME", str(home.joinpath(*["long" * 50] * 3)))
    assert "path is too long" in refusal("--json", status=1)


def test_a_home_may_have_any_characters_in_its_name(home, monkeypatch):
    monkeypatch.setenv("CARDTABLE_HOME", str(home / "100%25 #1 & é=𠮷;"))
    objects("--bankroll", "77")
    assert save_path("default").stat().st_size
    assert objects()[0]["bankroll_cents"] == 77_00


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (r"\\host\share\a b.sqlite", "file:////host/share/a%20b.sqlite"),
        (r"C:\saves\#1?.sqlite", "file:///C:/saves/%231%3F.sqlite"),
    ],
)
def test_an_address_never_names_a_host(path, address):
    assert address_of(PureWindowsPath(path)) == address


@pytest.mark.parametrize(
    ("statement", "is_damage"), [("SELECT * FROM game", True), ("COMMIT", False)]
)
def test_a_general_error_is_damage_only_if_it_is_about_content(statement, is_damage, home):
    with closing(sqlite3.connect(":memory:")) as sql, pytest.raises(sqlite3.Error) as caught:
        sql.execute(statement)
    assert caught.value.sqlite_errorcode == sqlite3.SQLITE_ERROR
    assert ("is damaged" in str(explained(caught.value, home, "read"))) == is_damage


def test_a_commit_is_flushed_all_the_way_to_the_disk():
    with OrdinaryGame.open(Seating()) as game, game.save.database.reading() as sql:
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [sql.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["delete", 2, 1]


def test_the_profiles_are_those_with_a_save(home):
    assert profiles() == []
    for name in ("Zoë", "O'Neil Jr.", "default"):
        OrdinaryGame.open(Seating(name)).close()
    for stray in ("default", "profile-a.v1.backup", "profile-a (1).sqlite", "profile-.sqlite"):
        (home / stray).touch()
    (home / "profile-folder.sqlite").mkdir()
    assert profiles() == ["default", "o'neil jr.", "zoë"]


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
        OrdinaryGame.open(Seating(name))
    assert not home.exists()


@pytest.mark.parametrize("command", ["play", "history", "stats"])
def test_a_refused_name_is_shown_as_text(command, tmp_path):
    assert r'"../\x1b[31m[/]" cannot contain "/"' in refusal(command, "--profile", "../\x1b[31m[/]")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["Zoë", "O'Neil Jr.", "a..b", "con", "हिन्दी", "𠮷" * 40, "7"])
def test_a_name_is_a_file_in_the_data_folder(name, home):
    with OrdinaryGame.open(Seating(name)) as game:
        assert game.save.profile == profile_name(name) == name
        assert game.save.database.path.parent == home


def test_case_and_the_form_of_an_accent_do_not_make_another_profile():
    objects("--profile", "Zoë", "--bankroll", "77")
    assert objects("--profile", " ZOE\u0308")[0]["bankroll_cents"] == 77_00
    assert save_path("Zoe") != save_path("Zoë")

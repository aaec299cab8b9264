"""A log that a release left beside a save is applied to that file, and never to another."""

import itertools
import os
import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import lock_path, with_ending
from tests.store.folders import PAGE, changed_pages, contents, files, lay, opened, torn
from tests.store.frozen import old_logs
from tests.support.commands import refusal
from tests.support.saves import build_save

WAL, JOURNAL = old_logs(2), old_logs(6)


@pytest.mark.parametrize("commit", [0, 1], ids=["first bet", "last play"])
def test_a_commit_cut_short_anywhere_is_undone_or_whole(commit):
    before, after = JOURNAL[f"mine {commit}"], JOURNAL[f"mine {commit + 1}"]
    changed = changed_pages(before, after)
    assert len(changed) >= 3
    # A kill leaves the first few written. A power cut can leave any.
    cuts = [changed[:count] for count in range(len(changed) + 1)]
    for written in [*cuts, *itertools.combinations(changed, len(changed) - 1)]:
        lay(torn(before, after, written), "-journal", JOURNAL[f"journal {commit}"])
        is_whole = set(written) >= set(changed[1:])
        assert opened()[0] == contents(after if is_whole else before)


@pytest.mark.parametrize("commit", range(4))
def test_a_journal_is_never_rolled_into_a_restored_file(commit):
    for name in (name for name in JOURNAL if not name.startswith("journal")):
        lay(JOURNAL[name], "-journal", JOURNAL[f"journal {commit}"])
        assert opened()[0] == contents(JOURNAL[name])
    lay(JOURNAL["another 4"], "-journal", JOURNAL[f"journal {commit}"])
    assert opened()[1] == ["-journal.from-another-save"]


@pytest.mark.parametrize("rounds", [2, 9, 53])
def test_a_write_ahead_log_is_folded_into_its_own_file_only(rounds):
    save, log, folded = (WAL[f"{rounds} rounds/{name}"] for name in ("save", "log", "folded"))
    changed, played = changed_pages(save, folded), contents(folded)
    assert len(played["rounds"]) == rounds
    partly_folded = [torn(save, folded, changed[:count]) for count in (1, 2, len(changed) - 1)]
    for own in (save, *partly_folded, folded):
        path = lay(own, "-wal", log)
        assert opened() == (played, [])
        assert contents(path.read_bytes()) == played
    others = (WAL[f"{rounds} rounds/{name}"] for name in ("older", "just after", "newer"))
    for backup in (*others, WAL[f"{rounds} rounds/another game"], path.read_bytes()):
        lay(backup, "-wal", log)
        assert opened() == (contents(backup), ["-wal.from-another-save"])
        assert with_ending(path, "-wal.from-another-save").read_bytes() == log


@pytest.mark.parametrize("copied", ["the backup", "the whole folder"])
def test_a_backup_from_just_before_the_log_is_told_by_its_date(copied):
    save, log, folded = (WAL[f"9 rounds/{name}"] for name in ("save", "log", "folded"))
    now, path = contents(folded)["rounds"][-1]["time"], lay(save, "-wal", log)
    lock_path(path).touch()
    locked = now - 60 if copied == "the backup" else now + 60
    dates = {lock_path(path): locked, with_ending(path, "-wal"): now + 61, path: now + 62}
    for file, date in dates.items():
        os.utime(file, (date, date))
    assert opened()[0] == contents(save if copied == "the backup" else folded)


@pytest.mark.parametrize("fault", ["newer version", "is damaged"])
def test_a_refusal_names_the_log_and_keeps_both(fault):
    path = lay(WAL["9 rounds/save"], "-wal", WAL["9 rounds/log"])
    save, log = path.read_bytes()[: 3 * PAGE], WAL["9 rounds/log"]
    if fault == "newer version":
        with closing(sqlite3.connect(path)) as sql:
            sql.execute("PRAGMA user_version = 999")
            save, log = path.read_bytes(), with_ending(path, "-wal").read_bytes()
    lay(save, "-wal", log)
    for command in ("play", "history"):
        message = refusal(command, status=1)
        assert fault in message
        assert f"its log {path}-wal" in message
    assert (path.read_bytes(), with_ending(path, "-wal").read_bytes()) == (save, log)


def test_a_log_that_cannot_be_read_is_named():
    lay(WAL["9 rounds/save"], "-wal", WAL["9 rounds/log"])
    with (
        mock.patch("pathlib.Path.read_bytes", side_effect=PermissionError),
        pytest.raises(SaveError, match=r"because the log beside it.*-wal.*permissions"),
    ):
        OrdinaryGame.open(Seating())


def test_a_save_that_another_program_set_to_keep_a_log_is_one_file_again(home):
    path = build_save(home, 3)
    held = contents(path.read_bytes())
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA journal_mode = WAL")
    assert opened() == (held, [])
    with OrdinaryGame.open(Seating(bankroll=5_00)):
        assert sorted(files()) == ["profile-default.lock", "profile-default.sqlite"]


@pytest.mark.parametrize("ending", ["-wal", "-journal"])
def test_the_log_of_a_save_that_is_gone_is_kept_out_of_the_new_one(ending, home):
    path = build_save(home, 1)
    for name in (".from-another-save", ".from-another-save-2"):
        path.unlink()
        with_ending(path, ending).write_text(name)
        with OrdinaryGame.open(Seating()) as game:
            assert not game.is_begun
        assert with_ending(path, ending + name).read_text() == name

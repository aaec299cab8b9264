"""A log left beside a save is applied to the file that it came from, and never to another."""

import itertools
import os
import sqlite3
import time
from contextlib import closing
from unittest import mock

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.common.errors import SaveError
from cardtable.game.live import Game, Seating
from cardtable.store import connecting
from cardtable.store.database import Database
from cardtable.store.paths import beside, lock_path, save_path
from cardtable.store.record import Record
from tests.benchmarks.saves import build_save, casual_action
from tests.game.playing import play_rounds, stacked
from tests.support.commands import refusal

PAGE = 4096


def rows(sql):
    return list(sql.iterdump())


def contents(data, folder):
    (file := folder / "alone").write_bytes(data)
    with closing(connecting.connect(file, connecting.AS_IT_LIES)) as sql:
        return rows(sql)


def lay(save, ending, log):
    """As a kill leaves them. Dates are alike, so that only the content can tell."""
    path = save_path("default")
    for old in path.parent.glob("*.sqlite-*"):
        old.unlink()
    for file, data in ((path, save), (beside(path, ending), log)):
        file.write_bytes(data)
        os.utime(file, (1e9, 1e9))
    return path


def opened():
    """What reading finds, without changing anything, and playing finds too. Then what is left."""
    folder = save_path("default").parent
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with Record.open("default") as record, record.database.reading() as sql:
        read = rows(sql)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    with Game.open(Seating()) as game, game.record.database.reading() as sql:
        assert rows(sql) == read
    return read, [file.name.partition(".sqlite")[2] for file in folder.glob("*.sqlite-*")]


def journalled(game, *actions):
    """The save before and after these actions, and the journal that lay beside it in between."""
    path, commit = save_path("default"), connecting.commit
    kept = path.parent.with_name("journal")

    def keeping(connection):
        os.link(beside(path, "-journal"), kept)
        commit(connection)

    # Otherwise the commit would blank the journal, and the link to it too.
    game.record.database._connection.execute("PRAGMA journal_mode = DELETE")
    before = path.read_bytes()
    with mock.patch.object(connecting, "commit", keeping):
        game.act(*actions)
    journal = kept.read_bytes()
    kept.unlink()
    return before, path.read_bytes(), journal


def changed_pages(before, after):
    starts = range(0, len(after), PAGE)
    return [at for at in starts if before[at : at + PAGE] != after[at : at + PAGE]]


def torn(before, after, written):
    data = bytearray(before)
    for at in written:
        data[len(data) :] = bytes(max(0, at - len(data)))
        data[at : at + PAGE] = after[at : at + PAGE]
    return bytes(data)


@pytest.mark.parametrize("action", ["first bet", "last play"])
def test_a_commit_cut_short_anywhere_is_undone_or_whole(action, tmp_path):
    with stacked("TH 9S TD 8C") as game:
        before, after, journal = journalled(game, Bet(1_00))
        if action == "last play":
            before, after, journal = journalled(game, Play.STAND)
    changed = changed_pages(before, after)
    assert len(changed) >= 3
    # A kill leaves the first few written. A power cut can leave any.
    cuts = [changed[:count] for count in range(len(changed) + 1)]
    for written in [*cuts, *itertools.combinations(changed, len(changed) - 1)]:
        lay(torn(before, after, written), "-journal", journal)
        is_whole = set(written) >= set(changed[1:])
        assert opened() == (contents(after if is_whole else before, tmp_path), [])


def states(home, seed, count, bet=1_00):
    """A new game's file after each commit."""
    for file in home.glob("*"):
        file.unlink()
    with Game.open(Seating("default", bankroll=900_00, seed=seed)) as game:
        for _ in range(count):
            yield game, save_path("default").read_bytes()
            action = casual_action(game.view)
            game.act(Bet(bet) if isinstance(action, Bet) else action)


@pytest.mark.parametrize("commits", [1, 2, 3, 5])
def test_a_journal_is_never_rolled_into_a_restored_file(commits, home, tmp_path, monkeypatch):
    # The same cards played at another time make another file.
    monkeypatch.setattr("cardtable.store.ledger.time", mock.Mock(time=itertools.count().__next__))
    others = [
        data
        for seed, bet in (("mine", 1_00), ("mine", 2_00), ("another", 1_00))
        for _, data in states(home, seed, commits + 3, bet)
    ]
    for count, (game, _) in enumerate(states(home, "mine", commits + 1)):
        if count == commits - 1:
            *_, journal = journalled(game, casual_action(game.view))
    for other in others:
        path = lay(other, "-journal", journal)
        assert opened()[0] == contents(other, tmp_path)
        assert path.read_bytes() == other
    lay(others[-1], "-journal", journal)
    assert opened()[1] == ["-journal.from-another-save"]


class OldGame:
    """Plays with a write-ahead log, as release 1.0.0 did."""

    def __init__(self, home, rounds):
        self.path = build_save(home, rounds)
        self.sql = connecting.connect(self.path)
        self.sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF")
        self.game = Game(Database(self.sql, self.path), "default", Seating())

    def backup(self):
        self.sql.execute("PRAGMA wal_checkpoint")
        return self.path.read_bytes()

    def files(self):
        return self.path.read_bytes(), "-wal", beside(self.path, "-wal").read_bytes()


@pytest.mark.parametrize(("earlier", "rounds"), [(0, 1), (3, 5), (300, 2), (3, 300)])
def test_a_write_ahead_log_is_folded_into_its_own_file_only(earlier, rounds, home, tmp_path):
    old = OldGame(home, earlier)
    with old.game as game:
        older = old.backup()
        play_rounds(game, 1)
        old.backup()
        play_rounds(game, rounds)
        (save, _, log), played, folded = old.files(), rows(old.sql), old.backup()
        game.act(Bet(1_00))
        just_after = old.backup()
        play_rounds(game, 40)
        newer = old.backup()
    changed = changed_pages(save, folded)
    partly_folded = [torn(save, folded, changed[:count]) for count in (1, 2, len(changed) - 1)]
    for own in (save, *partly_folded, folded):
        path = lay(own, "-wal", log)
        assert opened() == (played, [])
        assert contents(path.read_bytes(), tmp_path) == played
    for backup in (older, just_after, newer, path.read_bytes()):
        lay(backup, "-wal", log)
        assert opened() == (contents(backup, tmp_path), ["-wal.from-another-save"])
        assert beside(path, "-wal.from-another-save").read_bytes() == log


def test_a_log_is_not_folded_into_another_game_at_the_same_revision(home, tmp_path):
    saves = []
    for seed in ("theirs", "mine"):
        list(states(home, seed, 0))
        with closing(connecting.connect(path := save_path("default"))) as sql:
            sql.executescript("UPDATE transfers SET time = 0; PRAGMA journal_mode = WAL")
            saves.append(path.read_bytes())
            Game(Database(sql, path), "default", Seating()).act(Bet(1_00))
            log = beside(path, "-wal").read_bytes()
    lay(saves[0], "-wal", log)
    assert opened() == (contents(saves[0], tmp_path), ["-wal.from-another-save"])


@pytest.mark.parametrize("copied", ["the backup", "the whole folder"])
def test_a_backup_from_just_before_the_log_is_told_by_its_date(copied, home, tmp_path):
    old = OldGame(home, 3)
    with old.game as game:
        play_rounds(game, 2)
        files, played = old.files(), rows(old.sql)
    path, now = lay(*files), time.time()
    locked = now - 60 if copied == "the backup" else now + 60
    for file, date in (
        (lock_path(path), locked),
        (beside(path, "-wal"), now + 61),
        (path, now + 62),
    ):
        os.utime(file, (date, date))
    assert opened()[0] == (contents(files[0], tmp_path) if copied == "the backup" else played)


def test_an_old_game_still_running_can_be_read(home):
    old = OldGame(home, 3)
    with old.game as game:
        play_rounds(game, 2)
        with Record.open("default") as record:
            assert record.totals().rounds == 5


@pytest.mark.parametrize("fault", ["newer version", "is damaged"])
def test_a_refusal_names_the_log_and_keeps_both(fault, home):
    old = OldGame(home, 3)
    with old.game as game:
        play_rounds(game, 1)
        if fault == "newer version":
            old.sql.execute("PRAGMA user_version = 999")
        save, ending, log = old.files()
    if fault == "is damaged":
        save = save[: 3 * PAGE]
    path = lay(save, ending, log)
    for command in ("play", "history"):
        message = refusal(command, status=1)
        assert fault in message
        assert f"its log {path}-wal" in message
    assert (path.read_bytes(), beside(path, ending).read_bytes()) == (save, log)


def test_a_log_that_cannot_be_read_is_named(home):
    path = build_save(home, 1)
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA journal_mode = WAL")
    beside(path, "-wal").write_bytes(b"log")
    with (
        mock.patch("pathlib.Path.read_bytes", side_effect=PermissionError),
        pytest.raises(SaveError, match=r"because the log beside it.*-wal.*permissions"),
    ):
        Game.open(Seating())


@pytest.mark.parametrize("ending", ["-wal", "-journal"])
def test_the_log_of_a_save_that_is_gone_is_kept_out_of_the_new_one(ending, home):
    path = build_save(home, 1)
    for name in (".from-another-save", ".from-another-save-2"):
        path.unlink()
        beside(path, ending).write_text(name)
        with Game.open(Seating()) as game:
            assert game.needs_seat
        assert beside(path, ending + name).read_text() == name

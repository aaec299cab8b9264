"""A kill at every disk call, and then backups restored beside whatever it left."""

import itertools
from types import SimpleNamespace

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.play.lobby import open_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.play.side import Kind
from cardtable.store.paths import save_path
from tests.play.playing import play_rounds, stacked
from tests.store.folders import changed_pages, contents, files, lay, lay_out, opened, torn
from tests.store.frozen import SAVES, old_logs
from tests.store.killing import can_trace, disk_calls

pytestmark = can_trace

SAVE = "profile-default.sqlite"
ACTIONS = {
    "a bet": lambda game: game.act(Bet(1_00)),
    "a round": lambda game: game.act(Bet(1_00), Play.STAND),
    "a side game's first bet": lambda game: open_side_game(Kind.DAILY, game.save).act(Bet(10_00)),
}


@pytest.fixture(autouse=True)
def one_moment(monkeypatch):
    monkeypatch.setattr("cardtable.store.ledger.time", SimpleNamespace(time=lambda: 1.7e9))


def resuming(action=lambda game: None):
    return lambda: action(OrdinaryGame.open(Seating()))


def left_by_each_kill(work):
    """The files after a kill at each disk call, and last as the work leaves them."""
    before, left = files(), []
    for number in range(len(disk_calls(work)) + 1):
        lay_out(before)
        disk_calls(work, kill_at=number)
        left.append(files())
    return [next(alike) for _, alike in itertools.groupby(left, but_for_drafts)]


def but_for_drafts(left):
    """Nothing ever reads a draft, so only whether it is there can matter."""
    return {name: name.endswith("-draft") or data for name, data in left.items()}


def played(before, action):
    lay(before)
    with OrdinaryGame.open(Seating()) as game:
        action(game)
    return save_path("default").read_bytes()


def new_save(cards="TH 9S TD 8C " * 2):
    lay_out({})
    stacked(cards).close()
    return save_path("default").read_bytes()


def check_backups_beside(left, backups):
    """Each is found as it was made, whatever the kill left."""
    for backup, held in backups.items():
        lay_out(left | {SAVE: backup})
        assert opened()[0] == held


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_is_whole_or_undone_and_takes_four_flushes(action):
    another, older = new_save("2H"), new_save()
    before = played(older, lambda game: game.act(Bet(1_00), Play.STAND))
    # These two go on from the very file that the kill falls on.
    rival = played(before, lambda game: game.act(*(Bet(2_00), Play.STAND)))
    newer = played(before, lambda game: play_rounds(game, 20))
    backups = (older, before, rival, newer, another, SAVES[1].read_bytes(), SAVES[5].read_bytes())
    backups = {backup: contents(backup) for backup in backups}
    after = contents(played(before, ACTIONS[action]))

    lay(before)
    assert disk_calls(resuming(ACTIONS[action])).count("flush") == 4
    lay(before)
    *cut_short, done = left_by_each_kill(resuming(ACTIONS[action]))
    assert len(cut_short) > 10
    for left in cut_short:
        lay_out(left)
        assert opened() == (backups[before], [])
        check_backups_beside(left, backups)
    lay_out(done)
    assert opened() == (after, [])


def test_a_power_cut_that_leaves_any_of_a_commit_s_pages_is_undone():
    before = new_save()
    *_, last, _ = left_by_each_kill(resuming(ACTIONS["a round"]))
    changed, held = changed_pages(before, last[SAVE]), contents(before)
    assert len(changed) > 4
    for count in (1, 2, len(changed) - 1):
        for written in itertools.combinations(changed, count):
            lay_out(last | {SAVE: torn(before, last[SAVE], written)})
            assert opened() == (held, [])


def test_a_kill_while_a_killed_commit_is_being_undone():
    before = new_save()
    *_, last, _ = left_by_each_kill(resuming(ACTIONS["a round"]))
    held = contents(before)
    lay_out(last)
    for left in left_by_each_kill(resuming()):
        lay_out(left)
        assert opened() == (held, [])


def test_a_first_start_leaves_a_profile_that_opens():
    backups = {each: contents(each) for each in (new_save(), SAVES[5].read_bytes())}
    lay_out({})
    seated = []
    for left in left_by_each_kill(lambda: stacked("TH 9S TD 8C")):
        lay_out(left)
        with OrdinaryGame.open(Seating()) as game:
            seated.append(game.is_begun)
            assert game.view.bankroll == (100_00 if game.is_begun else 1_000_00)
        check_backups_beside(left, backups)
    assert seated == [False] * (len(seated) - 1) + [True]


@pytest.mark.parametrize("version", [2, 6])
def test_a_migration_leaves_the_old_save_or_the_new_and_loses_no_log(version):
    logs = old_logs(version)
    if version == 2:
        old, ending, log = logs["9 rounds/save"], "-wal", logs["9 rounds/log"]
        held, backup = contents(logs["9 rounds/folded"]), logs["9 rounds/newer"]
    else:
        pages = changed_pages(logs["mine 3"], logs["mine 4"])[:2]
        old, ending, log = (
            torn(logs["mine 3"], logs["mine 4"], pages),
            "-journal",
            logs["journal 3"],
        )
        held, backup = contents(logs["mine 3"]), logs["rival 2"]
    backups = {each: contents(each) for each in (backup, new_save())}
    lay(old, ending, log)
    kills = left_by_each_kill(resuming())
    assert len(kills) > 4
    for left in kills:
        lay_out(left)
        assert opened()[0] == held
        assert contents(files()[f"profile-default.v{version}.backup"]) == held
        check_backups_beside(left, backups)

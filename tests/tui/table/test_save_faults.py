"""A save that fails while the app is open."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.settings import CoachMode, Speed
from cardtable.store import database
from cardtable.store.paths import save_path
from cardtable.store.save import Save
from tests.store.hardship import limit_files, linux_only
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm


def tamper(statement):
    with closing(sqlite3.connect(save_path("ann"))) as connection, connection:
        connection.execute(statement)


@contextmanager
def being_read():
    """Lets an action get as far as its commit, and no further."""
    with closing(sqlite3.connect(save_path("ann"))) as connection:
        connection.execute("BEGIN")
        connection.execute("SELECT * FROM games").fetchall()
        yield


def words(player):
    """A dialog's own, since what lies beside it would come between the words of a wrapped line."""
    rows = player.rows
    if player.dialog:
        box = player.dialog.children[0].region
        rows = [row[box.x : box.right] for row in rows[box.y : box.bottom]]
    return " ".join(" ".join(rows).replace("│", " ").split())


async def test_a_play_that_cannot_be_saved_is_not_shown():
    async with playing("9H KS 7C 8D 5S", profile="ann") as player:
        await player.press("enter")
        tamper("UPDATE stamp SET stamp = replace(stamp, 'stamp', 'STAMP')")
        await player.press("h")
        assert "changed by another program" in words(player)
        assert len(player.table.table.shown.hands[0].cards) == 2


@pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.NORMAL])
async def test_an_action_whose_commit_fails_leaves_the_table_as_it_was(speed, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    options = {"profile": "ann", "speed": speed, "coach": CoachMode.ALWAYS}
    async with playing("9H KS 7C 8D 5S", **options) as player:
        await player.press("2", "5", "up")
        for key in ("enter", "h"):
            await player.wait_for_sums()
            view, screen = player.view, player.screen
            with being_read():
                await player.press(key)
            assert "another program has it locked" in words(player)
            await player.press("escape")
            await player.wait_for_sums()
            assert (player.view, player.screen) == (view, screen)
            await player.press(key, "ctrl+l")  # Any key lands the cards.
        with Save.to_read("ann") as save:
            assert OrdinaryGame(save, Seating()).view == player.view
        assert (player.view.bankroll, player.game.sitting.rounds) == (1030_00, 1)


async def test_a_deal_that_cannot_be_saved_leaves_the_coach_s_correction(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    async with playing("TH 6S 6C 8D 9S", profile="ann") as player:
        await player.press("enter", "h")
        await player.wait_for("Stand was better")
        with being_read():
            await player.press("enter")
        await player.press("escape")
        assert player.view.round_number == 1
        assert "Stand was better" in player.screen


@linux_only
@pytest.mark.parametrize(("keys", "status"), [("\rq", 1), ("\r\x03", 1), ("\r\rq", 0)])
def test_a_failure_that_was_quit_unread_is_told_on_leaving(keys, status):
    with ForkedTerm("--profile", "ann", "--bankroll", "1000") as term:
        term.wait_for("Quit", 60)
        limit_files(term.proc, 0)
        term.send(keys)
        assert term.wait_exit() == status
        assert ("cardtable: Cannot save to" in term.screen()) == bool(status)


@posix_only
def test_no_card_reaches_the_terminal_while_its_commit_waits():
    options = ("--profile", "ann", "--bankroll", "1000", "--speed", "instant")
    with ForkedTerm(*options, "--stack", "9H KS 7C 8D") as term:
        term.wait_for("Quit", 60)
        term.settle()
        with being_read():
            term.send("\r")
            term.settle(0.4)
            assert "showing" not in term.screen()
        term.wait_for("showing")


@posix_only
async def test_leaving_says_saved_only_while_it_is():
    async with playing(profile="ann") as player:
        await player.press("backspace", "backspace", "enter")
        assert "Your game is saved." in words(player)
        await player.press("escape")
        save_path("ann").unlink()
        await player.press("enter")
        assert "is saved" not in words(player)
        assert "was deleted" in words(player)
        assert "rename that to profile-ann.sqlite." in words(player)


@pytest.mark.parametrize(
    "damage",
    [
        "INSERT INTO answers VALUES (NULL, 'basic', 'x', 1, 1, 1)",
        "DROP TABLE memories",
    ],
)
async def test_damage_met_in_training_is_named_and_never_a_crash(damage):
    async with playing("TH 9S TD 8C", profile="ann") as player:
        await player.press("enter", "s")
        tamper(damage)
        await player.go_to("train")
        seen = words(player)
        for key in ["tab", "tab", "tab", "enter", "s", "escape"]:
            await player.press(key)
            seen += words(player)
        assert "is damaged" in seen


async def test_a_drill_answer_that_cannot_be_saved_is_not_counted(monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    async with playing(profile="ann", tab="train") as player:
        await player.press("enter")
        await player.wait_for_sums()
        drill = player.tab_screen
        with being_read():
            await player.press("s")
            await player.wait_for("not counted")
        assert (drill.scorecard.answers, drill.trainer.memories) == ([], {})
        assert "of 1 right" not in player.screen


@posix_only
def test_a_loss_is_told_on_switching_profile_and_again_on_leaving(home):
    OrdinaryGame.open(Seating("bob", bankroll=77_00)).close()
    with ForkedTerm("--profile", "ann", "--bankroll", "1000") as term:
        term.wait_for("Quit", 60)
        save_path("ann").unlink()
        term.send("\x10switch\rbob\r")
        term.wait_for("A problem with a file")
        term.send("\rq")
        assert term.wait_exit() == 1
        told = term.raw.rpartition(b"\x1b[?1049l")[2].decode()
    assert "was deleted" in told
    assert str(home / "profile-ann.rescued") in told

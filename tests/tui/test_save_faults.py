"""A save that fails while the app is open."""

import sqlite3
from contextlib import closing

import pytest

from cardtable.store.paths import save_path
from tests.support.screen import playing
from tests.support.systems import posix_only


def tamper(statement):
    with closing(sqlite3.connect(save_path("ann"))) as connection, connection:
        connection.execute(statement)


def words(player):
    return " ".join(player.screen.replace("│", " ").split())


async def test_a_play_that_cannot_be_saved_is_not_shown():
    async with playing("9H KS 7C 8D 5S", profile="ann") as player:
        await player.press("enter")
        tamper("UPDATE game SET revision = revision + 1")
        await player.press("h")
        assert "changed by another program" in words(player)
        assert len(player.table.shown.hands[0].cards) == 2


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
        "UPDATE replays SET events = '[', ending = '['",
        "UPDATE rounds SET bankroll = 'x'",
        "DROP TABLE grading",
        "DROP TABLE memories",
    ],
)
async def test_damage_met_on_any_screen_is_named_and_never_a_crash(damage):
    async with playing("TH 9S TD 8C", profile="ann") as player:
        await player.press("enter", "s")
        tamper(damage)
        seen = ""
        for key in [
            "[",
            "tab",
            "tab",
            "tab",
            "enter",
            "escape",
            "[",
            "tab",
            "tab",
            "tab",
            "enter",
            "s",
            "escape",
        ]:
            await player.press(key)
            seen += words(player)
        assert "is damaged" in seen

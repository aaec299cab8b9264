"""Going between the side games and the rest of the app."""

import pytest

from cardtable.game.side import Kind, unfinished_side_game
from tests.support.screen import playing


async def choose(player, name):
    await player.press("ctrl+p", *name, "enter")


@pytest.mark.parametrize("detour", [(), ("]",)])
async def test_a_dialog_from_the_palette_leaves_the_player_at_the_side_game(detour):
    async with playing(profile="ann") as player:
        await choose(player, "daily shoe")
        await player.press("enter")
        seat = player.tab_screen
        for name in ("switch", "lobby", "strategy chart"):
            await player.press(*detour)
            await choose(player, name)
            assert bool(player.dialog) is ("chart" not in name)
            await player.press("escape")
            assert player.app.screen is seat
        assert unfinished_side_game(player.game.record.database).KIND is Kind.DAILY


async def test_a_profile_is_switched_to_where_it_left_off():
    async with playing(profile="ann") as player:
        await choose(player, "daily shoe")
        await player.press("enter")
        before = player.screen
        for name in ("bob", "ann"):
            await choose(player, "switch")
            await player.press(*name, "enter")
            assert ("Daily 1/20" in player.rows[0]) is (name == "ann")
        assert player.screen == before


async def test_the_palette_never_opens_one_lobby_over_another():
    async with playing() as player:
        await player.press("l")
        await choose(player, "lobby")
        await player.press("escape")
        assert not player.dialog

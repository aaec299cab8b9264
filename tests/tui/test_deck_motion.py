"""Motion on the Deck screen costs the player nothing, and ends where the cards rest."""

import pytest

from cardtable.settings import Speed
from cardtable.tui.cards.spread import Spread
from cardtable.tui.widgets.motion import Mover
from tests.support.screen import playing

MOTIONS = {
    "deck": ["x", "m", "v", "f", "f", "tab right", "left", "r", "c", "tab", "enter", "v", "+"],
    "poker": ["enter", "-", "j"],
}


def is_moving(view):
    return any(each.is_moving for each in view.query(Mover))


async def frame_at(player, progress):
    """The screen at one point of the last motion, which is held there."""
    spread = player.tab_screen.view.query_one(Spread)
    spread.come_to_rest()
    spread.progress = progress
    await player.settle()
    await player.app.screen.wait_for_refresh()
    return player.screen


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize("tab", MOTIONS)
async def test_each_motion_can_be_drawn_throughout(tab, size):
    async with playing(tab=tab, size=size, speed=Speed.SLOW) as player:
        for keys in MOTIONS[tab]:
            await player.press(*keys.split())
            frames = {await frame_at(player, at) for at in (0, 0.15, 0.4, 0.65, 0.9, 1)}
            assert len(frames) > 2, keys


@pytest.mark.parametrize("tab", MOTIONS)
async def test_nothing_moves_at_instant_speed(tab):
    async with playing(tab=tab) as player:
        for keys in MOTIONS[tab]:
            await player.press(*keys.split())
            assert not is_moving(player.tab_screen.view)


async def test_any_key_ends_a_motion_and_also_acts():
    async with playing(tab="deck", speed=Speed.SLOW) as player:
        await player.press("tab", "tab")
        assert is_moving(player.tab_screen.view)
        await player.press("f9")
        assert not is_moving(player.tab_screen.view)
        await player.press("shift+tab", "shift+tab", "right")
        assert "King of spades" in player.screen
        assert "▲" in player.screen


async def test_a_motion_ends_by_itself_or_when_its_view_leaves():
    async with playing(tab="deck", speed=Speed.FAST) as player:
        spread = player.tab_screen.view
        await player.wait_for("▲")
        spread.arrive()
        await player.go_to("play")
        assert not is_moving(spread)


async def test_a_deal_goes_round_the_players_before_the_kitty():
    async with playing(tab="deck", speed=Speed.SLOW) as player:
        await player.press("tab", "tab")
        assert "▏" not in await frame_at(player, 0)
        await frame_at(player, 0.3)
        *hands, kitty = (
            player.rows[y + 1].count("▏")
            for y, row in enumerate(player.rows)
            if "Player" in row or "Kitty" in row
        )
        assert 0 < min(hands) <= max(hands) <= min(hands) + 1 < 25
        assert (len(hands), kitty) == (4, 0)


async def test_the_sorters_hands_arrive_as_dealt_and_end_in_order():
    async with playing(tab="poker", speed=Speed.SLOW) as player:
        await player.press("e", *"2c Kd 7h Ks 9d", "enter")

        async def ranks_at(progress):
            await frame_at(player, progress)
            return "".join(filter(str.isalnum, next(row for row in player.rows if "▏K" in row)))

        assert await ranks_at(0.3) == "2K7K9"
        assert "Pair of kings" not in player.screen
        assert (await ranks_at(1)).startswith("KK972")
        assert "1 Pair of kings" in player.screen


async def test_each_street_turns_over_only_its_own_cards():
    async with playing(tab="poker", speed=Speed.SLOW) as player:
        await player.press("tab")
        board = player.tab_screen.view.query_one("#board").cards
        for turning in ([0, 1, 2], [3], [4]):
            await player.press("enter")
            assert [at for at, card in enumerate(board) if card.is_moving] == turning
        await player.press("f9")
        assert "◆" not in player.screen

"""Motion on the Deck and Poker screens costs the player nothing, and ends where the cards rest."""

import pytest

from cardtable.store.settings import Speed
from cardtable.tui.art.faces import index_of
from cardtable.tui.screens.poker.sorter_felt import SORT_SECONDS
from tests.support.screen import playing

MOTIONS = {
    "deck": ["x", "m", "v", "tab r", "c", "tab", "enter", "v", "+"],
    "poker": ["enter", "-", "j"],
}


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize("tab", MOTIONS)
async def test_each_motion_can_be_drawn_throughout_and_any_key_ends_it(tab, size):
    async with playing(tab=tab, size=size, speed=Speed.SLOW) as player:
        for keys in MOTIONS[tab]:
            await player.press(*keys.split())
            motion = player.tab_screen.view.motion
            assert motion.running
            frames = set()
            for tenths in range(0, 32, 3):
                motion.time = tenths / 10
                frames.add(player.screen)
            assert len(frames) > 2
            motion.time = 0
            await player.press("f9")
            assert not motion.running
            assert not player.app.animator.is_being_animated(motion, "time")


@pytest.mark.parametrize("tab", MOTIONS)
async def test_nothing_moves_at_instant_speed(tab):
    async with playing(tab=tab) as player:
        for keys in MOTIONS[tab]:
            await player.press(*keys.split())
            assert not player.tab_screen.view.motion.running


async def test_the_key_that_ends_a_motion_also_acts():
    async with playing(tab="deck", speed=Speed.SLOW) as player:
        await player.press("x", "right")
        assert "King of spades" in player.screen
        assert "●" in player.screen


async def test_a_motion_ends_by_itself_or_when_its_view_leaves():
    async with playing(tab="deck", speed=Speed.FAST) as player:
        spread = player.tab_screen.view
        await player.wait_for("●")
        spread.arrive()
        player.app.action_turn_tab(1)
        await player.settle()
        assert not spread.motion.running


async def test_the_sorters_hands_arrive_as_dealt_and_end_in_order():
    async with playing(tab="poker", speed=Speed.SLOW) as player:
        await player.press("e", *"2c Kd 7h Ks 9d", "enter")
        sorter = player.tab_screen.view

        def ranks_at(time):
            sorter.motion.time = time
            return next(row for row in player.rows[2:] if "K" in row).replace("▏", " ").split()

        (entry,) = sorter.standings
        assert ranks_at(0.7) == [index_of(card)[0] for card in entry.hand.cards]
        assert ranks_at(SORT_SECONDS) == list("KK972")

"""Learn on the full screen."""

import pytest

from cardtable.game.side import Kind, unfinished_side_game
from cardtable.store.settings import Speed
from cardtable.training.learn.lessons import LESSONS
from cardtable.tui.widgets.guide.panel import GuidePanel
from cardtable.tui.widgets.playing_card import PlayingCard
from tests.support.screen import BUTTONS, playing

KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "no": "n"}


async def start_learning(player):
    player.table.leave_for(Kind.LEARN)
    await player.settle()
    await player.wait_for("Press Enter to begin")


async def press(player, *keys):
    await player.press(*keys)
    await player.wait_for_sums()


async def test_a_new_player_follows_the_guide_to_the_lobby_and_nothing_is_saved():
    async with playing(bankroll=None, profile="new") as player:
        player.dialog.dismiss(Kind.LEARN)
        await player.wait_for("The aim is to get closer to 21")
        for lesson in LESSONS:
            await press(player, "enter")
            for play in lesson.plays:
                assert f"Press {KEYS[play].upper()} to" in player.screen
                await press(player, KEYS[play])
            assert "Press Enter to go on" in player.screen
            assert unfinished_side_game(player.game.record.database) is None
        await press(player, "enter")
        assert "You are ready to play" in player.screen
        await player.press("enter")
        assert player.tab_screen is player.table
        assert player.dialog
        assert player.game.needs_seat


async def test_the_guide_names_remapped_keys_and_its_button_can_be_clicked():
    async with playing(keys={"hit": ("space",), "stand": ("!",)}) as player:
        await start_learning(player)
        await press(player, "enter")
        assert "Space HIT" in player.rows[BUTTONS]
        await player.click("Press Space to hit")
        await player.wait_for_sums()
        assert "! STAND" in player.rows[BUTTONS]
        await player.click("Press ! to stand")
        await player.wait_for("Your 18 beats the dealer's 17")
        assert player.view.round_number == 0


async def test_the_guide_waits_for_the_cards_to_land():
    async with playing(speed=Speed.SLOW) as player:
        await start_learning(player)
        playback = player.tab_screen.playback
        playback._show_frame = lambda: None
        await press(player, "enter")
        assert playback.running
        assert "make 8" not in player.screen
        await press(player, "x")
        assert "Your 5 and 3 make 8" in player.screen


async def test_enter_while_the_last_cards_move_brings_on_the_comment():
    async with playing(speed=Speed.SLOW) as player:
        await start_learning(player)
        screen = player.tab_screen
        screen.playback._show_frame = lambda: None
        await press(player, "enter")
        for number, lesson in enumerate(LESSONS, 1):
            await press(player, *(KEYS[play] for play in lesson.plays))
            assert screen.playback.running
            await press(player, "enter")
            assert screen.shown.round_number == number
            assert "Press Enter to go on" in player.screen
            await press(player, "enter")
        assert "You are ready to play" in player.screen


@pytest.mark.parametrize("size", [(40, 12), (40, 19), (64, 13), (64, 19), (80, 24), (140, 40)])
async def test_the_guide_covers_no_card(size):
    async with playing(size=size) as player:
        await start_learning(player)
        await press(player, "enter", "h")
        screen = player.tab_screen
        cards = [card.region for card in screen.query(PlayingCard) if card.laid]
        assert len(cards) == 5
        assert not any(map(screen.query_one(GuidePanel).region.overlaps, cards))
        assert "The king counts 10" in player.screen
        assert "Press S" in player.screen
        await press(player, "s")
        assert "Learn" in player.rows[0] or "1 of 7" in player.rows[0]

"""Counting down a deck, and the true count from the tray."""

import math
from unittest.mock import Mock

import pytest

from cardtable.coach.count import HI_LO, signed_count
from cardtable.training.drills import Drill
from tests.support.screen import playing


async def test_counting_down_a_deck_and_setting_a_best():
    async with playing(tab="train") as player:
        await player.click("Count down a deck")
        drill = player.tab_screen
        await player.press("+", "+", "+", "-", "enter", "space")
        assert "4 of 48" in player.screen
        await player.press(*["space"] * 25, "enter")
        assert "Type your count first" in player.screen
        await player.press("z", "enter")
        assert '"z" is not a whole number' in player.screen
        assert not drill.scorecard.answers
        await player.paste(signed_count(drill.deck.count).replace("-", "−"))
        await player.press("enter")
        assert "A new personal best" in player.screen
        await player.press("enter", "escape", "enter")
        assert "▸2" in player.screen
        assert "Your best" in player.screen
        await player.press("3")
        assert "Your best" not in player.screen


async def test_a_mistake_is_recounted_card_by_card():
    async with playing(tab="train") as player:
        await player.click("Count down a deck")
        deck = player.tab_screen.deck
        await player.press("3", "enter", *["space"] * 16, "9", "enter")
        assert f"The count is {signed_count(deck.count)}, not +9" in player.screen
        await player.press("enter", "left", "space", "space", "left")
        running = signed_count(HI_LO.tag_of(deck.shown[0]) + HI_LO.tag_of(deck.shown[1]))
        tag = signed_count(HI_LO.tag_of(deck.shown[1]))
        assert f"Card 2 of 48 counts {tag}, which makes {running}" in player.screen
        await player.press(*["space"] * 50)
        assert f"which makes {signed_count(deck.count)}" in player.screen
        await player.press("enter")
        assert "Cards at a time" in player.screen


async def test_a_deck_that_is_left_is_given_up_unscored():
    async with playing(tab="train") as player:
        await player.click("Count down a deck")
        await player.click("Start at 0")
        await player.click("1 of 48")
        assert "2 of 48" in player.screen
        await player.press("x", "enter", "[", "]")
        await player.wait_for("Cards at a time")
        assert player.tab_screen.trainer.answers(Drill.COUNTDOWN) == []


async def test_a_shoe_turns_by_itself_and_is_timed_by_the_deck():
    async with playing(tab="train") as player:
        await player.click("Count down a deck")
        drill, timers = player.tab_screen, []
        drill.set_timer = lambda *timer: timers.append(timer) or Mock()
        await player.press("3", "s", "s", "s", "l")
        assert "30 s a deck" in player.screen
        await player.press("enter", "space", "enter")
        assert "3 of 308" in player.screen
        for _ in range(103):
            timers[-1][1]()
        await player.settle()
        assert sum(seconds for seconds, _ in timers[:103]) == pytest.approx(30 * 308 / 48)
        await player.press(*str(drill.deck.count), "enter")
        assert "at 30.0 s a deck" in player.screen
        assert [each.seconds for each in drill.trainer.answers(Drill.COUNTDOWN)] == [30]


@pytest.mark.parametrize("away", ["]", "o"])
async def test_cards_stop_turning_out_of_sight(away):
    async with playing(tab="train") as player:
        await player.click("Count down a deck")
        drill = player.tab_screen
        await player.press("s", "enter")
        assert drill._ticker
        await player.press(away)
        assert drill._ticker is None


async def test_the_true_count():
    async with playing(tab="train") as player:
        await player.click("True count")
        drill = player.tab_screen
        await player.press("9", "enter")
        assert "at most 6" in player.screen
        decks = round(drill.tray.decks_left * 2) / 2
        await player.press(*str(decks), "enter")
        assert "close enough" in player.screen
        assert "Round down" in player.screen
        await player.press("1", ".", "5", "enter")
        assert not drill.scorecard.answers
        await player.press(*str(math.floor(drill.tray.running / decks)), "enter")
        assert "1 of 1 right" in player.screen

        await player.press("enter", "up", *["down"] * 9, "enter")
        assert "0.5 is too far out" in player.screen
        await player.press("9", "8")
        await player.click("▲")
        await player.click("Answer")
        assert "not +99" in player.screen
        assert "1 of 2 right" in player.screen


@pytest.mark.parametrize("size", [(40, 12), (120, 34)])
async def test_each_answer_is_typed_between_its_arrows_in_one_burst(size):
    async with playing(tab="train", size=size) as player:
        await player.press(*["up"] * 4, "enter", *"3", "enter", *"98", "enter", "enter", *"2 1/2")
        assert "▼  2 1/2  ▲" in player.screen
        await player.click("▼")
        assert "▼  2      ▲" in player.screen
        await player.press("enter", "-", "4")
        assert "▼  -4     ▲" in player.screen
        await player.press("escape", "up", "enter", "3", "enter", *["space"] * 18, "7", "up")
        assert "Running count  ▼  +8     ▲" in player.screen
        await player.press("x", "enter", *["right"] * 16)
        assert "Running count  ▼         ▲" in player.screen

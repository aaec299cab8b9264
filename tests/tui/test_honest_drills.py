"""The index and surrender drills, and the table's quiz, as they are played."""

import subprocess
import sys

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import TABLES
from cardtable.coach import ask
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.indices import index_for, index_play_for
from cardtable.store.settings import CountMode
from tests.support.quiz import quiz_after
from tests.support.screen import playing
from tests.support.workers import replies_held
from tests.training.test_indices import SIXTEEN_V_TEN
from tests.tui.test_train import key_for


async def test_the_indices_of_a_two_deck_table_come_from_the_worker():
    async with playing(rules=TABLES["downtown"]) as player:
        with replies_held(player.app.services.slow_worker):
            await player.press("[", "[")
            await player.click("Index plays")
            await player.press("enter", "k", "k", "h")
            assert "Working out the indices" in player.screen
        await player.wait_for("True count")
        await player.wait_for_sums()
        drill = player.tab_screen
        for _ in range(5):
            await player.press(key_for(player, index_play_for(drill.question)))
        assert "5 of 5 right" in player.screen
        entry, right = index_for(drill.question), index_play_for(drill.question)
        true = signed_count(count_of(drill.question).true // 1)
        await player.press(key_for(player, entry.otherwise if right is entry.play else entry.play))
        assert f"the count is {true}" in player.screen
        assert f"at {signed_count(entry.index)} or more" in player.screen


def test_the_screens_own_process_never_works_an_index_out():
    code = """
import asyncio, sys
from cardtable.blackjack.rules import TABLES
from tests.support.screen import playing
async def drill():
    async with playing(tab="train", rules=TABLES["strip"]) as player:
        await player.click("Index plays")
        await player.wait_for_sums()
        drill = player.tab_screen
        wrong = drill.trainer.sides[drill.cell].other.answer
        await player.press(player.settings.keymap[wrong][0])
        print("or more" in player.screen, "numpy" in sys.modules)
asyncio.run(drill())
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "False"]


@pytest.mark.parametrize(("size", "tray"), [((80, 24), "Discards"), ((40, 12), "Tray▕")])
async def test_a_key_gives_a_tray_for_the_true_count_and_the_choice_is_kept(size, tray):
    async with playing(tab="train", size=size) as player:
        await player.press("up", "up", "enter", "k")
        drill = player.tab_screen
        assert tray in player.screen
        assert f"Running count {signed_count(count_of(drill.question).running)}." in player.screen
        assert "decks left" not in player.screen
        await player.press(key_for(player, drill.trainer.sides[drill.cell].other.answer))
        assert "÷" in player.screen or "it is" in player.screen
        await player.press("escape", "enter")
        assert tray in player.screen
        await player.press("k")
        assert tray not in player.screen


async def test_an_index_play_missed_at_the_table_is_the_drills_first_hand():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("enter", "h", "h", "s", "[", "[")
        await player.click("Index plays")
        await player.wait_for("You missed this at the table. True count 0.")
        await player.press("s")
        assert "1 of 1 right" in player.screen
        assert "missed this" not in player.screen


async def test_surrender_is_the_answer_to_a_fair_share_of_its_drill(monkeypatch):
    monkeypatch.setattr("cardtable.tui.screens.train.drill.fresh_seed", lambda: "surrender")
    async with playing(tab="train") as player:
        await player.click("Surrender")
        await player.wait_for_sums()
        drill, answers = player.tab_screen, []
        for _ in range(100):
            answers.append(ask.basic_play(drill.question))
            drill.deal()
        assert 30 <= answers.count(Play.SURRENDER) <= 50


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 34)])
async def test_the_quiz_hides_the_cards_left_and_can_ask_the_true_count(size, monkeypatch):
    quiz_after(monkeypatch, 2, true_count=True)
    async with playing("TH TS TD KC " * 2, size=size, count=CountMode.QUIZ) as player:
        for key in ("enter", "s", "enter", "s"):
            await player.press(key)
            assert str(player.view.undealt) not in player.screen
        assert "true count?" in player.screen.lower()
        assert "Tray▕" in player.screen or "  holds 6 decks" in player.screen
        await player.press("-", "8", "enter")
        assert "-8 ÷ 6" in player.screen
        assert "-2, not -8" in player.screen
        await player.press("k", "x")
        assert str(player.view.undealt) in player.screen

"""The drills that are answered with the table's keys: basic strategy and the index plays."""

import subprocess
import sys

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.ask import index_play_for
from cardtable.coach.chart import situation_of
from cardtable.coach.count import HI_LO, count_of, signed_count
from cardtable.coach.indices import index_for, threshold_words
from cardtable.coach.position import position
from cardtable.settings import CoachMode
from tests.support.screen import playing
from tests.support.workers import replies_held
from tests.training.test_indices import SIXTEEN_V_TEN


def key_for(player, play):
    return player.settings.keymap[play][0]


def button_of(player, play):
    return f"{key_for(player, play).upper()} {PLAY_NAMES[play]}"


def right_and_wrong(view):
    advice = ask.advise(view)
    return ask.basic_play(view), min(advice.values, key=advice.values.get)


async def test_enter_starts_basic_strategy_and_early_keys_wait_for_the_coach():
    async with playing(tab="train") as player:
        before = player.view
        assert "▸ Basic strategy" in player.screen
        with replies_held(player.app.services.quick_worker):
            await player.press("enter")
            drill = player.tab_screen
            first = drill.question
            right, wrong = right_and_wrong(first)
            await player.press(key_for(player, wrong))
            assert not drill.scorecard.answers
        await player.wait_for_sums()
        assert f"✗ {PLAY_NAMES[right]}, not {wrong}" in player.screen
        assert "on a $10 bet" in player.screen
        assert f"{situation_of(first).section[:4].title()}  2   3   4" in player.screen

        await player.press(key_for(player, wrong))
        assert "or Enter to go on" in player.screen
        await player.press("g")
        assert "Basic strategy: vegas table" in player.screen
        await player.press("escape", key_for(player, right))
        for _ in range(3):
            await player.click(button_of(player, ask.basic_play(drill.question)))
            # The pointer moves, or a click on the same cell would be taken for a second one.
            await player.click("Mastered")
        assert "3 of 4 right · streak 3" in player.screen

        await player.press("y")
        assert "Insurance is not on offer" in player.screen
        await player.press("escape")
        assert "75% of your last 4" in player.screen
        await player.press("tab")
        assert "1 wrong" in player.screen
        await player.press("tab")
        assert "Accuracy" in player.screen
        await player.resize(40, 12)
        assert player.rows[1].split() == ["Drills", "Mastery", "Progress", "Plan", "vegas"]
        assert player.view == before


async def test_mistakes_at_the_table_are_asked_first_with_remapped_keys():
    stack = "9H 2S 3C TD 8D  7H 6S 4C TD 5D  9H AS TC 8D"
    async with playing(stack, keys={"double": ("space",)}, coach=CoachMode.OFF) as player:
        await player.press("enter", "s", "enter", "s", *"25", "enter", "y", "s")
        with replies_held(player.app.services.slow_worker):
            await player.go_to("train")
            await player.press("enter")
            assert "Looking for mistakes in 3 rounds" in player.screen
            await player.press("h")
            assert "No hand is dealt yet" in player.screen
        await player.wait_for("You misplayed this at the table")
        assert "No hand is dealt yet" not in player.screen
        mistakes = [
            ("11", "Space Double", "space"),
            ("insurance", "Insurance?", "n"),
            ("12", "H Hit", "h"),
        ]
        for row, offer, key in mistakes:
            assert offer in player.screen
            assert situation_of(player.tab_screen.question).row == row
            await player.press(key)
            await player.wait_for_sums()
        assert "3 of 3 right" in player.screen
        assert "misplayed" not in player.screen


async def test_a_play_that_the_coach_values_as_highly_is_no_mistake():
    async with playing(tab="train") as player:
        sixteen = position(player.view.rules, parse_cards("4H 5S 7D"), parse_cards("KC")[0])
        player.tab_screen.trainer.hand_for = lambda *_: sixteen
        await player.press("enter", "s")
        await player.wait_for("no worse")
        assert "1 of 1 right" in player.screen


async def test_index_plays():
    async with playing(tab="train") as player:
        await player.click("Index plays")
        drill = player.tab_screen
        for _ in range(25):
            await player.press(key_for(player, index_play_for(drill.question)))
        assert "25 of 25 right" in player.screen
        right = index_play_for(drill.question)
        wrong = next(play for play in legal_plays(drill.question) if play is not right)
        await player.press(key_for(player, wrong))
        assert f"✗ {PLAY_NAMES[right]}, not {PLAY_NAMES[wrong].lower()}: the" in player.screen
        assert "or more, otherwise" in player.screen
        await player.press("g")
        await player.wait_for("*: also a stand index")
        assert f"▸ {threshold_words(drill.entry)}" in player.screen
        await player.press("escape", "enter")
        assert "True count" in player.screen


@pytest.mark.parametrize("table", ["strip", "london"])
async def test_a_drill_at_a_table_with_limits(table):
    rules = TABLES[table]
    async with playing(tab="train", rules=rules) as player:
        await player.press("enter")
        drill = player.tab_screen
        for _ in range(12):
            assert len(drill.question.dealer) == 1 + rules.has_hole_card
            await player.press(key_for(player, ask.basic_play(drill.question)))
            await player.wait_for_sums()
        assert "12 of 12 right" in player.screen
        assert ("no hole card" in player.screen) == (table == "london")
        assert "minimum" not in player.screen


async def test_the_strategy_drill_explains_a_mistake_and_a_play_that_was_barred():
    async with playing(tab="train") as player:
        eleven = position(Rules(), parse_cards("4H 5S 2D"), parse_cards("6C")[0])
        player.tab_screen.trainer.hand_for = lambda *_: eleven
        await player.press("enter", "s")
        await player.wait_for("Hit, not stand: only two cards may double")
        assert "of the time. A card cannot bust you: take one." in player.screen
        assert "▸Dh" in player.screen
        await player.press("s")
        for size in (80, 24), (40, 12):
            await player.resize(*size)
            assert "Press H or Enter to go on." in player.screen
            assert "11  Dh" in player.screen
            assert "▸Dh" in player.screen
            assert "only two cards may double" in player.screen


async def test_the_index_drill_explains_a_mistake_by_the_cards_left():
    async with playing(tab="train") as player:
        await player.click("Index plays")
        drill = player.tab_screen
        drill.next_cell = lambda: next(c for c in drill.cells if c.row == "12")
        drill.deal()
        await player.press("d")
        await player.wait_for("Double only when the odds are yours")
        assert "or more, otherwise" in player.screen
        await player.resize(40, 12)
        assert "Esc Back" in player.screen


async def test_the_drill_that_deals_it_again_calls_it_even_money():
    def assert_says(player, *texts):
        assert [text for text in texts if text not in player.screen] == []
        assert "insur" not in player.screen.lower()

    async with playing("AH AS KD KS") as player:
        await player.press("enter", "y")
        await player.go_to("train")
        await player.press("enter")
        await player.wait_for("You misplayed this at the table")
        assert_says(player, "Even money?", "Y Even money")
        await player.press("y")
        await player.wait_for_sums()
        assert_says(player, "Decline, not even money", "Taking even money costs", "+$10.00")


async def test_the_indices_of_a_two_deck_table_come_from_the_worker():
    async with playing(rules=TABLES["downtown"]) as player:
        with replies_held(player.app.services.slow_worker):
            await player.go_to("train")
            await player.click("Index plays")
            await player.press("enter", "k", "k", "h")
            assert "Working out the indices" in player.screen
        await player.wait_for("True count")
        await player.wait_for_sums()
        drill = player.tab_screen
        for _ in range(5):
            await player.press(key_for(player, index_play_for(drill.question)))
        assert "5 of 5 right" in player.screen
        entry, right = index_for(drill.question, HI_LO), index_play_for(drill.question)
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


@pytest.mark.parametrize(("size", "tray"), [((80, 24), "Discards"), ((40, 12), "6▔")])
async def test_a_key_gives_a_tray_for_the_true_count_and_the_choice_is_kept(size, tray):
    async with playing(tab="train", size=size) as player:
        await player.press("up", "up", "up", "enter", "k")
        drill = player.tab_screen
        assert tray in player.screen
        assert f"Running count {signed_count(count_of(drill.question).running)} ·" in player.screen
        assert "decks left" not in player.screen
        await player.press(key_for(player, drill.trainer.sides[drill.cell].other.answer))
        assert "÷" in player.screen or "it is" in player.screen
        await player.press("escape", "enter")
        assert tray in player.screen
        await player.press("k")
        assert tray not in player.screen


async def test_an_index_play_got_wrong_at_the_table_is_the_drills_first_hand():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("enter", "h", "h", "s")
        await player.go_to("train")
        await player.click("Index plays")
        await player.wait_for("You misplayed this at the table.")
        assert "True count 0" in player.screen
        await player.press("s")
        assert "1 of 1 right" in player.screen
        assert "misplayed" not in player.screen


async def test_surrender_is_the_answer_to_a_fair_share_of_its_drill(monkeypatch):
    monkeypatch.setattr("cardtable.tui.train.drill.fresh_seed", lambda: "surrender")
    async with playing(tab="train") as player:
        await player.click("Surrender")
        await player.wait_for_sums()
        drill, answers = player.tab_screen, []
        for _ in range(100):
            answers.append(ask.basic_play(drill.question))
            drill.deal()
        assert 30 <= answers.count(Play.SURRENDER) <= 50

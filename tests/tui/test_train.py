"""The Train screen's views, and the drills that are answered with the table's keys."""

import pytest

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.chart import situation_of
from cardtable.coach.indices import index_play_for
from cardtable.coach.position import position
from cardtable.coach.verdicts import Situation
from cardtable.store.settings import CountMode
from cardtable.training.drills import Drill
from cardtable.training.scores import Answer
from cardtable.tui.messages import GoTo
from cardtable.tui.screens.train import PLACES
from cardtable.tui.tabs import Tab
from tests.support.quiz import quiz_after
from tests.support.screen import playing
from tests.support.workers import replies_held


def key_for(player, play):
    return player.settings.keymap[play][0]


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
        assert f"{situation_of(first).section.title():6} 2   3   4" in player.screen

        await player.press(key_for(player, wrong))
        assert "or Enter to go on" in player.screen
        await player.press("g")
        assert "Basic strategy: vegas table" in player.screen
        await player.press("escape", key_for(player, right))
        for _ in range(3):
            await player.click(PLAY_NAMES[ask.basic_play(drill.question)], row=-4)
        assert "3 of 4 right · streak 3" in player.screen

        await player.press("y")
        assert "Insurance is not on offer" in player.screen
        await player.press("escape")
        assert "75% of your last 4" in player.screen
        await player.press("tab")
        assert "1 missed" in player.screen
        await player.press("tab")
        assert "Accuracy" in player.screen
        await player.resize(40, 12)
        assert player.rows[1].split() == ["Drills", "Mastery", "▸Progress", "Plan", "vegas"]
        assert player.view == before


async def test_mistakes_at_the_table_are_asked_first_with_remapped_keys():
    stack = "9H 2S 3C TD 8D  7H 6S 4C TD 5D  9H AS TC 8D"
    async with playing(stack, keys={"double": ("space",)}) as player:
        await player.press("enter", "s", "enter", "s", *"25", "enter", "y", "s")
        with replies_held(player.app.services.slow_worker):
            await player.press("[", "[", "enter")
            assert "Looking for mistakes in 3 rounds" in player.screen
            await player.press("h")
            assert "No hand is dealt yet" in player.screen
        await player.wait_for("You misplayed this at the table")
        assert "No hand is dealt yet" not in player.screen
        for hand, key in (("You have 11", "space"), ("Insurance?", "n"), ("hard 12", "h")):
            assert hand in player.screen
            await player.press(key)
            await player.wait_for_sums()
        assert "3 of 3 right" in player.screen
        assert "misplayed" not in player.screen


async def test_a_play_that_the_coach_values_as_highly_is_not_a_miss():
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
        await player.press("enter")
        assert "True count" in player.screen


async def test_a_drill_that_does_not_apply_says_why_and_a_change_of_table_ends_one():
    async with playing(tab="train", rules=TABLES["downtown"]) as player:
        await player.click("Surrender")
        assert player.tab_screen.notice == "This table has no surrender."
        await player.press("down", "enter", "[")
        player.game.act(SetTable(TABLES["vegas"]))
        await player.press("]")
        assert "the drill has ended" in player.screen
        assert "For the vegas table" in player.screen


async def test_the_map_drills_the_row_under_its_cursor():
    async with playing(tab="train") as player:
        await player.click("Mastery")
        await player.wait_for("340 new")
        await player.press("left", *["down"] * 9)
        assert "Soft 13 against an ace" in player.screen
        await player.click("P ", row=12)
        assert "A pair of 2s against a 2" in player.screen
        await player.press("enter")
        assert "Pairs: 2,2" in player.screen
        assert "You have two 2s" in player.screen


async def test_the_count_quiz_at_the_table_is_recorded(monkeypatch):
    quiz_after(monkeypatch, 3)
    async with playing("TH 9S TD 8C " * 3, tab="train") as player:
        await player.press("up", "enter")
        assert player.settings.count is CountMode.QUIZ
        await player.press(*["enter", "s"] * 3, "-", "enter", "-", "6", "enter")
        await player.press("[", "[")
        assert "100% of your last 1" in player.screen


async def test_every_place_can_be_reached_from_the_one_before():
    async with playing() as player:
        *places, at_the_table = PLACES
        assert len(places) == 12
        for place in places:
            player.app.post_message(GoTo(Tab.TRAIN, place))
            await player.settle()
            title = f"◂ {place.removesuffix(' drill')}" if "drill" in place else f"▸{place}"
            assert title in player.rows[1]
        player.app.post_message(GoTo(Tab.TRAIN, at_the_table))
        await player.settle()
        assert (player.tab, player.settings.count) == (Tab.BLACKJACK, CountMode.QUIZ)


@pytest.mark.parametrize("size", [(40, 12), (57, 19), (200, 50)])
async def test_every_view_and_drill_fits(size):
    async with playing(tab="train", size=size) as player:
        await player.wait_for_sums()
        for keys in (
            ["enter"],
            ["s", "enter", "h"],
            ["escape", "tab"],
            ["tab"],
            ["tab", "up", "up", "enter"],
            ["escape", "up", "enter"],
            ["3", "enter"],
            ["9", "enter"],
            ["escape", "up", "enter"],
            ["3", "enter"],
            ["space"] * 16,
            ["9", "enter"],
            ["enter"],
            ["escape"],
        ):
            await player.press(*keys)
            await player.wait_for_sums()
            assert "…" not in player.screen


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


async def test_mastery_follows_the_player_to_another_table():
    async with playing(tab="train") as player:
        trainer = player.tab_screen.trainer
        for cell in (Situation("hard", "12", "2"), Situation("hard", "11", "T")) * 2:
            trainer.note(Drill.BASIC, Answer(trainer.clock(), True), cell)
        await player.press("]")
        player.game.act(SetTable(TABLES["london"]))
        with replies_held(player.app.services.slow_worker):
            await player.press("[", "enter")
            assert "Comparing the charts" in player.screen
        await player.wait_for("Your play?")
        await player.press("escape")
        assert "1 of 340 mastered" in player.screen

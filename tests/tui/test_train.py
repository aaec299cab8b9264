"""The Train screen's views: the list of drills, Mastery and Progress."""

import pytest

from cardtable.blackjack.actions import SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.coach.verdicts import Situation
from cardtable.settings import CountMode
from cardtable.training.drills import Drill
from cardtable.training.scores import Answer
from cardtable.tui.messages import GoTo
from cardtable.tui.places import Tab
from cardtable.tui.train import PLACES
from tests.support.quiz import quiz_after
from tests.support.screen import playing
from tests.support.workers import replies_held


async def test_a_drill_that_does_not_apply_says_why_and_a_change_of_table_ends_one():
    async with playing(tab="train", rules=TABLES["downtown"]) as player:
        await player.click("Surrender")
        assert player.tab_screen.notice == "This table has no surrender."
        await player.press("down", "enter", "[")
        player.game.act(SetTable(TABLES["vegas"]))
        await player.press("]")
        await player.wait_for("the drill has ended")
        assert "For the vegas table" in player.screen


async def test_the_map_drills_the_row_under_its_cursor():
    async with playing(tab="train") as player:
        await player.click("Mastery")
        await player.wait_for("12 against a 2")
        await player.press("left", *["down"] * 9)
        assert "Soft 13 against an ace" in player.screen
        await player.click("P ", row=13)
        assert "A pair of 2s against a 2" in player.screen
        await player.press("enter")
        assert "Pairs: 2,2" in player.screen
        await player.wait_for_sums()
        assert "two 2s" in player.screen


async def test_the_count_quiz_at_the_table_is_recorded(monkeypatch):
    quiz_after(monkeypatch, 3)
    async with playing("TH 9S TD 8C " * 3, tab="train") as player:
        await player.press("up", "up", "enter")
        assert player.settings.count is CountMode.QUIZ
        await player.press(*["enter", "s"] * 3, "-", "enter", "-", "6", "enter")
        await player.go_to("train")
        assert "100% of your last 1" in player.screen


async def test_every_place_can_be_reached_from_the_one_before():
    async with playing() as player:
        *places, at_the_table, casino_test = PLACES
        assert len(places) == 12
        for place in places:
            player.app.post_message(GoTo(Tab.TRAIN, place))
            await player.settle()
            if "drill" in place:
                assert f"◂ {place.removesuffix(' drill')}" in player.rows[1]
            else:
                assert place == player.tab_screen.view.TITLE
        await player.go_to(Tab.TRAIN, casino_test)
        await player.wait_for("To pass")
        player.app.post_message(GoTo(Tab.TRAIN, at_the_table))
        await player.settle()
        assert (player.tab, player.settings.count) == (Tab.PLAY, CountMode.QUIZ)


@pytest.mark.parametrize("size", [(40, 12), (57, 19), (71, 22), (200, 50)])
async def test_every_view_and_drill_fits(size):
    async with playing(tab="train", size=size) as player:
        await player.wait_for_sums()
        for keys in (
            ["enter"],
            ["s", "enter", "h"],
            ["escape", "tab"],
            ["tab"],
            ["tab", "up", "up", "up", "enter"],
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
        await player.wait_for("showing")
        await player.press("escape")
        assert "1 of 340 mastered" in player.screen


async def test_the_map_keeps_its_cursor_in_sight_in_a_small_window():
    async with playing(tab="train", size=(40, 12)) as player:
        await player.press("tab")
        await player.wait_for("12 ▸H")
        await player.press(*["up"] * 8)
        await player.wait_for("A,A ▸P")


@pytest.mark.parametrize("size", [(71, 22), (80, 24)])
async def test_progress_has_the_skills_every_drill_and_the_chosen_one_s_charts(size):
    async with playing(tab="train", size=size) as player:
        for n in range(9):
            player.tab_screen.trainer.note(Drill.COUNTDOWN, Answer(1e9 + n, n % 3 > 0, 21.0 + n))
        await player.click("Progress")
        for text in ("Playing", "Best speed", "Count at the table", "Charts appear here"):
            assert text in player.screen
        await player.click("Count down a deck")
        (row,) = [row for row in player.rows if "▸" in row]
        assert row.split()[5:] == ["67%", "25.5", "s", "9", "2", "22.0", "s"]
        for text in ("Best: 1 at a time 22.0 s", "Accuracy", "67%"):
            assert text in player.screen

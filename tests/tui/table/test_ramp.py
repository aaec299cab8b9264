"""Bets graded by a ramp, at the table and in Progress."""

from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import parse_ramp
from cardtable.settings import CountMode
from cardtable.tui.messages import ChangeSettings
from tests.support.quiz import quiz_after
from tests.support.screen import playing
from tests.tui.table.reading import words_in

REMARK = "You bet $10 at a true count of 0: your ramp bets $25"


def adopt(player):
    player.game.save.ramps.adopt(player.view.rules, parse_ramp("0:25 2:100"))


async def test_a_bet_off_the_ramp_is_told_until_the_first_play_and_counted_in_progress():
    async with playing("TH 9S TD 8C " * 3) as player:
        await player.press("enter")
        assert "ramp" not in player.screen
        adopt(player)
        await player.press("s", "enter")
        assert "at a true count of -1: your ramp bets $25" in player.screen
        await player.press("s")
        assert "ramp" not in player.screen
        await player.press("2", "5", "enter")
        assert "ramp" not in player.screen
        await player.press("s")
        await player.click("Train")
        await player.click("Progress")
        await player.wait_for("Betting 50.0%")
        assert "Playing 100.0%" in player.screen
        assert "Counting –" in player.screen


async def test_the_remark_waits_for_the_offer_of_insurance():
    async with playing("TH AS TD 8C") as player:
        adopt(player)
        await player.press("enter")
        assert ("Insurance for" in player.screen, "ramp" in player.screen) == (True, False)
        await player.press("n")
        assert REMARK in player.screen


async def test_the_remark_is_not_shown_beside_the_quiz():
    async with playing("AH 5S KD 5C " * 6 + "AS 5H QD 5D " * 6) as player:
        adopt(player)
        player.tab_screen.post_message(ChangeSettings({"count": CountMode.QUIZ}))
        await player.press("enter")
        assert not player.table.table.asks_count
        while not player.table.table.asks_count:
            assert "your ramp bets $25" in player.screen
            await player.press("enter")
        assert "ramp" not in player.screen
        await player.press("escape")
        assert "your ramp bets $25" in player.screen


async def test_a_correction_that_names_the_count_waits_for_the_quiz(monkeypatch):
    quiz_after(monkeypatch, 2)
    stack = "TH 9S TD 8C  TH 3S 2D KC TD"
    async with playing(stack, count=CountMode.QUIZ, standard=Standard.HILO) as player:
        await player.press("enter", "s", "enter")
        await player.wait_for_sums()
        await player.press("s")
        await player.wait_for("What is the running count?")
        assert "was better" not in player.screen
        await player.press("escape")
        await player.wait_for_sums()
        assert "the count was -0.2" in words_in(player, "#result Remarks")

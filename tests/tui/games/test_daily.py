"""The daily shoe on the full screen."""

import os
from datetime import date, timedelta

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import Phase
from cardtable.coach.ask import basic_play
from cardtable.common.money import dollars
from cardtable.play.daily import game as daily_game
from cardtable.play.daily.game import DailyShoe
from cardtable.settings import CoachMode, CountMode
from cardtable.tui.games import daily
from tests.play.daily.playing import DAY, daily_shoe, play, slipping, timid
from tests.support.commands import CARDTABLE
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import Term
from tests.tui.games.seating import choose, chosen, words_in


def at_the_daily(rounds=0, how=slipping, **options):
    def played(save):
        play(shoe := DailyShoe(save, date.fromisoformat(DAY)), how, rounds)
        return shoe

    return chosen(played, **options)


@pytest.fixture
def pass_midnight(monkeypatch):
    """Call it to turn the day. It returns the new one."""
    tomorrow = date.today() + timedelta(1)

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return tomorrow

    def turn():
        for module in (daily, daily_game):
            monkeypatch.setattr(module, "date", Tomorrow)
        return tomorrow

    return turn


async def test_nothing_tells_right_from_wrong_until_it_is_over():
    async with at_the_daily(1, coach=CoachMode.ALWAYS, count=CountMode.SHOWN) as (player, shoe):
        await player.press("enter")
        assert "Round 2 of 20" in player.screen
        assert "● ▸ ○" in player.screen
        for keys in ("c", "g", "k", ("ctrl+p", *"strategy chart", "enter")):
            await player.press(*keys)
            assert "shut until the daily shoe is over" in player.screen
            assert player.dialog is None
        await player.click("$1,980", row=0)
        assert "has its own money" in player.screen
        await player.press("s")
        assert not player.is_calculating
        assert shoe.view.phase is Phase.BET
        told = ("Coach", "better", "Average", "count", "✓", "✗")
        assert [word for word in told if word in player.screen] == []
        assert player.view.round_number == 0


async def test_the_end_shows_each_mistake_and_copies_the_lines_to_share():
    async with at_the_daily(19) as (player, shoe):
        await player.press("enter")
        while not shoe.is_over:
            await player.press(player.settings.keymap[slipping(shoe.view)][0])
        await player.press("enter")
        await player.wait_for_sums()
        score = shoe.score
        (mistake,) = score.mistakes
        assert f"{score.decisions - 1} of {score.decisions} decisions right" in player.screen
        assert f"beats stand by ${score.cost / 100:.2f} on average" in player.screen
        assert mistake.reason in player.screen
        await player.press("c")
        assert player.app.clipboard.endswith(f"\n🟩❌{'🟩' * 8}\n{'🟩' * 10}")
        await player.press("escape")
        assert "✓ ✗ ✓" in player.screen
        await player.press("g")
        assert "Basic strategy" in player.screen


async def test_the_result_gives_its_score_once_calls_its_total_a_total_and_closes_on_enter():
    async with at_the_daily(20, timid, size=(100, 90)) as (player, shoe):
        await player.wait_for_sums()
        score, said = shoe.score, words_in(player, player.dialog.panel)
        assert len(score.mistakes) > 1
        assert said.count(f"{score.right} of {score.decisions}") == 1
        assert f"a total of {dollars(score.cost, exact=True)}" in said
        assert said.count(dollars(score.cost, exact=True)) == 1
        await player.press("enter")
        assert player.dialog is None


async def test_the_result_calls_even_money_that():
    def takes_it(view):
        return Play.YES if is_even_money(view) else basic_play(view)

    async with at_the_daily(20, takes_it) as (player, shoe):
        await player.wait_for("Decline beats even money by $")
        assert "Round 4: taking even money costs $" in "\n".join(shoe.closing_lines())


async def test_a_finished_day_opens_on_its_result_and_leads_to_the_other_days():
    async with at_the_daily(20, size=(40, 12), ascii=True) as (player, shoe):
        yesterday = date.today() - timedelta(1)
        play(shoe.other_day(yesterday), timid, 3)
        await player.wait_for_sums()
        assert "decisions right" in player.screen
        assert "+ x + + + + + + + +" in player.screen
        await player.press("c")
        assert player.app.clipboard.isascii()
        await player.press("tab")
        await player.wait_for(f"{DAY}  {shoe.score.right_words}")
        await player.press("home", "down")
        assert f"{yesterday}  Round 4 of 20" in player.screen
        await player.press("enter", "enter")
        opened = player.app.services.side_game
        assert (player.dialog, opened.day, opened.view.round_number) == (None, yesterday, 4)


async def test_past_days_are_in_the_palette_and_the_tab_leads_back_to_today():
    async with at_the_daily(3) as (player, _):
        await choose(player, "past days")
        assert f"{DAY}  Round 4 of 20" in player.screen
        await player.press("escape")
        await player.click("Daily", row=0)
        assert str(date.today()) in player.screen
        assert "Tab lists past days" in player.screen


async def test_the_tab_scores_a_finished_day_that_the_cache_lacks():
    async with playing() as player:
        play(shoe := DailyShoe(player.game.save, date.today()), slipping)
        await player.press("]")
        await player.wait_for_sums()
        assert shoe.score.right_words in player.screen
        assert player.dialog is None


@pytest.mark.parametrize(("rounds", "turns"), [(0, True), (3, False), (20, True)])
async def test_after_midnight_the_tab_turns_to_the_new_day_unless_one_is_half_played(
    rounds, turns, pass_midnight
):
    async with playing() as player:
        today = date.today()
        play(DailyShoe(player.game.save, today), timid, rounds)
        await player.press("]", "[")
        tomorrow = pass_midnight()
        await player.press("]")
        assert str(tomorrow if turns else today) in player.screen
        assert (player.dialog, player.app.services.side_game) == (None, None)


async def test_a_new_day_says_that_yesterday_s_shoe_is_half_played():
    async with playing() as player:
        play(DailyShoe(player.game.save, date.today() - timedelta(1)), timid, 3)
        await player.press("]")
        assert "Yesterday's shoe is half played" in player.screen


async def test_a_table_left_open_past_midnight_never_begins_yesterday_s_shoe(pass_midnight):
    async with playing(tab="daily") as player:
        tomorrow = pass_midnight()
        await player.press("enter")
        assert str(tomorrow) in player.screen
        await player.press("enter")
        assert player.game.save.names_of("daily") == [str(tomorrow)]


async def test_a_day_finished_after_midnight_still_shows_its_result(pass_midnight):
    async with at_the_daily(19) as (player, shoe):
        pass_midnight()
        await player.press("enter")
        while not shoe.is_over:
            await player.press(player.settings.keymap[slipping(shoe.view)][0])
        await player.press("enter")
        await player.wait_for("decisions right")


@posix_only
def test_pbcopy_is_used_where_there_is_one_but_not_over_ssh(tmp_path, monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not daily.copy_by_pbcopy("🟩")
    (tmp_path / "pbcopy").write_text(f'#!/bin/sh\nPATH={os.defpath}\ncat >"$0.copied"\n')
    (tmp_path / "pbcopy").chmod(0o755)
    assert daily.copy_by_pbcopy("🟩")
    monkeypatch.setenv("SSH_CONNECTION", "yes")
    assert not daily.copy_by_pbcopy("❌")
    assert (tmp_path / "pbcopy.copied").read_text(encoding="utf-8") == "🟩"


async def test_today_s_result_and_its_lines_to_share_have_the_streak():
    async with playing() as player:
        play(DailyShoe(player.game.save, date.today()), slipping)
        await player.press("]", "enter")
        await player.wait_for("Day 1 of a streak.")
        await player.press("c")
        assert player.app.clipboard.endswith("\n1-day streak")


@posix_only
@pytest.mark.parametrize("keys", ["q", "[q"])
def test_the_lines_that_were_copied_are_printed_once_on_quitting_from_any_tab(keys):
    with daily_shoe() as shoe:
        play(shoe, timid)
    with Term([*CARDTABLE, "daily", "--date", DAY]) as term:
        term.wait_for("decisions right", 60)
        term.send("c\r" + keys)
        assert term.wait_exit(60) == 0
        assert term.raw.count(f"cardtable daily {DAY}".encode()) == 1

"""The daily shoe on the full screen."""

from contextlib import asynccontextmanager
from datetime import date, timedelta

from cardtable.blackjack.view import Phase
from cardtable.game.side.daily import open_game
from cardtable.store.settings import CoachMode, CountMode
from tests.daily.playing import DAY, play, slipping, timid
from tests.support.screen import Player, closing_game, new_app


@asynccontextmanager
async def at_the_daily(rounds=0, size=(80, 24), **settings):
    app = new_app(**settings)
    shoe = app.services.side_game = open_game(app.services.game.record.database, DAY)
    play(shoe, slipping, rounds)
    with closing_game(app):
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.settle()
            yield player, shoe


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
        score = shoe.kept_score
        (slip,) = score.slips
        assert f"{score.decisions - 1} of {score.decisions} decisions right" in player.screen
        assert f"beats stand by ${score.cost / 100:.2f} on average" in player.screen
        assert slip.reason[:50] in player.screen
        await player.press("c")
        assert player.app.clipboard.endswith(f"\n🟩❌{'🟩' * 8}\n{'🟩' * 10}")
        await player.press("escape")
        assert "✓ ✗ ✓" in player.screen
        await player.press("g")
        assert "Basic strategy" in player.screen


async def test_a_finished_day_opens_on_its_result_and_leads_to_the_other_days():
    async with at_the_daily(20, size=(40, 12), ascii=True) as (player, shoe):
        yesterday = date.today() - timedelta(1)
        play(shoe.other_day(yesterday), timid, 3)
        await player.wait_for_sums()
        assert "decisions right" in player.screen
        await player.press("end")
        assert "+x++++++++" in player.screen
        await player.press("c")
        assert player.app.clipboard.isascii()
        await player.press("tab")
        await player.wait_for(f"{DAY}  {shoe.score().right_words}")
        await player.press("home", "down")
        assert f"{yesterday}  Round 4 of 20" in player.screen
        await player.press("enter", "enter")
        opened = player.app.services.side_game
        assert (player.dialog, opened.day, opened.view.round_number) == (None, yesterday, 4)

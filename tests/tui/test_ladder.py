"""The Ladder on the full screen."""

from cardtable.blackjack.actions import Bet, Play
from cardtable.game.side import Kind, ladder
from cardtable.store.settings import Speed
from tests.game.climbing import LOSS, NATURAL, WIN, staged
from tests.support.screen import playing


async def sit_down(player):
    player.table.leave_for(Kind.LADDER)
    await player.settle()
    return player.app.services.side_game


async def test_a_new_table_opens_once_the_cards_have_landed():
    async with playing(speed=Speed.SLOW) as player:
        staged(player.game.record.database, 290, stack=WIN)
        run = await sit_down(player)
        await player.press("enter", "x")
        assert "▸ Back Room" in player.screen
        assert "1/5, $10 to go" in player.rows[0]
        assert "H Hit" in player.screen
        await player.press("s")
        assert run.move.reached.name == "Saloon"
        assert "is open" not in player.screen
        await player.press("x")
        assert "The Saloon is open" in player.screen
        assert "Bets $5 to $20" in player.screen
        await player.press("enter")
        assert "• The dealer hits a soft 17" in player.screen
        assert "double" not in player.screen
        await player.press("enter")
        for shown in ("▸ Saloon", "✓ Back Room", "$150 to go", "Bets $15 to $30", "Deal $15"):
            assert shown in player.screen
        await player.press("+")
        assert ladder.ONE_HAND in player.screen
        await player.press("g")
        assert "Basic strategy: this table" in player.screen
        assert (run.view.round_number, player.view.bankroll) == (1, 1000_00)


async def test_a_fall_that_was_not_seen_is_told_on_coming_back_and_the_run_can_be_given_up():
    async with playing(size=(40, 12)) as player:
        before = staged(player.game.record.database, 205, table=2, stack=LOSS)
        before.act(Bet(15_00), Play.STAND)
        run = await sit_down(player)
        assert "Back down to the Back Room" in player.screen
        await player.press(*["down"] * 6)
        assert "You may surrender" in player.screen
        await player.press("enter", "t", "x", "enter")
        assert not run.is_over
        await player.press("t", "x", "y")
        assert run.is_over
        await player.wait_for("You gave up")


async def test_a_held_enter_stops_at_the_top_and_the_result_leads_to_a_new_run():
    async with playing() as player:
        database = player.game.record.database
        staged(database, 5, stack=LOSS).act(Bet(5_00), Play.STAND)
        staged(database, 1450, table=5, stack=NATURAL)
        await sit_down(player)
        await player.press("enter", "enter", "enter")
        assert (player.dialog, "You made it" in player.screen) == (None, True)
        await player.press("x", "enter")
        await player.wait_for_sums()
        assert "You reached the top in 1 round" in player.screen
        assert "▸  1  the top in 1 round" in player.screen
        assert [run.score.ending for run in ladder.best_runs(database)] == ["top", "broke"]
        await player.press("enter")
        assert "There is no rebuy" in player.screen
        await player.press("enter")
        assert "$100 to go" in player.rows[0]

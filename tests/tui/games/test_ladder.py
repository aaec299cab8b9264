"""The Ladder on the full screen."""

import pytest
from rich.color import Color

from cardtable.blackjack.actions import Bet, Play
from cardtable.play.ladder.game import ONE_HAND, best_runs, next_run
from cardtable.settings import CoachMode, Speed
from cardtable.tui.art.colours import FELTS, Ink
from tests.play.climbing import LOSS, NATURAL, WIN, staged
from tests.support.screen import playing
from tests.tui.games.seating import choose, chosen, words_in


async def test_a_new_table_opens_once_the_cards_have_landed():
    async with chosen(lambda save: staged(save, 290, stack=WIN), speed=Speed.SLOW) as (player, run):
        await player.press("enter", "x")
        assert "▸ Back Room" in player.screen
        assert "$10 to go" in player.rows[0]
        assert "H Hit" in player.screen
        await player.press("s")
        assert run.move.reached.name == "Saloon"
        assert "is open" not in player.screen
        await player.press("x")
        for shown in ("The Saloon is open", "▸ Back Room", "Enter Move up"):
            assert shown in player.screen
        await player.press("enter")
        assert "• The dealer hits a soft 17" in player.screen
        assert "double" not in words_in(player, player.dialog.panel)
        await player.press("enter")
        for shown in ("▸ Saloon", "✓ Back Room", "$150 to go", "$15 to $30", "Enter Deal"):
            assert shown in player.screen
        assert player.tab_screen.bet.value == "15"
        await player.press("+")
        assert ONE_HAND in player.screen
        await choose(player, "strategy chart")
        assert "Basic strategy: this table" in player.screen
        await player.wait_for("Dh")
        assert "Rh" not in player.screen
        assert (run.view.round_number, player.view.bankroll) == (1, 1000_00)


async def test_a_fall_that_was_not_seen_is_told_on_coming_back_and_the_run_can_be_given_up():
    def fallen(save):
        staged(save, 205, table=2, stack=LOSS).act(Bet(15_00), Play.STAND)
        return next_run(save)

    async with chosen(fallen, size=(40, 12)) as (player, run):
        assert "Back down to the Back Room" in player.screen
        await player.press("enter")
        await player.press(*["down"] * 12)
        assert "You may surrender" in player.screen
        await player.press("enter")
        assert all(words in player.screen for words in ("BACK ROOM", "$110 to"))
        await player.press("t", "x", "enter")
        assert not run.is_over
        await player.press("t", "x", "y")
        assert run.is_over
        await player.wait_for("You gave up")


async def test_a_held_enter_stops_at_the_top_and_the_result_leads_to_a_new_run():
    def nearly_there(save):
        staged(save, 5, stack=LOSS).act(Bet(5_00), Play.STAND)
        return staged(save, 1450, table=5, stack=NATURAL)

    async with chosen(nearly_there) as (player, run):
        await player.press("enter", "enter", "enter")
        assert (player.dialog, "★ The top" in player.screen) == (None, True)
        await player.press("x", "enter")
        await player.wait_for_sums()
        assert "You reached the top in 1 round" in player.screen
        assert "▸  1  the top in 1 round" in player.screen
        assert [score.reach.ending for score in best_runs(run.save)] == ["top", "broke"]
        await player.press("enter")
        assert "There is no rebuy" in words_in(player, player.dialog.query_one("#lead"))
        await player.press("enter")
        assert "$100 to go" in player.rows[0]


async def test_the_tab_names_the_best_run_to_beat():
    async with playing() as player:
        staged(player.game.save, 1450, table=5, stack=NATURAL).act(Bet(60_00))
        await player.go_to("ladder")
        assert "Your best run: the top in 1 round." in player.screen


async def test_going_broke_offers_no_new_bankroll_and_the_rules_list_the_run():
    async with chosen(lambda save: staged(save, 5, stack=LOSS)) as (player, _):
        await player.press("enter", "s", "5", "b")
        assert player.dialog is None
        assert "has its own money" in player.screen
        await player.press("x")
        assert "Broke" in player.screen
        await player.press("t")
        await player.wait_for("Best runs")
        assert "Give up" not in player.screen


async def test_a_run_is_begun_from_the_tab_by_way_of_its_rules():
    async with playing(tab="ladder") as player:
        assert "Turn $200 into $1,500" in player.screen
        await player.click("Start a run")
        assert "You may double after a split" in player.screen
        await player.press("enter")
        assert player.game.save.names_of("ladder") == []
        await player.press("enter")
        assert player.game.save.names_of("ladder") == ["1"]


def felts_in_sight(player):
    felts = {Color.parse(player.app.look.colours[ink]).triplet: ink for ink in FELTS}
    return {felts.get(style.bgcolor.triplet) for _, style in player.runs} - {None}


async def test_the_felt_and_its_name_change_on_sitting_down_and_stay_in_their_tab():
    async with chosen(lambda save: staged(save, 290, stack=WIN)) as (player, _):
        await player.press("enter", "s")
        assert felts_in_sight(player) == {Ink.BACK_ROOM}
        await player.press("enter", "enter")
        assert (felts_in_sight(player), "THE SALOON" in player.screen) == ({Ink.SALOON}, True)
        await player.press("[")
        assert felts_in_sight(player) == {Ink.FELT}


@pytest.mark.parametrize("size", [(40, 12), (67, 18), (71, 22)])
async def test_the_room_and_the_way_to_the_next_show_in_little_room_beside_the_coach(size):
    def seated(save):
        return staged(save, 1002.5, table=5, stack=WIN)

    async with chosen(seated, size=size, coach=CoachMode.ALWAYS) as (player, _):
        assert "$497.50" in player.screen
        assert ("✓ Mayfair" in player.screen) or size != (71, 22)
        await player.press("enter")
        await player.wait_for_sums()
        assert all(words in player.screen for words in ("THE PENTHOUSE", "$497.50 to"))

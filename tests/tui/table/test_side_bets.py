import pytest

from cardtable.blackjack.actions import SetSideBets
from cardtable.settings import CountMode
from cardtable.tui.places import HOME, LEARN, Tab
from tests.support.screen import playing
from tests.tui.table.reading import click

WINNER = "7H 9H 8H 9S TC"


async def test_a_click_adds_a_chip_says_its_price_and_keeps_the_typed_bet():
    async with playing(WINNER) as player:
        await player.press("2")
        await player.click("Pairs")
        assert "$1 on Pairs costs $0.06 a bet (6.1%) on average" in player.screen
        await player.click("Pairs", row=16)
        assert player.view.side_stakes == (2_00, 0)
        await player.click("Pairs", row=16)
        assert player.view.side_stakes == (0, 0)
        await player.click("21+3")
        await player.press("enter")
        assert (player.view.bets, player.view.side_net) == ((2_00,), 40_00)


async def test_the_dialog_says_what_each_pays_and_costs_and_refuses_nonsense():
    async with playing(WINNER) as player:
        await player.press("e", "up", "tab", *"2.50")
        assert "mixed pair 6" in player.screen
        assert "$2.50 costs $0.12 a bet (4.6%) on average" in player.screen
        await player.press(".", "enter")
        assert player.dialog
        await player.press(*"5", "enter")
        assert player.view.side_stakes == (1_00, 5_00)
        assert "+$6 side" in player.screen


@pytest.mark.parametrize("size", [(40, 12), (71, 22), (80, 24), (160, 48)])
async def test_a_win_shows_the_hand_that_made_it(size):
    async with playing(WINNER, size=size) as player:
        await player.press("e", "tab", "5", "enter", "enter")
        assert "7♥ 8♥ 9♥" in player.screen
        assert "$200" in player.screen
        await player.press("s")
        assert "$190" in player.screen


async def test_each_of_three_spots_says_what_its_side_bets_did():
    async with playing("7H 2S 3C 9H 7D 9C TC 9S", size=(120, 34)) as player:
        await player.press("e", "5", "enter", "+", "+", "enter")
        assert (player.screen.count("Side +$60"), player.screen.count("Side -$5")) == (1, 2)
        assert "Spot 1: Pairs wins $60 with a coloured pair" in player.screen


async def test_with_the_count_on_the_price_is_that_of_the_cards_left():
    async with playing(WINNER, count=CountMode.SHOWN) as player:
        await player.press("e", "5", "enter")
        assert "Pairs -6.11%  -$0.31" in player.screen
        await player.press("enter", "s")
        edge = player.game.side_edges["21+3"]
        assert f"21+3  {-edge:+.2%}" in player.screen
        assert f"{edge:.2%}" != "4.62%"


async def test_a_replay_and_its_what_if_keep_them():
    async with playing(WINNER) as player:
        player.table.table.act(SetSideBets((0, 5_00)))
        await player.press("enter", "s")
        await player.go_to(Tab.HISTORY)
        await player.press("enter")
        assert "Side +$200" in player.screen
        await player.press("r")
        assert "This way +$195" in player.screen


async def test_side_games_show_none_and_a_moved_key_outranks_theirs():
    async with playing(WINNER, keys={"stand": ("e",)}) as player:
        await player.press("e")
        assert not player.dialog
        await player.press("enter", "e")
        assert player.view.net == -10_00
        await player.go_to(Tab.DAILY)
        assert "Pairs" not in player.screen


async def test_the_typed_bet_outlasts_side_bets_that_are_left_as_they_were():
    async with playing(WINNER) as player:
        await player.press("up", "e", "enter")
        assert player.table.bet.value == "15"
        await click(player, "Pairs", within="#boxes", button=3)
        assert player.table.bet.value == "15"


async def test_the_last_bet_is_offered_again_after_a_game_with_no_side_bets():
    async with playing(WINNER) as player:
        await player.press("e", "5", "enter", *"35", "enter", "s")
        await player.go_to(Tab.PLAY, LEARN)
        await player.press("enter")
        await player.go_to(Tab.PLAY, HOME)
        assert player.table.bet.value == "35"


async def test_going_all_in_counts_them():
    async with playing(WINNER) as player:
        await player.press("e", "5", "enter", "a", "enter")
        assert "Bet everything, $1,000?" in player.screen
        assert "That leaves you $0." in player.screen


async def test_a_stake_that_is_refused_is_the_one_typed_again():
    async with playing(WINNER) as player:
        await player.press("e", *"1..", "tab", "5", "enter")
        await player.press("2", "enter")
        assert player.view.side_stakes == (2_00, 5_00)


async def test_three_hands_show_all_that_goes_on_the_side_and_whose_turn_it_is():
    async with playing("6D 6C 6H 8C JH 2H 3S 9D") as player:
        await player.press("e", "5", "tab", "5", "enter", "plus", "plus")
        assert "+$30 side" in player.rows[-2]
        assert "- 3 hands +" in " ".join(player.rows[-2].split())
        await player.press("enter")
        assert "▲ 16" in player.screen

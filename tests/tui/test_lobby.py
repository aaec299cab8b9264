"""The lobby: on a first start, and a key away afterwards."""

import re
from dataclasses import replace

import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.words import AIM, description_of
from cardtable.coach.edge import chart_edge
from cardtable.play.lobby import unfinished_side_game
from cardtable.play.side import Kind
from cardtable.settings import keymap_with
from cardtable.tui.messages import GoTo
from cardtable.tui.places import CHART, LEARN, Tab
from tests.support.screen import playing

OPEN_HAND = "TH 9S 7D 8C"


def sitting_at(player):
    side_game = player.app.services.side_game
    return side_game and side_game.KIND


async def test_a_first_start_says_the_aim_and_each_table_s_limits_and_edge():
    async with playing(bankroll=None) as player:
        await player.wait_for_sums()
        assert AIM in player.screen
        assert "Welcome to blackjack" in player.screen
        assert re.search(r"Vegas .* Any bet +0\.36%", player.screen)
        edge = chart_edge(TABLES["strip"])
        assert re.search(rf"Strip .* \$15 to \$2,000 +{edge:.2%}", player.screen)
        await player.press("escape", "l")
        assert player.dialog


async def test_enter_takes_the_seat_as_it_stands():
    async with playing(bankroll=None) as player:
        await player.press("enter")
        assert (player.view.bankroll, player.view.rules, player.dialog) == (1000_00, Rules(), None)
        assert not player.view.hands


async def test_a_bankroll_a_table_and_other_players_in_one_burst():
    async with playing(bankroll=None) as player:
        await player.press(*"20", "left", "5", "down", "right", "right", "enter")
        view = player.view
        assert (view.bankroll, view.rules, view.other_players) == (250_00, TABLES["classic"], 2)


async def test_a_seat_by_mouse():
    async with playing(bankroll=None) as player:
        await player.click("Downtown")
        await player.click(" 3 ")
        await player.click("Sit down")
        assert (player.view.rules, player.view.other_players) == (TABLES["downtown"], 3)
        assert player.dialog is None


@pytest.mark.parametrize(
    ("typed", "reason"), [("lots", "not an amount"), ("1000000001", "$1,000,000,000")]
)
async def test_a_bad_bankroll_keeps_the_lobby_open(typed, reason):
    async with playing(bankroll=None) as player:
        await player.press(*typed, "enter")
        assert reason in player.screen
        await player.press("5", "enter")
        assert player.view.bankroll == 5_00


async def test_more_players_than_the_table_seats_are_refused():
    async with playing(bankroll=None) as player:
        await player.press("t", "down", *["left"] * 5, "enter", "left", "enter")
        assert "so it fits you and" in " ".join(player.screen.split())
        assert not player.game.is_begun


@pytest.mark.parametrize("size", [(40, 12), (71, 22)])
async def test_the_full_rules_make_a_table_of_one_s_own(size):
    async with playing(bankroll=None, size=size) as player:
        await player.press("t", "down", "right", "up", "up", "right", "enter")
        await player.wait_for("Custom")
        await player.press("down", "up", "enter")
        assert (player.view.rules, player.view.other_players) == (replace(Rules(), decks=7), 1)


async def test_the_other_tabs_need_no_seat():
    async with playing(bankroll=None) as player:
        await player.press("[")
        assert (player.tab, player.dialog) == (Tab.DECK, None)
        await player.press("]")
        assert "Welcome to blackjack" in player.screen
        await player.click("History", row=0)
        assert (player.tab, player.dialog) == (Tab.HISTORY, None)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_described_without_the_trade_s_words(table):
    assert not re.search("soft|surrender|peek|hole|natural|:", description_of(TABLES[table]))


async def test_learn_needs_no_seat_and_the_lobby_leads_on_from_it():
    async with playing(bankroll=None) as player:
        await player.press("n", "enter")
        assert sitting_at(player) is Kind.LEARN
        assert not player.game.is_begun
        await player.press("l")
        assert "Sit down" in player.screen
        await player.press("escape")
        assert sitting_at(player) is Kind.LEARN
        await player.press("l", "down", "enter")
        assert (sitting_at(player), player.dialog) == (None, None)
        assert player.view.rules == TABLES["classic"]
        assert unfinished_side_game(player.game.save) is None


async def test_learn_chosen_by_name_over_the_first_lobby_leaves_no_lobby_behind():
    async with playing(bankroll=None) as player:
        await player.go_to(Tab.PLAY, "Learn to play")
        assert sitting_at(player) is Kind.LEARN
        await player.press("enter", "l", "enter")
        assert (player.dialog, player.view.bankroll) == (None, 1000_00)


async def test_learn_by_mouse():
    async with playing() as player:
        await player.press("l")
        await player.click("Learn to play")
        assert sitting_at(player) is Kind.LEARN


async def test_an_open_round_waits_and_keeps_its_table():
    async with playing(OPEN_HAND) as player:
        await player.press("enter")
        dealt = player.view
        await player.press("l", "down", "enter")
        assert "You cannot change tables now" in player.screen
        await player.press("b")
        assert "You cannot change the bankroll now" in player.screen
        await player.press("n", "enter", "l", "enter")
        assert (player.dialog, sitting_at(player), player.view) == (None, None, dealt)


async def test_a_later_visit_changes_the_table_and_not_the_bankroll():
    async with playing(bankroll=640_00) as player:
        await player.press("l", *"25", "up", "enter")
        assert (player.view.rules, player.view.bankroll) == (TABLES["london"], 640_00)


async def test_a_bankroll_asked_for_on_a_later_visit_is_taken_on_sitting_down():
    async with playing(bankroll=640_00) as player:
        await player.press("l", "b", *"25", "enter", "escape")
        assert player.view.bankroll == 640_00
        await player.press("l", "b", *"25", "enter", "enter")
        assert (player.view.bankroll, player.dialog) == (25_00, None)


async def test_the_word_all_does_not_open_the_lobby():
    async with playing(OPEN_HAND) as player:
        await player.press(*"all", "enter")
        assert player.view.opening_bet == 1000_00


@pytest.mark.parametrize("size", [(40, 12), (60, 18), (71, 22), (120, 34)])
async def test_every_choice_is_in_sight_at_any_size(size):
    async with playing(bankroll=None, size=size) as player:
        await player.wait_for("Learn to play")
        names = ("Bankroll", "Other players", "Any bet", "Sit down", *map(str.capitalize, TABLES))
        await player.wait_for("London")
        assert [name for name in names if name not in player.screen] == []


def test_a_key_given_to_another_command_stays_there():
    keymap = keymap_with({"hit": ("l",)})
    assert (keymap["hit"], keymap["lobby"]) == (("l",), ())


async def test_a_lobby_that_is_closed_while_it_is_still_opening_breaks_nothing():
    async with playing() as player:
        player.table.action_lobby()
        player.app.post_message(GoTo(Tab.DECK))
        await player.settle()
        assert (player.tab, player.dialog) == (Tab.DECK, None)


async def test_a_new_player_who_clicks_the_bankroll_in_another_tab_is_back_in_the_lobby():
    async with playing(bankroll=None) as player:
        for tab in ("History", "Train", "Deck"):
            await player.click(tab)
            await player.click("$1,000")
            await player.wait_for("Welcome to blackjack")
        await player.press(*"500", "enter")
        assert (player.view.bankroll, player.dialog) == (500_00, None)


async def test_a_new_player_can_go_from_another_tab_straight_to_learn():
    async with playing(bankroll=None) as player:
        await player.go_to(Tab.HISTORY)
        await player.go_to(Tab.PLAY, LEARN)
        await player.wait_for("How to play blackjack")
        await player.press("enter")
        assert (sitting_at(player), player.dialog) == (Kind.LEARN, None)


async def test_a_new_player_s_lobby_outlasts_a_click_on_its_tab_and_a_look_at_the_chart():
    async with playing(bankroll=None) as player:
        await player.press(*"500")
        await player.click("Play", row=0)
        await player.go_to(Tab.PLAY, CHART)
        await player.press("escape", "enter")
        assert (player.view.bankroll, player.view.hands) == (500_00, ())

"""The lobby: on a first start, and a key away afterwards."""

import re

import pytest

from cardtable.blackjack.plain_words import AIM, description_of
from cardtable.blackjack.rules import TABLES
from cardtable.coach import ask
from cardtable.game.side import Kind, unfinished_side_game
from cardtable.store.keymap import keymap_with
from cardtable.tui.messages import GoTo
from cardtable.tui.tabs import Tab
from tests.support.screen import playing

OPEN_HAND = "TH 9S 7D 8C"


def sitting_at(player):
    side_game = player.app.services.side_game
    return side_game and side_game.KIND


async def test_a_first_start_says_the_aim_and_each_table_s_limits_and_edge():
    async with playing(bankroll=None) as player:
        await player.wait_for_sums()
        assert AIM in player.screen
        assert re.search("Play .* Learn .* Daily shoe .* Ladder", player.screen)
        assert re.search(r"Vegas .* Any +0\.33%", player.screen)
        edge = ask.odds(TABLES["strip"]).edge
        assert re.search(rf"Strip .* \$15 to \$2,000 +{edge:.2%}", player.screen)
        await player.press("escape", "l")
        assert player.dialog


async def test_a_first_seat_says_how_to_begin_though_its_shoe_is_new():
    async with playing(bankroll=None) as player:
        await player.press("down", "down", "enter")
        assert player.view.shuffled
        assert "Place your bet, then press Enter" in player.screen


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_described_without_the_trade_s_words(table):
    assert not re.search("soft|surrender|peek|hole|natural|:", description_of(TABLES[table]))


@pytest.mark.parametrize(("steps", "kind"), list(enumerate(Kind, 1)))
async def test_a_side_game_needs_no_seat_and_the_lobby_leads_on_from_it(steps, kind):
    async with playing(bankroll=None) as player:
        await player.press(*["right"] * steps, "enter")
        assert sitting_at(player) is kind
        assert player.game.needs_seat
        await player.press("l", "escape")
        assert sitting_at(player) is kind
        await player.press("l", "down", "enter")
        assert (sitting_at(player), player.dialog) == (None, None)
        assert (player.view.rules, player.table.shown) == (TABLES["classic"], player.view)
        assert unfinished_side_game(player.game.record.database) is None


async def test_a_game_chosen_by_name_over_the_first_lobby_leaves_no_lobby_behind():
    async with playing(bankroll=None) as player:
        player.app.post_message(GoTo(Tab.BLACKJACK, "Daily shoe"))
        await player.settle()
        assert sitting_at(player) is Kind.DAILY
        await player.press("l", "enter")
        assert (player.dialog, player.view.bankroll) == (None, 1000_00)


async def test_a_game_by_mouse():
    async with playing() as player:
        await player.press("l")
        await player.click("Ladder")
        assert "no rebuy" in player.screen
        await player.click("Ladder")
        assert sitting_at(player) is Kind.LADDER


async def test_an_open_round_waits_and_keeps_its_table():
    async with playing(OPEN_HAND) as player:
        await player.press("enter")
        dealt = player.view
        await player.press("l", "down", "enter")
        assert "You cannot change tables now" in player.screen
        await player.press("left", "enter", "l", "enter")
        assert (player.dialog, player.table.shown, player.view) == (None, dealt, dealt)


async def test_a_later_visit_changes_the_table_and_not_the_bankroll():
    async with playing(bankroll=640_00) as player:
        await player.press("l", *"25", "up", "enter")
        assert (player.view.rules, player.view.bankroll) == (TABLES["london"], 640_00)


async def test_the_word_all_does_not_open_the_lobby():
    async with playing(OPEN_HAND) as player:
        await player.press(*"all", "enter")
        assert player.view.opening_bet == 1000_00


async def test_the_smallest_lobby_has_every_game_and_table():
    async with playing(bankroll=None, size=(40, 12)) as player:
        names = ("Play", "Learn", "Daily shoe", "Ladder", *map(str.capitalize, TABLES))
        assert [name for name in names if name not in player.screen] == []
        assert "Any bet" in player.screen
        assert "edge" in player.screen


def test_a_key_given_to_another_command_stays_there():
    keymap = keymap_with({"hit": ("l",)})
    assert (keymap["hit"], keymap["lobby"]) == (("l",), ())

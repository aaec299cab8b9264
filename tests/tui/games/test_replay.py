"""A saved round replayed, and tried differently."""

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import codes_of
from tests.support.screen import playing

# Stands on 12 against a 2 and loses; then wins with 20 against 17.
TWO_ROUNDS = "TH 2S 2D TC 8H  KH 9S KD 8C"
TO_HISTORY = ("[", "[")
PLAY_THEM = ("enter", "s", "enter", "s", *TO_HISTORY)


def shown_hand(player):
    return codes_of(player.tab_screen.scene().view.hands[0].cards)


async def test_replay_steps_card_by_card_both_ways_and_marks_the_mistake():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "down", "enter")
        await player.wait_for_sums()
        assert "You chose: stand" in player.screen
        assert "Hit was better" in player.screen
        assert "✗" in player.rows[-2]
        await player.press("home")
        on_table = []
        for key in ["right"] * 6 + ["left"] * 2:
            await player.press(key)
            on_table.append(len(player.tab_screen.scene().view.shown))
        assert on_table == [1, 2, 3, 3, 4, 5, 4, 3]
        await player.press("end")
        assert "You lose $10" in player.screen
        await player.press("up")
        assert "Round 2" in player.screen
        await player.press("escape")
        assert "Worst run" in player.screen


async def test_trying_it_differently_deals_the_real_cards_and_saves_nothing():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM)
        before = player.view
        await player.press("down", "enter", "h", "s")
        assert shown_hand(player) == ["TH", "2D", "8H"]
        assert "This way +$10  ·  As played -$10" in player.screen
        assert "The real cards" in player.screen
        assert "WHAT IF" in player.screen
        assert player.view == before
        await player.press("escape")
        assert shown_hand(player) == ["TH", "2D"]


async def test_cards_still_in_the_live_shoe_are_drawn_at_random_and_it_says_so():
    async with playing("2H TS 3D TC AS", rules=TABLES["vegas"]) as player:
        await player.press("enter", "s", *TO_HISTORY, "enter")
        drawn = set()
        for _ in range(8):
            await player.press("h")
            assert "Random cards" in player.screen
            drawn.add(shown_hand(player)[2])
            await player.press("escape")
        assert len(drawn) > 1


async def test_a_mark_on_the_rail_goes_to_its_moment():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "enter", "end")
        assert "Enter Again" in player.rows[-1]
        await player.click("○", row=22)
        assert "You chose: stand" in player.screen


async def test_a_replay_waits_while_another_tab_is_shown():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "down", "enter", "h", "]", "[")
        assert shown_hand(player) == ["TH", "2D", "8H"]
        await player.click("History", row=0)
        assert "Worst run" in player.screen


async def test_a_european_round_with_company_is_replayed_and_tried_on_its_second_spot():
    london = TABLES["london"]
    async with playing("KH TH 5H 9S KD TD 6D 9C TC", rules=london) as player:
        player.game.act(SetTable(london, others=1), Bet(10_00, 20_00), Play.STAND, Play.STAND)
        player.game.act(SetTable(TABLES["vegas"], others=0))
        await player.press(*TO_HISTORY)
        assert "20 │ 11" in player.screen
        await player.press("enter", "enter")
        await player.wait_for_sums()
        assert "Double was better" in player.screen
        assert (player.rows[-2].count("○"), player.rows[-2].count("✗")) == (1, 1)
        await player.press("d")
        assert "This way +$50  ·  As played -$10" in player.screen
        assert "The real cards" in player.screen


@pytest.mark.parametrize("key", ["h", "s"])
async def test_a_decision_is_explained_once_whether_or_not_it_was_right(key):
    async with playing("TH 6S 6C 8D KH") as player:
        await player.press("enter", key, *TO_HISTORY, "enter")
        await player.wait_for_sums()
        assert "You chose" in player.screen
        assert player.screen.count("6 busts 42% of the time") == 1


@pytest.mark.parametrize("size", [(80, 24), (120, 34)])
async def test_even_money_is_called_that(size):
    async with playing("AH AS KD KS", size=size) as player:
        await player.press("enter", "y", *TO_HISTORY, "enter")
        await player.wait_for_sums()
        assert "You chose: even money" in player.screen
        assert "Decline was better" in player.screen
        assert "$0.39" in player.screen
        assert "insur" not in player.screen.lower()


async def test_a_play_s_button_tries_it_and_a_key_between_decisions_is_refused():
    async with playing(TWO_ROUNDS) as player:
        await player.press(*PLAY_THEM, "down", "enter")
        await player.click("H Hit")
        assert shown_hand(player) == ["TH", "2D", "8H"]
        await player.press("escape", "home", "h")
        assert "Step to a decision" in player.screen


async def test_the_smallest_screen_says_what_was_chosen_and_what_was_better():
    async with playing(TWO_ROUNDS, size=(40, 12)) as player:
        await player.press(*PLAY_THEM, "down", "enter")
        await player.wait_for_sums()
        assert "You chose: stand ✗" in player.screen
        assert "Hit -$2.52" in player.screen

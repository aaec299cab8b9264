"""Making a bet: typing, keys and chips, on several spots and beside other players."""

import pytest
from textual import events

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.settings import CountMode, keymap_with
from tests.support.screen import playing
from tests.tui.table.reading import (
    SIXTEEN_V_TEN,
    WINNER,
    band,
    bet_box,
    click,
    legible_cards,
    words_in,
)

TWO_SPOTS = "TH 9H 7S TD 9D TC"


@pytest.mark.parametrize(
    ("keys", "bet"),
    [
        ("2 5", 25_00),
        ("1 2 . 5", 12_50),
        ("1 9 backspace 0", 10_00),
        ("backspace 5", 15_00),
        ("$ 1 , 0 0 0", 1000_00),
        ("1 space 0 0 0", 1000_00),
        ("２ ５", 25_00),
        ("up", 15_00),
        ("up up down down down down", 4_00),
        ("1 down", 1_00),
        ("5 0 up", 75_00),
        ("9 9 9 up up", 1000_00),
        ("a", 1000_00),
        ("a 7", 7_00),
        ("a l l", 1000_00),
        ("a a", 1000_00),
        ("h a l f", 500_00),
        ("m a x", 1000_00),
        ("a l l space i n", 1000_00),
        ("space", 10_00),
        ("s a", 1000_00),
        ("7 7 escape", 10_00),
    ],
)
async def test_editing_the_bet(keys, bet):
    async with playing(WINNER) as player:
        await player.press(*keys.split(), "enter")
        if "Bet everything" in band(player):
            await player.press("y")
        assert player.view.hands[0].bet == bet


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("0", "cannot be zero"),
        ("-5", "negative"),
        ("halve", "not an amount"),
        ("nan", "not an amount"),
        ("many", '"many" is not an amount'),
        ("25s", "not an amount"),
        ("1e3", "not an amount"),
        ("1.000", "ambiguous"),
        ("1000.01", "more than your bankroll of $1,000"),
    ],
)
async def test_a_bad_bet_says_why_and_changes_nothing(typed, reason):
    async with playing(WINNER) as player:
        before = player.view
        await player.press(*typed, "enter")
        assert reason in band(player)
        assert player.view == before
        await player.press("5", "enter")
        assert player.view.hands[0].bet == 5_00


async def test_a_pasted_amount_is_read_and_pasted_markup_stays_text():
    async with playing(WINNER) as player:
        await player.paste("[/]\x1b[2J")
        await player.press("enter")
        assert r'"[/]\x1b[2J" is not an amount' in player.screen
        await player.paste("$1,000\n")
        await player.press("enter")
        assert player.view.hands[0].bet == 1000_00


async def test_the_next_bet_is_the_opening_bet_and_a_digit_replaces_it():
    async with playing(f"{SIXTEEN_V_TEN} 5D {WINNER}") as player:
        await player.press("2", "5", "enter", "d")
        assert bet_box(player) == "25"
        await player.press("4", "enter")
        assert player.view.hands[0].bet == 4_00


@pytest.mark.parametrize(
    ("keys", "bet"),
    [("*", 20_00), ("**/", 20_00), ("//", 2_50), ("*" * 9, 1000_00), ("25*2", 50_00)],
)
async def test_doubling_and_halving_the_bet(keys, bet):
    async with playing(WINNER) as player:
        await player.press(*keys, "enter")
        assert player.view.opening_bet == bet


async def test_a_right_click_takes_a_chip_back_and_a_click_clears_the_box():
    async with playing() as player:
        await player.press(*"131")
        await click(player, " 25 ", button=3)
        assert bet_box(player) == "106"
        await click(player, "106", button=3)
        assert bet_box(player) == "105"
        await click(player, "105")
        assert bet_box(player) == ""


async def test_the_wheel_and_each_arrow_of_the_key_bar_move_the_bet_by_a_chip():
    async with playing() as player:
        await player.click("↓", row=-1)
        assert bet_box(player) == "5"
        await player.click("↑", row=-1)
        assert bet_box(player) == "10"
        player.app.post_message(events.MouseScrollUp(None, 40, 13, 0, 0, 0, False, False, False))
        await player.settle()
        assert bet_box(player) == "15"


@pytest.mark.parametrize(
    ("keys", "bets"),
    [
        ("25+50", (25_00, 50_00)),
        ("25x2", (25_00, 25_00)),
        ("+", (10_00, 10_00)),
        ("+++", (10_00,) * 3),
        ("++-", (10_00, 10_00)),
        (["+", "up"], (15_00, 15_00)),
        ("++a", (333_33,) * 3),
    ],
)
async def test_spots_by_typing_and_by_key(keys, bets):
    async with playing(TWO_SPOTS) as player:
        await player.press(*keys, "enter")
        if keys[-1] == "a":
            await player.press("y")
        assert player.view.bets == bets


async def test_a_click_takes_another_spot_and_the_spots_are_offered_again():
    async with playing(TWO_SPOTS) as player:
        await click(player, " + ")
        await player.press("enter", "s", "s")
        assert player.view.bets == (10_00, 10_00)
        assert player.screen.count("Won $10") == 2
        assert bet_box(player) == "10x2"


async def test_a_spot_that_the_bankroll_cannot_cover_is_refused():
    async with playing(bankroll=15_00) as player:
        await player.press("+")
        assert "more than your bankroll" in player.screen
        assert bet_box(player) == "10"


async def test_a_key_that_the_player_had_moved_to_plus_keeps_it():
    assert keymap_with({"hit": ("+",)})["add_spot"] == ()
    async with playing("2H 9S 3D TC 2S", keys={"hit": ("+",)}) as player:
        await player.press("+", "enter", "+")
        assert [len(hand.cards) for hand in player.view.hands] == [3]


async def test_the_placard_and_the_arrows_keep_to_the_limits():
    async with playing(rules=TABLES["london"], bankroll=9000_00) as player:
        assert "$5 to $500" in player.screen
        await player.press("down", "down")
        assert bet_box(player) == "5"
        await player.press("a", "up")
        assert bet_box(player) == "500"
        await player.press(*"501", "enter")
        assert "maximum is $500" in player.screen


async def test_under_the_minimum_says_so_and_enter_takes_a_new_bankroll():
    async with playing(rules=TABLES["london"], bankroll=4_00) as player:
        assert "The minimum is $5" in player.screen
        await player.press("enter", *"50", "enter", "enter")
        assert (player.view.round_number, player.view.opening_bet) == (1, 10_00)


async def test_a_natural_is_offered_even_money():
    async with playing("9H AH AS 8D KH 5C") as player:
        await player.press(*"10x2", "enter")
        assert "Spot 1: Insurance for $5?" in player.screen
        await player.press("n")
        assert "Spot 2: Take even money" in band(player)


async def test_other_players_are_chosen_in_the_table_dialog_and_counted():
    async with playing("2H 3H 4H 6S TH TD TC 9S", count=CountMode.SHOWN) as player:
        await player.press("t", "up", "right", "right", "enter")
        assert (words_in(player, "#before"), words_in(player, "#after")) == ("Seat 1", "Seat 2")
        await player.press("enter")
        assert f"{sum(player.view.seen[1:6]) - 3 - sum(player.view.seen[:1]):+}" in player.screen
        assert legible_cards(player) == sorted(player.view.shown)


async def test_the_table_dialog_refuses_more_players_than_the_shoe_can_serve():
    async with playing(rules=Rules(decks=1)) as player:
        await player.press("t", "up", "left", "enter")
        assert "only 2 seats" in player.screen
        assert player.view.other_players == 0

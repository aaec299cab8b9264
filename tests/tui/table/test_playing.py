"""Playing a round: each play, its button, and what the band says."""

import pytest

from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import Phase
from cardtable.settings import CoachMode, CountMode
from tests.support.screen import playing
from tests.tui.table.reading import (
    SIXTEEN_V_TEN,
    WINNER,
    band,
    click,
    dealer,
    in_sight,
    lit_buttons,
    words_in,
    yours,
)


async def test_a_round_is_enter_then_stand():
    async with playing(WINNER) as player:
        await player.press("enter")
        assert (dealer(player), yours(player)) == (("9", "Dealer showing"), [("20", "You Bet $10")])
        assert "$990.00" in player.rows[0]
        await player.press("s")
        assert (dealer(player), yours(player)) == (
            ("17", "Dealer"),
            [("20", "You Bet $10 Won $10")],
        )
        assert "You win $10" in player.screen
        assert "$1,010.00" in player.rows[0]


@pytest.mark.parametrize(
    ("stack", "keys", "shown", "bankroll"),
    [
        (f"{SIXTEEN_V_TEN} TD", "h", "bust Bet $10 Lost $10", 990_00),
        (f"{SIXTEEN_V_TEN} TD", "H", "bust Bet $10 Lost $10", 990_00),
        (f"{SIXTEEN_V_TEN} 5D", "d", "doubled Bet $20 Won $20", 1020_00),
        (SIXTEEN_V_TEN, "r", "surrendered Bet $10 Lost $5", 995_00),
        ("8H KS 8C 8D TD AS", "pss", "Bet $10 Push", 1010_00),
        ("9H AS 7C KD", "y", "Bet $10 Lost $10", 1000_00),
        ("9H AS 7C KD", "n", "Bet $10 Lost $10", 990_00),
        ("AH 9S KC 8D", "", "blackjack Bet $10 Won $15", 1015_00),
    ],
)
async def test_each_play(stack, keys, shown, bankroll):
    async with playing(stack) as player:
        await player.press("enter", *keys)
        assert any(shown in seat.words for seat in yours(player))
        assert player.view.bankroll == bankroll


async def test_enter_never_plays_a_hand_or_answers_insurance():
    async with playing("9H AS 7C 5D") as player:
        await player.press("enter", "enter", "ctrl+j")
        assert player.view.phase is Phase.INSURANCE
        await player.press("n")
        before = player.view
        await player.press("enter")
        assert player.view == before
        assert "Finish this round first" in player.screen


@pytest.mark.parametrize(
    ("stack", "keys", "words"),
    [
        ("TH AS 9C 8D", "ys", "Insurance loses $5 and the hand breaks even: you lose $5 in all"),
        ("9H AS 7C KD", "y", "Insurance wins $10 and the hand loses $10: you break even in all"),
        ("AH 9S KC 8D", "", "★ B L A C K J A C K ★"),
        ("6H 6S 5C TD TC TS", "d", "You win $20"),
        ("TH 9S 5C 8D KD", "h", "You lose $10"),
    ],
)
async def test_how_a_round_s_money_is_told(stack, keys, words):
    async with playing(stack, coach=CoachMode.OFF) as player:
        await player.press("enter", *keys)
        assert words in band(player)


async def test_an_illegal_play_says_why():
    async with playing(SIXTEEN_V_TEN, rules=TABLES["classic"]) as player:
        await player.press("enter")
        before = player.view
        await player.press("d")
        assert "This table has no doubling." in player.screen
        assert player.view == before


async def test_a_whole_round_by_mouse():
    async with playing(WINNER) as player:
        for chip in (" 25 ", " 25 ", " 5 "):
            await click(player, chip)
        await click(player, "Deal")
        await player.click("Stand")
        assert player.view.bankroll == 1065_00


async def test_a_three_line_refusal_shows_whole_at_the_smallest_size():
    async with playing(size=(40, 12)) as player:
        await player.press(*"1" + "z" * 60, "enter")
        assert '"1zzz' in band(player)
        assert "12.50." in player.screen


async def test_remapped_keys_play_and_show():
    async with playing(WINNER, keys={"stand": ("space",)}) as player:
        await player.press("enter", "s")
        assert "Space Stand" in band(player)
        await player.press("space")
        assert player.view.net == 10_00


async def test_the_hole_card_leaves_no_mark_on_the_screen():
    screens = []
    for hole in ("8D", "2C"):
        async with playing(
            f"9H KS 7C {hole}", coach=CoachMode.ALWAYS, count=CountMode.SHOWN
        ) as player:
            await player.wait_for_sums()
            await player.press("enter")
            await player.wait_for_sums()
            screens.append(player.app.export_screenshot(simplify=True))
    assert screens[0] == screens[1]


async def test_the_cut_card_and_the_shuffle_are_announced():
    rules = TABLES["single-deck"]
    async with playing(rules=rules) as player:
        while not player.view.shuffled:
            await player.press("enter", "n", "s")
        assert "The shoe has been shuffled" in player.screen
        assert "52 cards Just shuffled" in words_in(player, "Shoe")


async def test_too_small_says_so_and_growing_restores_the_round():
    async with playing(SIXTEEN_V_TEN) as player:
        await player.press("enter")
        before = player.screen
        await player.resize(30, 8)
        assert "Needs 40x12" in player.screen
        await player.press("h")
        await player.resize(80, 24)
        assert player.screen == before
        await player.resize(30, 8)
        await player.press("q")
        assert player.has_left


async def test_only_what_is_legal_is_lit_and_no_button_ever_moves():
    async with playing(f"{SIXTEEN_V_TEN} 2D") as player:
        assert lit_buttons(player) == []
        await player.press("enter")
        places = [button.region for button in in_sight(player, "Band ActionButton")]
        assert lit_buttons(player) == ["Hit", "Stand", "Double", "Surrender"]
        assert "Deal" not in words_in(player, "Rail")
        await player.press("h")
        assert lit_buttons(player) == ["Hit", "Stand"]
        assert [button.region for button in in_sight(player, "Band ActionButton")] == places


async def test_the_felt_names_the_table_and_the_key_bar_holds_a_few_keys():
    async with playing(WINNER, rules=TABLES["london"]) as player:
        for key in ("enter", "s", "escape"):
            assert words_in(player, "Placard").startswith("LONDON")
            assert "O Options" in player.rows[-1]
            assert "All in" not in player.rows[-1]
            await player.press(key)


@pytest.mark.parametrize("size", [(71, 22), (80, 24), (120, 34)])
async def test_nothing_in_the_band_displaces_anything_else(size):
    async with playing("TH 6S 3C 8D 2H KD", size=size, bankroll=10_00) as player:
        await player.press("enter", "h")
        await player.wait_for("Stand was better")
        for words in ("BLACKJACK PAYS 3 TO 2", "busts", "H Hit"):
            assert words in band(player)
        await player.press("h")
        await player.wait_for_sums()
        for words in ("You lose $10", "Stand was better", "busts", "ut of money"):
            assert words in band(player)

"""Each key of the blackjack table."""

import pytest
from textual import events

from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import Phase
from cardtable.store.settings import CoachMode, CountMode, Speed
from cardtable.tui.widgets.buttons import Buttons
from tests.support.screen import BUTTONS, playing

SIXTEEN_V_TEN = "9H KS 7C 8D"
WINNER = "TH 9S TD 8C"


async def test_a_round_is_enter_then_stand():
    async with playing(WINNER) as player:
        await player.press("enter")
        assert "shows 9" in player.screen
        assert "hard 20" in player.screen
        assert "$990.00" in player.rows[0]
        await player.press("s")
        assert "WIN +$10" in player.screen
        assert "You win $10" in player.screen
        assert "$1,010.00" in player.rows[0]


@pytest.mark.parametrize(
    ("stack", "keys", "shown", "bankroll"),
    [
        (f"{SIXTEEN_V_TEN} TD", "h", "BUST -$10", 990_00),
        (f"{SIXTEEN_V_TEN} TD", "H", "BUST -$10", 990_00),
        (f"{SIXTEEN_V_TEN} 5D", "d", "WIN +$20", 1020_00),
        (SIXTEEN_V_TEN, "r", "SURRENDER -$5", 995_00),
        ("8H KS 8C 8D TD AS", "pss", "PUSH", 1010_00),
        ("9H AS 7C KD", "y", "Insurance wins $10", 1000_00),
        ("9H AS 7C KD", "n", "LOSE -$10", 990_00),
        ("AH 9S KC 8D", "", "BLACKJACK +$15", 1015_00),
    ],
)
async def test_each_play(stack, keys, shown, bankroll):
    async with playing(stack) as player:
        await player.press("enter", *keys)
        assert shown in player.screen
        assert player.view.bankroll == bankroll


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
        assert reason in player.screen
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
        assert "Deal $25" in player.rows[BUTTONS]
        await player.press("4", "enter")
        assert player.view.hands[0].bet == 4_00


async def test_enter_never_plays_a_hand_or_answers_insurance():
    async with playing("9H AS 7C 5D") as player:
        await player.press("enter", "enter", "ctrl+j")
        assert player.view.phase is Phase.INSURANCE
        await player.press("n")
        before = player.view
        await player.press("enter")
        assert player.view == before
        assert "Finish this round first" in player.screen


def lit_buttons(player):
    return [button.label for button in player.table.query_one(Buttons).buttons if button.is_enabled]


async def test_only_what_is_legal_is_lit_and_no_button_ever_moves():
    async with playing(f"{SIXTEEN_V_TEN} 2D") as player:
        row = player.rows[BUTTONS]
        assert lit_buttons(player) == ["Deal $10"]
        await player.press("enter")
        assert lit_buttons(player) == ["Hit", "Stand", "Double", "Surrender"]
        await player.press("h")
        assert lit_buttons(player) == ["Hit", "Stand"]
        assert player.rows[BUTTONS].index("H Hit") == row.index("H Hit")
        assert player.rows[BUTTONS].endswith(row[row.index("H Hit") :])


async def test_the_smallest_key_bar_shows_only_what_is_legal():
    async with playing(f"{SIXTEEN_V_TEN} 2D", size=(60, 12)) as player:
        assert "Hit" not in player.rows[-1]
        await player.press("enter")
        assert "H Hit  S Stand  D Double  R Surrender" in player.rows[-1]
        assert "Deal" not in player.rows[-1]
        await player.press("h")
        assert "H Hit  S Stand  C Coach" in player.rows[-1]


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
@pytest.mark.parametrize(("keys", "word"), [((), "Deal"), (("enter",), "rrender")])
async def test_a_second_click_never_does_something_else(size, keys, word):
    async with playing(SIXTEEN_V_TEN, size=size) as player:
        await player.press(*keys)
        y = max(y for y, row in enumerate(player.rows) if word in row.replace("R", "r"))
        for _ in range(2):
            player.send_click(player.rows[y].replace("R", "r").index(word), y)
        await player.settle()
        assert (player.view.round_number, len(player.view.hands[0].cards)) == (1, 2)
        assert player.view.hands[0].outcome == ("surrender" if keys else None)
        assert "$10 " in player.rows[-2]


@pytest.mark.parametrize(
    ("keys", "bet"),
    [("*", 20_00), ("**/", 20_00), ("//", 2_50), ("*" * 9, 1000_00), ("25*2", 50_00)],
)
async def test_doubling_and_halving_the_bet(keys, bet):
    async with playing(WINNER) as player:
        await player.press(*keys, "enter")
        assert player.view.opening_bet == bet


async def test_a_right_click_takes_a_chip_back():
    async with playing() as player:
        await player.press(*"131")
        player.send_click(player.rows[-2].index(" 25 ") + 1, 22, button=3)
        await player.settle()
        assert "Deal $106" in player.rows[BUTTONS]
        y = next(y for y, row in enumerate(player.rows) if "$106" in row)
        player.send_click(player.rows[y].index("$106"), y - 1, button=3)
        await player.settle()
        assert "Deal $105" in player.rows[BUTTONS]


@pytest.mark.parametrize(
    ("stack", "keys", "words"),
    [
        ("TH AS 9C 8D", "ys", "Insurance loses $5 and the hand breaks even: you lose $5 in all"),
        ("9H AS 7C KD", "y", "Insurance wins $10 and the hand loses $10: you break even in all"),
        ("AH 9S KC 8D", "", "★ B L A C K J A C K ★   +$15"),
        ("6H 6S 5C TD TC TS", "d", "B I G   W I N   +$20"),
        ("TH 9S 5C 8D KD", "h", "B U S T   -$10"),
    ],
)
async def test_how_a_round_s_money_is_told(stack, keys, words):
    async with playing(stack, coach=CoachMode.OFF) as player:
        await player.press("enter", *keys)
        assert words in player.screen


async def test_all_five_plays_fit_the_narrowest_key_bar():
    async with playing("8H KS 8C 8D", size=(40, 12)) as player:
        await player.press("enter")
        assert player.rows[-1].split() == ["Hit", "Stand", "Double", "sPlit", "suRrender", "?"]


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
            await player.click(chip, row=-2)
        await player.click("Deal $55")
        await player.click("Stand")
        assert player.view.bankroll == 1055_00


async def test_each_arrow_of_a_key_bar_entry_is_its_own_key():
    async with playing() as player:
        await player.click("↓", row=-1)
        assert "Deal $5 " in player.rows[BUTTONS]
        await player.click("↑", row=-1)
        assert "Deal $10 " in player.rows[BUTTONS]


async def test_a_three_line_refusal_shows_whole_at_the_smallest_size():
    async with playing(size=(40, 12)) as player:
        await player.press(*"1" + "z" * 60, "enter")
        assert '"1zzz' in player.screen
        assert "12.50." in player.screen


async def test_the_wheel_moves_the_bet_by_a_chip():
    async with playing() as player:
        player.app.post_message(events.MouseScrollUp(None, 40, 13, 0, 0, 0, False, False, False))
        await player.wait_for("Deal $15")
        assert "$15" in player.rows[-2]


async def test_remapped_keys_play_and_show():
    async with playing(WINNER, keys={"stand": ("space",)}) as player:
        await player.press("enter", "s")
        assert "Space Stand" in player.rows[BUTTONS]
        await player.press("space")
        assert player.view.net == 10_00


async def test_the_result_and_bankroll_wait_for_the_last_card():
    async with playing("TH 6S TD 5C 2H 2D 2S", speed=Speed.NORMAL) as player:
        await player.press("enter", "s")
        assert player.view.bankroll == 1010_00
        frames = []
        while "WIN" not in player.screen:
            frames.append((len(player.table.shown.dealer), player.rows[0]))
            await player.pilot.pause(0.01)
        assert all("$990.00" in top for cards, top in frames if cards < 5)
        assert min(cards for cards, _ in frames) < 5
        assert "$1,010.00" in player.rows[0]


async def test_a_key_finishes_the_animation_and_then_acts():
    async with playing(f"{WINNER} {SIXTEEN_V_TEN}", speed=Speed.SLOW) as player:
        await player.press("enter", "s", "2", "0", "enter", "r", "escape")
        assert player.table.shown == player.view
        assert player.view.bankroll == 1000_00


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
        assert "52 cards" in player.screen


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

"""No wrong key or click, and no habit of a terminal, stakes money or plays a card."""

import shlex
import time

import pytest
from textual import events

from cardtable.blackjack.view import Phase
from cardtable.settings import Speed
from cardtable.tui.app import MOVE_THE_POINTER
from tests.line.test_plain import transcript
from tests.support.commands import CARDTABLE
from tests.support.screen import playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm, Term
from tests.tui.table.reading import (
    SIXTEEN_V_TEN,
    WINNER,
    band,
    bet_box,
    cell_of,
    click,
    lit_buttons,
    yours,
)

ELEVEN_V_SIX = "6H 6S 5C TD 2C"
NATURAL_FOR_DEALER = "9H KS 7C AD"
RICH = 5_000_00
OPTIONS = ("--bankroll", "5000", "--speed", "instant", "--stack", ELEVEN_V_SIX)
TABLE = [*CARDTABLE, *OPTIONS]


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("1k", 1_000_00),
        ("2.5K", 2_500_00),
        ("25 bucks", 25_00),
        ("€25", 25_00),
        ("hs25", 25_00),
        ("50a", None),
        ("5q", None),
        ("pack", None),
        ("20 each", None),
    ],
)
async def test_the_round_is_dealt_for_what_the_typing_means_or_not_at_all(typed, bet):
    async with playing(ELEVEN_V_SIX, bankroll=RICH) as player:
        before = player.settings
        await player.press(*typed, "enter")
        assert [hand.bet for hand in player.view.hands] == ([bet] if bet else [])
        assert (player.settings, player.dialog, player.has_left) == (before, None, False)


@pytest.mark.parametrize("pasted", ["1\n100", "1\r100", "1\r\n100", "1\t100", "1\u2028100"])
async def test_two_pasted_numbers_never_join_into_one(pasted):
    async with playing(ELEVEN_V_SIX, bankroll=RICH) as player:
        await player.paste(pasted)
        await player.press("enter")
        assert not player.view.hands
        assert "is not an amount" in player.screen


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_a_digit_held_down_makes_a_bet_that_is_only_refused(size):
    async with playing(ELEVEN_V_SIX, size=size) as player:
        for digits in (30, 400, 4000):
            await player.paste("9" * digits)
            await player.press("9", "enter")
            assert player.table.notice
            assert not player.view.hands
        await player.press("down", "enter")
        assert player.view.opening_bet == 1000_00


async def test_typing_during_a_round_leaves_the_next_bet_alone():
    async with playing(ELEVEN_V_SIX) as player:
        await player.press("2", "5", "enter", "9", "backspace", "x", "up")
        await player.paste("500")
        await player.press("s", "enter")
        assert (player.view.round_number, player.view.opening_bet) == (2, 25_00)


@pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.NORMAL])
async def test_enter_held_down_stops_at_the_loss_of_everything(speed):
    async with playing(NATURAL_FOR_DEALER, bankroll=RICH, speed=speed) as player:
        await player.press("a", "enter", "f5", *["enter"] * 20)
        assert (player.view.bankroll, player.view.round_number, player.dialog) == (0, 1, None)
        await player.press("escape", "enter", "enter")
        assert player.view.bankroll == 1_000_00
        assert bet_box(player) == "10"


async def test_a_first_bet_is_still_offered_after_quitting_on_a_new_bankroll():
    async with playing(NATURAL_FOR_DEALER, profile="ann") as player:
        await player.press("a", "enter", "y", *"700", "enter")
    async with playing(profile="ann", bankroll=None, seed=None) as player:
        assert player.view.bankroll == 700_00
        assert bet_box(player) == "10"


@pytest.mark.parametrize("button", [2, 3])
async def test_only_the_left_button_plays(button):
    async with playing(ELEVEN_V_SIX) as player:
        await player.press("enter")
        await click(player, "Hit", "Band", button)
        assert len(player.view.hands[0].cards) == 2


async def test_a_letter_of_another_layout_says_to_change_layout_and_types_nothing():
    async with playing(ELEVEN_V_SIX) as player:
        await player.press("р")
        assert "Latin layout" in player.screen
        await player.press("enter", "р")
        assert "Latin layout" in player.screen
        assert (player.view.phase, player.view.opening_bet) == (Phase.PLAY, 10_00)


async def test_a_key_given_to_a_letter_of_another_layout_acts():
    async with playing(ELEVEN_V_SIX, keys={"hit": ("р",)}) as player:
        await player.press("enter", "Р")
        assert len(player.view.hands[0].cards) == 3


async def test_clicks_keep_their_place_in_a_burst_of_keys():
    async with playing("TH 9S TD 8C " * 3) as player:
        deal, chip = cell_of(player, "Deal"), cell_of(player, " 25 ")
        await player.press("enter")
        stand = cell_of(player, "Stand", "Band")
        await player.press("s")
        for cell in (chip, chip, deal, stand):
            player.send_click(*cell)
        await player.press("b", "escape", "7", "enter", "s")
        assert player.view.bankroll == 1_077_00


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
@pytest.mark.parametrize(
    ("stack", "button", "bankroll"),
    [
        ("9H AS 7C KD", "Y Insure", 1000_00),
        ("9H AS 7C KD", "N Decline", 990_00),
        ("AH AS KC KD", "Y Take $10", 1010_00),
        ("AH AS KC KD", "N Decline", 1000_00),
    ],
)
async def test_insurance_and_even_money_have_buttons_that_name_their_keys(
    size, stack, button, bankroll
):
    async with playing(stack, size=size) as player:
        await player.press("enter")
        await click(player, button, "Band")
        assert (player.view.phase, player.view.bankroll) == (Phase.BET, bankroll)


@pytest.mark.parametrize("size", [(40, 12), (71, 22), (120, 34)])
@pytest.mark.parametrize(
    ("stack", "keys", "word", "within"),
    [
        (SIXTEEN_V_TEN, [], "Deal", "Rail"),
        ("9H AS 7C 5D", [], "Deal", "Rail"),
        (SIXTEEN_V_TEN, ["enter"], "Surrender", "Band"),
        (f"{SIXTEEN_V_TEN} KD", ["enter"], "Hit", "Band"),
        ("9H AS 7C 5D", ["enter"], "Insure", "Band"),
        ("9H AS 7C 5D", ["enter"], "Decline", "Band"),
        (WINNER, ["enter"], "Hit", "Band"),
        (WINNER, ["enter", "h"], "Go back", "Band"),
        (WINNER, ["a"], "Deal", "Rail"),
        (WINNER, ["a", "enter"], "Deal", "Band"),
        (WINNER, ["a", "enter"], "Go back", "Band"),
    ],
)
async def test_a_second_click_stakes_and_plays_nothing_else(size, stack, keys, word, within):
    async with playing(stack, size=size) as player:
        await player.press(*keys)
        before, cell = (player.view, band(player)), cell_of(player, word, within)
        player.send_click(*cell)
        await player.settle()
        after = player.view
        assert (after, band(player)) != before
        for _ in range(2):
            player.send_click(*cell)
            await player.settle()
        assert player.view == after


async def test_a_second_click_on_the_key_bar_presses_no_other_key():
    async with playing(WINNER) as player:
        await player.press("7")
        cell = cell_of(player, "Esc", "KeyBar")
        for _ in range(2):
            player.send_click(*cell)
            await player.settle()
        assert (bet_box(player), MOVE_THE_POINTER in band(player)) == ("10", True)


async def test_a_click_that_ends_a_deal_does_not_press_the_button_that_appears():
    async with playing(f"{WINNER} {ELEVEN_V_SIX}", speed=Speed.SLOW) as player:
        await player.press("enter", "escape")
        double = cell_of(player, "Double", "Band")
        await player.press("s", "enter")
        player.send_click(*double)
        await player.settle()
        assert yours(player) == [("11", "You Bet $10")]


def send_later(player, key, seconds):
    """As if this long had passed since now."""
    event = events.Key(key, key if len(key) == 1 else None)
    event.time += seconds
    player.app.post_message(event)


@pytest.mark.parametrize(
    ("keys", "key", "question"),
    [
        (["enter"], "h", "Hit a hard 17? Y Hit N Go back Most cards would bust you."),
        (["a"], "enter", "Bet everything, $1,000? Y Deal N Go back That leaves you $0."),
    ],
)
async def test_a_rash_key_asks_once_more_and_a_held_key_does_not_answer(keys, key, question):
    async with playing("TH 9S 7D 8C 2C") as player:
        await player.press(*keys)
        before = player.view
        for repeat in range(5):
            send_later(player, key, repeat / 2)
        await player.settle()
        assert question in band(player)
        assert player.view == before
        send_later(player, key, 60)
        await player.settle()
        assert player.view != before


@pytest.mark.parametrize("answer", ["n", "escape"])
async def test_going_back_from_a_question_changes_nothing(answer):
    async with playing(WINNER) as player:
        await player.press("a", "enter", answer)
        assert (bet_box(player), player.view.round_number) == ("10", 0)
        await player.press("enter", "h", answer)
        assert "Hit" in lit_buttons(player)
        assert yours(player) == [("20", "You Bet $10")]


@pytest.mark.parametrize("stack", ["TH 9S 6D 8C", "AH 9S 7D 8C"])
async def test_a_hit_on_16_or_on_a_soft_hand_is_not_questioned(stack):
    async with playing(stack) as player:
        await player.press("enter", "h")
        assert len(player.view.hands[0].cards) == 3


def test_line_mode_does_not_ask():
    options = ("--bankroll", 10, "--stack", "TH 9S 7D 8C 4C")
    assert "Bankroll $20" in transcript("play", "--plain", *options, stdin="all\nh\n")


def seated(env=None):
    term = Term(TABLE, env=env) if env else ForkedTerm(*OPTIONS)
    term.wait_for("Quit", 60)
    return term


@posix_only
def test_the_keypad_types_its_point_and_shift_enter_deals():
    with seated() as term:
        term.send("\x1b[57400u\x1b[57401u\x1b[57409u\x1b[57404u\x1b[57399u\x1b[13;2u")
        term.wait_for(r"Bet \$12\.50")


@posix_only
def test_reports_that_are_no_keys_play_nothing():
    with seated() as term:
        term.send("\r")
        term.wait_for("showing")
        old_mouse, alt_d, unknown = "\x1b[MC\udc84D" * 5, "\x1bd\x1b[100;3u", "\x1b[?62;4d"
        term.send(old_mouse + alt_d + unknown + "\x1b[9999999;2u")
        term.send("s")
        term.wait_for(r"Lost \$10\b")


@posix_only
def test_a_bare_shift_is_no_key():
    with seated() as term:
        term.send("h\x1b[57441;2u")
        term.wait_for("No hand is in play")
        term.settle()
        assert "No hand is in play" in term.screen()


@posix_only
@pytest.mark.parametrize("parts", [("\x1b", "[A"), ("\x1b[", "A"), ("\x1b", "[", "A")])
def test_an_arrow_whose_bytes_come_slowly_is_the_arrow(parts):
    with seated() as term:
        for part in parts:
            term.send(part)
            time.sleep(0.15)
        term.wait_for(r"Next bet +\$15")


@posix_only
def test_ctrl_c_quits_on_a_russian_layout():
    with seated() as term:
        term.send("\x1b[1089;5u")
        assert term.wait_exit() == 0


@posix_only
@pytest.mark.parametrize("encoding", ["latin-1", "koi8-r"])
def test_a_terminal_without_unicode_gets_ascii(encoding):
    with seated(env={"PYTHONIOENCODING": encoding}) as term:
        term.send("\rsb")
        term.wait_for("A buy-in")
        assert term.raw.isascii()
        assert b"\\u" not in term.raw


@posix_only
def test_ctrl_z_under_a_launcher_gives_the_prompt_back():
    with Term(["bash", "--norc", "-i"], env={"PS1": "shell> ", "HISTFILE": "/dev/null"}) as term:
        term.wait_for("shell>")
        term.send(shlex.join(["sh", "-c", f"{shlex.join(TABLE)}; true"]) + "\r")
        term.wait_for("Quit", 60)
        term.send("\r\x1a")
        term.wait_for(r"(?s)Stopped.*shell>")
        term.send("fg\r")
        term.wait_for(r"(?s)showing.*Quit")
        term.send("sq")
        term.wait_for("shell>")


async def test_watching_alone_is_refused_at_once_and_leaves_the_bet():
    async with playing(WINNER) as player:
        await player.press("w")
        assert "there is no round to watch" in player.screen
        assert player.table.bet.value == "10"
        await player.press(*"atch", "enter")
        assert player.view.round_number == 0


async def test_an_empty_bet_box_does_not_offer_to_deal():
    async with playing(WINNER) as player:
        await player.press("backspace", "backspace")
        assert "Enter Leave" in player.screen
        assert "Enter Deal" not in player.screen

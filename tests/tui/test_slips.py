"""No slip of the hand, and no habit of a terminal, stakes money or plays a card."""

import shlex
import time

import pytest

from cardtable.blackjack.view import Phase
from cardtable.store.settings import Speed
from tests.support.commands import CARDTABLE
from tests.support.screen import BUTTONS, playing
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm, Term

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
        await player.press("a", *["enter"] * 20)
        assert (player.view.bankroll, player.view.round_number, player.dialog) == (0, 1, None)
        await player.press("escape", "enter", "enter")
        assert player.view.bankroll == 1_000_00
        assert "Deal $10 " in player.rows[BUTTONS]


async def test_a_first_bet_is_still_offered_after_quitting_on_a_new_bankroll():
    async with playing(NATURAL_FOR_DEALER, profile="ann") as player:
        await player.press("a", "enter", *"700", "enter")
    async with playing(profile="ann", bankroll=None, seed=None) as player:
        assert player.view.bankroll == 700_00
        assert "Deal $10 " in player.rows[BUTTONS]


@pytest.mark.parametrize("button", [2, 3])
async def test_only_the_left_button_plays(button):
    async with playing(ELEVEN_V_SIX) as player:
        await player.press("enter")
        player.send_click(player.rows[BUTTONS].index("Hit"), 21, button)
        await player.settle()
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
        deal, stand = (player.rows[BUTTONS].index(word) for word in ("Deal", "Stand"))
        chip = player.rows[-2].index(" 25 ") + 1
        for _ in range(2):
            player.send_click(chip, 22)
            player.send_click(chip, 22)
            player.send_click(deal, 21)
            player.send_click(stand, 21)
            player.send_key("b")
            player.send_key("escape")
        await player.press("7", "enter", "s")
        assert player.view.bankroll == 1_107_00


def seated(env=None):
    term = Term(TABLE, env=env) if env else ForkedTerm(*OPTIONS)
    term.wait_for("Quit", 60)
    return term


@posix_only
def test_the_keypad_types_its_point_and_shift_enter_deals():
    with seated() as term:
        term.send("\x1b[57400u\x1b[57401u\x1b[57409u\x1b[57404u\x1b[57399u\x1b[13;2u")
        term.wait_for(r"\$12\.50 +11")


@posix_only
def test_reports_that_are_no_keys_play_nothing():
    with seated() as term:
        term.send("\r")
        term.wait_for(r"\$10 +11")
        old_mouse, alt_d, unknown = "\x1b[MC\udc84D" * 5, "\x1bd\x1b[100;3u", "\x1b[?62;4d"
        term.send(old_mouse + alt_d + unknown + "\x1b[100:68;2u")
        term.send("s")
        term.wait_for(r"LOSE -\$10\b")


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
        term.wait_for(r"Deal \$15")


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
        term.wait_for(r"(?s)shows 6.*Quit")
        term.send("sq")
        term.wait_for("shell>")

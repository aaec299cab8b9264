"""The whole program, in a real pseudo-terminal."""

import json
import os
import random
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from cardtable.api import Play, Table
from cardtable.common.money import dollars
from tests.support.commands import CARDTABLE, run
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm, Term

pytestmark = posix_only

ENTER_SCREEN, LEAVE_SCREEN, MOUSE_OFF = b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[?1003l"
KEYS = {play: play[0] for play in Play} | {Play.SPLIT: "p", Play.SURRENDER: "r"}
SEATED = ("--bankroll", "1000", "--speed", "instant")
PRACTICE = (*SEATED, "--stack", "9H KS 7C 8D")
DEALT_FOR_25 = r"Bet \$25\b(?s:.*)7♣"


def table(*args, **options):
    """Any option gets a new interpreter."""
    term = Term([*CARDTABLE, *args], **options) if options else ForkedTerm(*args)
    term.wait_for(r"Quit", 60)
    return term


@contextmanager
def table_in_a_shell(*args):
    with Term(["bash", "--norc", "-i"], env={"PS1": "shell> ", "HISTFILE": os.devnull}) as term:
        term.wait_for("shell>")
        term.send("set -b\r" + shlex.join([*CARDTABLE, *args]) + "\r")
        term.wait_for("Quit", 60)
        yield term


def stop(term, how):
    """By Ctrl-Z, or by a signal from outside."""
    if how.startswith("SIG"):
        os.killpg(os.tcgetpgrp(term.fd), signal.Signals[how])
    else:
        term.send(how)
    term.wait_for("Stopped")


def is_restored(term):
    after = term.raw[term.raw.rindex(ENTER_SCREEN) :]
    return term.echoes() and LEAVE_SCREEN in after and MOUSE_OFF in after


@pytest.mark.long
def test_200_rounds_in_one_write_reach_the_same_bankroll_as_line_mode():
    chance, model, keys, lines = random.Random(1), Table(bankroll=100_000_00, seed="burst"), "", []
    for _ in range(200):
        bet = chance.randint(1, 99)
        model.bet(bet * 100)
        keys += f"{bet}9\x7f\r"
        lines.append(str(bet))
        while model.legal:
            play = Play.SPLIT if Play.SPLIT in model.legal else chance.choice(model.legal)
            hand = model.view.active_hand
            is_asked_again = play is Play.HIT and hand.total >= 17 and not hand.soft
            model.play(play)
            keys += chance.choice([KEYS[play], KEYS[play].upper()]) + "y" * is_asked_again
            lines.append(play)
    options = ("--seed", "burst", "--bankroll", "100000")
    last = run("play", "--json", *options, stdin="\n".join(lines)).stdout.splitlines()[-1]
    bankroll = json.loads(last)["bankroll_cents"]
    assert bankroll == model.view.bankroll
    with table(*options, env={"TEXTUAL_FPS": "4"}) as term:  # Reading each frame is slow.
        term.send(keys + "[[")
        term.wait_for(r"Rounds +200|200 rounds", 240)
        term.settle(1)
        assert dollars(bankroll, exact=True) in term.screen().splitlines()[0]


@pytest.mark.parametrize("ending", ["q", "Q", "\x03", "SIGTERM", "SIGHUP", "SIGINT"])
def test_every_way_out_restores_the_terminal(ending):
    with Term([*CARDTABLE, *PRACTICE]) as term:
        term.wait_for("Quit", 60)
        term.send("\r")
        term.wait_for("7♣")
        term.signal(signal.Signals[ending]) if ending.startswith("SIG") else term.send(ending)
        assert term.wait_exit() == 0
        assert is_restored(term)


def test_a_signal_restores_the_terminal_even_if_the_app_is_stuck():
    stuck = """
import time
from cardtable.cli import main
from cardtable.tui.app import CardtableApp
CardtableApp.exit = lambda app: time.sleep(600)
main()
"""
    with Term([sys.executable, "-c", stuck, *PRACTICE]) as term:
        term.wait_for("Quit", 60)
        term.signal(signal.SIGTERM)
        assert term.wait_exit() == 0
        assert is_restored(term)


def test_a_closed_terminal_ends_it_even_with_no_hangup_signal():
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen([*CARDTABLE, *PRACTICE], start_new_session=True, **streams)
    os.close(theirs)
    try:
        seen = b""
        while b"Quit" not in seen:
            seen += os.read(ours, 1 << 16)
        os.write(ours, b"\r")
        while "7♣".encode() not in seen:
            seen += os.read(ours, 1 << 16)
        os.close(ours)
        assert process.wait(timeout=10) == 0
    finally:
        process.kill()


def test_fg_brings_the_table_back_however_it_was_stopped():
    with table_in_a_shell(*PRACTICE) as term:
        term.send("\r")
        term.wait_for("7♣")
        for how in ("\x1a", "SIGTSTP", "SIGSTOP"):
            stop(term, how)
            if how != "SIGSTOP":
                assert term.raw.rindex(LEAVE_SCREEN) > term.raw.rindex(ENTER_SCREEN)
            term.send("printf '\\033[2J\\033[H'; bg\r")
            term.wait_for(r"(?s)&$.*Stopped")
            term.send("fg\r")
            term.wait_for(r"(?s)K♠.*Surrender.*7♣.*Quit")
        term.send("s")
        term.wait_for("You lose")
        term.send("q")
        term.wait_for("shell>")


@pytest.mark.parametrize("how", ["\x1a", "SIGSTOP"])
def test_kill_ends_a_stopped_game_and_frees_its_profile(how):
    with table_in_a_shell(*SEATED) as term:
        stop(term, how)
        term.send("kill %1\r")
        # SIGSTOP leaves the cursor anywhere and wrapping off, so the word may not fit the screen.
        while b"Done" not in term.raw:
            term.settle()
        assert run("play", "--plain").returncode == 0


def test_replies_and_odd_mouse_reports_neither_stake_nor_play():
    said = (
        *("\x1b", "]11;", "rgb:0000/0000/0000\x1b", "\\\x1bP>|tmux 3.3a\x1b\\\x1b_Gi=1;OK\x07"),
        *("\x1b[<32;-", "4;100M\x1b[<32;Na", "N;NaNM\x1b[?2026;0$", "y\x1b[I"),
        *("\x1bP1$r\x07h\x1b\\", "\x1b(B\x1b/", "Z"),
    )
    with table(*PRACTICE) as term:
        for key, shown in (("2", r"\$2\b"), ("5\r", DEALT_FOR_25)):
            term.send(key)
            term.wait_for(shown)
            for part in said:
                term.send(part)
                time.sleep(0.02)
        term.settle()
        rows = term.screen().splitlines()
        x, y = next((row.index("Hit") + 1, y) for y, row in enumerate(rows, 1) if "Hit" in row)
        term.send(f"\x1b[<128;{x};{y}M\x1b[<128;{x};{y}m\x1b]")
        time.sleep(0.5)
        term.send("ｓ")
        term.wait_for(r"You lose \$25")


def test_a_killed_game_resumes_with_the_same_cards():
    with table(*PRACTICE, "--profile", "ann") as term:
        term.send("25\r")
        term.wait_for(r"(?s)Surrender.*Bet \$25.*Quit")
        term.settle()
        before = term.screen()
    with table("--profile", "ann") as term:
        term.wait_for(re.escape(before))
        assert "$975.00" in before


def test_a_second_copy_is_told_so():
    with table(*SEATED), Term(CARDTABLE) as second:
        assert second.wait_exit(60) == 1
        assert "already" in second.screen()


def test_invalid_utf8_and_stale_sizes_do_no_harm():
    with table(*PRACTICE, cols=100, rows=30, env={"COLUMNS": "20", "LINES": "5"}) as term:
        term.send("\udcff\udce92\udc805\r")
        term.wait_for(DEALT_FOR_25)
        assert "Quit" in term.screen().splitlines()[29]


def test_escape_sent_with_the_next_key_is_two_keys():
    with table(*PRACTICE) as term:
        term.send("o\x1b25\r?\x1bs")
        term.wait_for(r"You lose \$25")


def test_sending_only_changed_rows_leaves_nothing_stale():
    with table(*SEATED, "--seed", "stale", "--table", "classic") as term:
        term.send("cc")
        for keys in (
            "25\r",
            "h",
            "s",
            "\r",
            "o",
            "o",
            "s",
            "[",
            "\t ",
            "]",
            "\r",
            "d",
            "s",
            "b",
            "\r",
        ):
            term.send(keys)
            term.settle(0.05)
        term.send("77")
        term.wait_for(r"Next bet +\$77")
        term.settle()
        patched = term.screen()
        term.resize(30, 8)
        term.wait_for("Needs 40x12")
        term.resize(80, 24)
        term.wait_for(re.escape(patched))


def test_a_dumb_terminal_gets_line_mode():
    with Term([*CARDTABLE, *PRACTICE], env={"TERM": "dumb"}) as term:
        term.send("10\n")
        term.wait_for(r"Dealer \(Score: \?\)", 60)
        assert b"\x1b" not in term.raw


def test_no_color_sends_no_colour_and_red_suits_are_hollow():
    with table(*PRACTICE, env={"NO_COLOR": "1"}) as term:
        term.send("\r")
        term.wait_for(r"(?s)♠.*Surrender.*♡.*Quit")
        cells = [cell for row in term.vt.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_a_crash_report_shows_nothing_of_the_shoe():
    crashing = """
from cardtable.blackjack import reducer
from cardtable.cli import main
def crash(dealer):
    order = "-".join(["the", "shoe", str(len(dealer.shoe.cards))])
    raise ZeroDivisionError
reducer._Dealer._check_naturals = crash
main()
"""
    with Term([sys.executable, "-c", crashing, *PRACTICE]) as term:
        term.wait_for("Quit", 60)
        term.send("\r")
        assert term.wait_exit(60) == 1
        assert b"ZeroDivisionError" in term.raw
        assert b"the-shoe-312" not in term.raw

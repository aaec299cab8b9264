import os
import signal
import subprocess

import pytest

from tests.line.talking import answer, objects, running
from tests.support.commands import CARDTABLE
from tests.support.systems import limits_memory, posix_only

FIFTEEN = ("--stack", "8D AS 7D 9C 2H")


def test_the_object_in_play():
    *_, offer, playing = objects(*FIFTEEN, lines=["10", "NO"])
    assert (offer["phase"], offer["legal"]) == ("insurance", ["yes", "no"])
    assert playing == {
        "phase": "play",
        "bankroll_cents": 99000,
        "dealer": ["AS", "XX"],
        "side_bets": [],
        "hands": [
            {"cards": ["8D", "7D"], "total": 15, "soft": False, "bet_cents": 1000, "outcome": None}
            | {"spot": 0}
        ],
        "others": [],
        "active": 0,
        "legal": ["hit", "stand", "double", "surrender"],
        "insurance_cents": 0,
        "net_cents": None,
        "shoe": 308,
        "error": None,
    }


def test_a_split_hand_waits_with_one_card_and_a_double_is_in_the_bet():
    stack = "8H 6S 8D TC 3H TD 9C TS"
    *_, split, doubled, end = objects("--stack", stack, lines=["10", "p", "d", "s"])
    assert [hand["cards"] for hand in split["hands"]] == [["8H", "3H"], ["8D"]]
    assert ([hand["bet_cents"] for hand in doubled["hands"]], doubled["active"]) == (
        [2000, 1000],
        1,
    )
    assert (end["active"], end["net_cents"], end["legal"]) == (None, 3000, ["bet"])


def test_the_count_and_the_shuffle():
    options = ("--table", "classic", "--count", "--stack", "2H 5S 3D TC 6H")
    _, dealt, end = objects(*options, lines=["10", "s"])
    assert dealt["count"] == {"running": 3, "true": 3 * 52 / 49}
    assert "shuffled" not in dealt
    assert (end["shuffled"], end["shoe"], end["count"]) == (True, 52, {"running": 0, "true": 0})


def test_hint_and_help_change_nothing():
    _, early, dealt, hinted, helped = objects(
        "--stack", "6H 6S 5D TC", lines=["hint", "10", "Hint", "?"]
    )
    assert "No hand is in play" in early["error"]
    hint = hinted.pop("hint")
    assert (hint["best"], sorted(hint["ev"])) == ("double", sorted(dealt["legal"]))
    assert "bankroll AMOUNT" in helped.pop("help")
    assert hinted == helped == dealt


def test_a_broke_player_sets_a_new_bankroll():
    lines = ["all", "bankroll 5", "s", "1", "bankroll", "Bankroll $1,500", "bankroll 20"]
    printed = objects("--stack", "TH TS 7D 9C", lines=lines)
    _, _, mid_round, broke, bet, no_amount, bought_in, cashed_out = printed
    assert mid_round["error"] == "Finish this round first."
    assert (broke["bankroll_cents"], broke["legal"]) == (0, [])
    assert "no money left" in bet["error"]
    assert "bankroll 500" in no_amount["error"]
    assert (bought_in["bankroll_cents"], cashed_out["bankroll_cents"]) == (1500_00, 20_00)


@pytest.mark.parametrize("last", ["", "  ", "Q", "quit"])
def test_lines_that_end_the_game_get_no_answer(last):
    assert len(objects(*FIFTEEN, lines=[last, "10"])) == 1


def test_a_refused_line_says_why_and_changes_nothing():
    reasons = {
        b"": "Type hit, stand, double or surrender.",
        b"hitt": '"hitt" is not a play',
        b"25": "Finish this round first.",
        b"split": "equal value",
        b"\xff\xfe\xfa": "is not a play",
        b"h\0": r'"h\x00"',
        b"\x1b[2J": r'"\x1b[2J"',
        b"h" + b" " * 4096: "4 KiB",
        "é".encode() * 3000: "4 KiB",
    }
    sent = b"\n".join([b"10", b"n", *reasons, b"h" + b" " * 4095])
    _, _, playing, *refused, hit = objects(*FIFTEEN, stdin=sent)
    for printed, reason in zip(refused, reasons.values(), strict=True):
        assert reason in printed["error"]
        assert printed | {"error": None} == playing
    assert hit["hands"][0]["total"] == 17


def test_input_reads_the_same_however_it_was_saved():
    clean = objects(*FIFTEEN, stdin="12.50\nn\nh\ns\n")
    assert clean[-1]["net_cents"] == -12_50
    for sent in (
        "\ufeff$12,50\r\n No \r\nHIT\r\nStand".encode(),
        "１２.５\rｎ\rh\rs\r".encode(),
        "12.50\r\nn\r\nh\r\ns\r\n".encode("utf-16"),
        "12.50\nn\nh\ns\n".encode("utf-16-le"),
    ):
        assert objects(*FIFTEEN, stdin=sent) == clean


@limits_memory
def test_a_line_larger_than_memory_is_refused_before_it_ends():
    import resource

    megabyte, limit = 2**20, 100

    def cap_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (limit * megabyte,) * 2)

    with running(*FIFTEEN, preexec_fn=cap_memory) as game:
        answer(game)
        game.stdin.write(b"9" * megabyte)
        game.stdin.flush()
        assert "4 KiB" in answer(game)["error"]
        for _ in range(limit):
            game.stdin.write(b"9" * megabyte)
        assert answer(game, "\n10")["phase"] == "insurance"


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_it_with_the_round_saved_in_one_file(name, home):
    number = signal.Signals[name]

    def listen():
        signal.signal(number, signal.SIG_DFL)

    with running(*FIFTEEN, "--profile", "default", preexec_fn=listen) as game:
        answer(game)
        last = answer(game, "10")
        game.send_signal(number)
        assert game.wait(10) == 128 + number
        assert game.stderr.read().strip() == b""
    assert not list(home.glob("*-wal"))
    assert objects() == [last]


@posix_only
@pytest.mark.parametrize("mode", ["--json", "--plain"])
@pytest.mark.parametrize("descriptor", [0, 1])
def test_a_closed_stream_ends_it_quietly(mode, descriptor):
    done = subprocess.run(
        [*CARDTABLE, mode, *FIFTEEN],
        input=b"10\n",
        capture_output=True,
        preexec_fn=lambda: os.close(descriptor),
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_reader_that_leaves_ends_it_quietly():
    with running(*FIFTEEN) as game:
        answer(game)
        game.stdout.close()
        game.stdin.write(b"10\n")
        game.stdin.flush()
        assert (game.wait(10), game.stderr.read()) == (0, b"")

"""What differs between operating systems comes out the same on each."""

import json
import os
import queue
import subprocess
import sys

import pytest

from cardtable.cards.notation import codes_of
from cardtable.common.worker_calls import call_in, start_worker
from cardtable.deck import new_deck, shuffled
from cardtable.tui.workers import WorkerProcess
from tests.support.commands import CARDTABLE, refusal, run
from tests.support.systems import windows_only

ROUND = ("--profile", "ann", "--bankroll", "100", "--stack", "9H KS 7C 8D")


def output(*args, **options):
    return subprocess.run([*CARDTABLE, *args], capture_output=True, check=True, **options).stdout


@pytest.mark.parametrize("seed", ["*", "?", "~", "%PATH%", "$PATH"])
def test_a_seed_is_never_expanded(seed, tmp_path):
    (tmp_path / "a").touch()
    dealt = json.loads(output("deck", "--shuffle", "--seed", seed, "--json", cwd=tmp_path))
    assert dealt["cards"] == list(codes_of(shuffled(new_deck(), seed)))


def test_redirected_output_keeps_a_name_in_any_script():
    assert "Łucja 李" in run("history", "--profile", "Łucja 李").stdout
    assert "李♠" in refusal("rank", "李♠")


def test_an_encoding_that_python_was_given_is_kept():
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert b"Zo\xeb \\u674e" in output("history", "--profile", "Zoë 李", env=env)


@pytest.mark.parametrize("command", ["history --csv", "history", "stats --json", "play --json"])
def test_every_line_ends_once_in_the_system_s_way(command):
    run("play", *ROUND, stdin="10\r\ns\r\n")
    lines = output(*command.split(), "--profile", "ann", input=b"").splitlines(keepends=True)
    assert {line[len(line.rstrip(b"\r\n")) :] for line in lines} == {os.linesep.encode()}


@pytest.mark.parametrize(
    ("lines", "status"),
    [(b"", 2), (b"#\n" * 20_000 + b"2c3c4c5c7d", 0)],
    ids=["refusal", "progress"],
)
def test_closed_standard_error_changes_neither_the_answer_nor_the_status(lines, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [*CARDTABLE, "rank", "-"], input=lines, stdout=subprocess.PIPE, stderr=pipe
        )
    assert (done.returncode, b"7D" in done.stdout) == (status, status == 0)


def test_an_invalid_argument_elsewhere_is_not_taken_for_a_closed_pipe():
    program = """
import errno
from cardtable.cli import deck, main
def fail(**_): raise OSError(errno.EINVAL, "Invalid argument")
deck.command.callback = fail
main()
"""
    done = subprocess.run([sys.executable, "-c", program, "deck"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "cardtable: Invalid argument.\n")


def test_the_null_device_is_not_taken_for_a_terminal():
    nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    assert subprocess.run(CARDTABLE, timeout=60, **nowhere).returncode == 0


def test_every_byte_reaches_the_worker_and_comes_back():
    answers, sent = queue.Queue(), bytes(range(256)) * 1000 + b"\r\n"
    worker = WorkerProcess(lambda finish: finish())
    try:
        worker.ask("echo", bytes, sent, then=answers.put)
        assert answers.get(timeout=60) == sent
    finally:
        worker.close()


def test_a_worker_starts_without_the_current_folder_on_its_path():
    with start_worker() as worker:
        assert call_in(worker, eval, ("__import__('sys').flags.safe_path",)) is True


def on_console(age, command, tmp_path):
    report = tmp_path / "console.json"
    subprocess.run(
        [sys.executable, "-m", "tests.support.console", report, age, *command.split()],
        creationflags=subprocess.CREATE_NO_WINDOW,
        timeout=60,
        check=True,
    )
    return json.loads(report.read_text("utf-8"))


@windows_only
@pytest.mark.parametrize("command", ["deck", "deal --seed 1", "rank --seed 1", "chart"])
def test_an_old_console_gets_the_plain_text_of_a_pipe(command, tmp_path):
    assert on_console("old", command, tmp_path)["text"] == run(*command.split()).stdout


@windows_only
def test_an_old_console_gets_line_mode(tmp_path):
    assert "Your bet" in on_console("old", "play", tmp_path)["text"]


@windows_only
@pytest.mark.parametrize("command", ["deck", "chart"])
def test_a_console_takes_escape_codes_only_while_they_are_sent(command, tmp_path):
    seen = on_console("new", command, tmp_path)
    assert "\x1b[" in seen["text"]
    assert (seen["codes_shown_raw"], seen["mode_restored"]) == (False, True)


@windows_only
@pytest.mark.parametrize(
    ("name", "categories"),
    [
        ("*.txt", ["flush", "straight", "pair"]),
        ("?.txt", ["flush"]),
        ("b [1]*", ["straight"]),
        ("~\\a.txt", ["flush"]),
        ("%USERPROFILE%\\a.txt", ["flush"]),
        ("%OS%.txt", ["pair"]),
        ("~c.csv", ["pair"]),
    ],
)
def test_a_file_s_name_is_expanded_as_a_windows_user_expects(name, categories, tmp_path):
    hands = {"a.txt": "2c3c4c5c7c", "b [1].txt": "2c3c4c5c6d", "%OS%.txt": "2c2d4c5c7c"}
    for file, hand in (hands | {"~c.csv": "2c2d4c5c7c"}).items():
        (tmp_path / file).write_text(hand)
    (tmp_path / "folder.txt").mkdir()
    env = {**os.environ, "USERPROFILE": str(tmp_path), "OS": "Windows_NT"}
    ranked = json.loads(output("rank", "--json", "--file", name, cwd=tmp_path, env=env))
    assert [hand["category"] for hand in ranked["hands"]] == categories


@pytest.mark.parametrize("name", ["*.nothing", "~nobody-here/hands.txt"])
def test_a_name_that_matches_no_file_is_refused_by_name(name):
    assert name[-8:] in refusal("rank", "--file", name)

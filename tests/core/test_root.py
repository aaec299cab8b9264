import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardtable import __version__
from cardtable.cli.root import COMMANDS, cardtable
from tests.support.commands import CARDTABLE, refusal, run
from tests.support.systems import posix_only


def test_version():
    done = run("--version")
    assert (done.returncode, done.stdout, done.stderr) == (0, f"cardtable {__version__}\n", "")


def test_help_lists_every_command():
    listed = run("--help").stdout.partition("Play blackjack:")[2]
    entries = [line for line in listed.splitlines() if line.startswith(" ")]
    assert [line.split()[0] for line in entries] == list(COMMANDS)
    assert "..." not in listed


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_with_an_example(name):
    result = CliRunner().invoke(cardtable, [name, "--help"])
    assert result.exit_code == 0, result.exception
    assert f"cardtable {name}" in result.output.partition("Example")[2]


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["shuffle"], "shuffle"),
        (["deck", "--shufle"], "--shufle"),
        (["deck", "--decks", "two"], "two"),
        (["\x1b[2J"], r"\x1b[2J"),
    ],
)
def test_a_mistyped_command_is_one_line_that_names_it(args, named):
    message = refusal(*args)
    assert message.startswith("cardtable: ")
    assert named in message


def into_a_closed_pipe(args, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
        return subprocess.run([*CARDTABLE, *args], stdout=pipe, stderr=subprocess.PIPE, env=env)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("args", [["deck"], ["rank", "--json"], ["deal", "--help"]])
def test_a_closed_pipe_ends_a_command_quietly_and_is_no_failure(args, unbuffered):
    done = into_a_closed_pipe(args, unbuffered)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_closed_pipe_ends_the_version_quietly():
    done = into_a_closed_pipe(["--version"], "")
    assert (done.returncode, done.stderr) == (0, b"")


@posix_only
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_a_failure_with_a_reason():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*CARDTABLE, "deck"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"cardtable: No space left on device.\n")


def test_the_deck_and_poker_commands_load_no_heavy_library():
    program = (
        "import sys; from cardtable.cli.root import cardtable\n"
        "for line in ('deck', 'deal', 'rank', 'holdem', 'equity AsKs QhQd --board 2c3c4c'):\n"
        "    cardtable.main(line.split(), standalone_mode=False)\n"
        "print({'textual', 'rich', 'numpy'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "set()", done.stderr

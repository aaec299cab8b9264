"""Upgrading a save of 100,000 rounds, as a real process."""

import hashlib
import json
import subprocess

import pytest

from tests.store.frozen import long_old_save
from tests.support.commands import CARDTABLE, run_json
from tests.support.systems import limits_memory
from tests.support.terminal import Term

ROUNDS = 100_000
# The save itself is larger.
MOST_BYTES = 48 * 2**20


def digest(path):
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def limit_memory():
    import resource  # Windows has none.

    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))


@pytest.mark.long
@limits_memory
def test_it_shows_progress_survives_a_kill_half_way_and_needs_little_memory(home):
    path = long_old_save(ROUNDS)
    before = digest(path)
    assert path.stat().st_size > MOST_BYTES

    with Term([*CARDTABLE, "--plain"]) as term:
        term.wait_for(r"Upgrading 100,000 rounds +\[#+-+\] +[4-7]\d%", 100)
        term.proc.kill()
        term.proc.wait()
    assert digest(path) == before

    command = [*CARDTABLE, "--json"]
    done = subprocess.run(
        command, input="", capture_output=True, text=True, preexec_fn=limit_memory
    )
    assert done.stderr.splitlines()[-1] == "Upgrading: 100,000 of 100,000 rounds"
    assert json.loads(done.stdout)["phase"] == "play"
    assert [each["number"] for each in run_json("history", "--last", 2)["rounds"]] == [
        99_999,
        ROUNDS,
    ]
    assert sorted(file.suffix for file in home.iterdir()) == [".backup", ".lock", ".sqlite"]

"""Plays a side game in JSON through real processes, killing each at a random moment."""

import json
import random
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager

from cardtable.store.paths import save_path
from tests.support.commands import CARDTABLE, run
from tests.support.forking import CAN_FORK, ForkedOnPipes


def objects_of(*args, lines=()):
    """Every object that this command prints with `--json`, in answer to these lines."""
    done = run(*args, "--json", stdin="".join(f"{line}\n" for line in lines))
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def killed_after(*args):
    """This command with `--json`, on pipes. It is killed when the block ends."""
    args = [*args, "--json"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    process = ForkedOnPipes(args) if CAN_FORK else subprocess.Popen([*CARDTABLE, *args], **pipes)
    with process:
        try:
            yield process
        finally:
            process.kill()


def play_through_kills(args, lines, expected, *, lines_a_life=6):
    """Sends all the legal `lines` to the default profile, and returns how many kills it took.

    `expected` is what an unbroken game prints: one object, then one for each line. Every life
    must start from the last object shown, or the one after, and carry on in the same way.
    """
    moments, shown, kills = random.Random(9), 0, 0
    while shown < len(lines):
        with killed_after(*args) as game:
            # One more action may have been saved, and not yet shown.
            shown = expected.index(json.loads(game.stdout.readline()), shown, shown + 2)
            if not (sent := lines[shown:][:lines_a_life]):
                break
            game.stdin.write("".join(f"{line}\n" for line in sent).encode())
            game.stdin.flush()
            printed = [game.stdout.readline() for _ in range(moments.randint(0, len(sent)))]
            time.sleep(moments.random() / 500)
            game.kill()
            printed += game.stdout
        assert list(map(json.loads, printed)) == expected[shown + 1 :][: len(printed)]
        shown, kills = shown + len(printed), kills + 1
    with closing(sqlite3.connect(save_path("default"))) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return kills

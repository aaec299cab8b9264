"""kill -9 at any moment: the last thing shown is still there."""

import json
import random
import sqlite3
import time
from contextlib import closing

import pytest

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.rules import TABLES
from cardtable.game.live import Game, Seating
from cardtable.store.paths import save_path
from cardtable.store.record import Record
from tests.benchmarks.saves import casual_action
from tests.line.talking import answer, objects, running_forked

KILLS = 50
LINES_A_LIFE = 25
SEATING = Seating(rules=TABLES["downtown"], bankroll=100_000_00, seed="kills")
OPTIONS = ("--table", "downtown", "--bankroll", "100000", "--seed", "kills")


def legal_lines(count):
    with Game.open(SEATING) as game:
        for _ in range(count):
            action = casual_action(game.view)
            game.act(action)
            yield str(action.stakes[0] // 100) if isinstance(action, Bet) else action.value


@pytest.mark.timeout(600)  # Fifty starts, and Windows is slow to start a process.
def test_no_kill_loses_what_was_shown():
    moments = random.Random(9)
    lines = list(legal_lines(KILLS * LINES_A_LIFE))
    expected = objects(*OPTIONS, lines=lines)
    objects(*OPTIONS, "--profile", "default")
    shown = 0
    for _ in range(KILLS):
        with running_forked() as game:
            # One more action may have been saved, and not yet shown.
            shown = expected.index(answer(game), shown, shown + 2)
            game.stdin.write("".join(f"{line}\n" for line in lines[shown:][:LINES_A_LIFE]).encode())
            game.stdin.flush()
            printed = [answer(game) for _ in range(moments.randrange(10))]
            time.sleep(moments.random() / 500)
            game.kill()
            printed += map(json.loads, game.stdout)
        assert printed == expected[shown + 1 :][: len(printed)]
        shown += len(printed)

    with Record.open("default") as record:
        totals = record.totals()
        nets = [saved.final.net for saved in record.rounds(1, totals.rounds)]
    ended = [each["net_cents"] for each in expected[1 : shown + 2] if each["phase"] == "bet"]
    assert nets in (ended, ended[:-1])
    assert totals.net == sum(nets)
    with closing(sqlite3.connect(save_path("default"))) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_kill_while_the_save_is_being_made_leaves_a_profile_that_opens(home):
    moments = random.Random(4)
    for profile in "abcdef":
        with running_forked("--profile", profile) as game:
            while not (home / f"profile-{profile}.lock").exists():
                assert game.poll() is None
                time.sleep(0.0002)
            time.sleep(moments.random() / 200)
        with Game.open(Seating(profile)) as reopened:
            assert reopened.view.bankroll == 1_000_00

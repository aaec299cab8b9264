"""kill -9 at any moment: the last thing shown is still there."""

import json
import random
import sqlite3
import time
from contextlib import closing

import pytest

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.rules import TABLES
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import save_path
from cardtable.store.save import Save
from tests.line.talking import answer, objects, running_forked
from tests.play.playing import every_round
from tests.support.saves import casual_action

KILLS = 50
LINES_A_LIFE = 25
SEATING = Seating(rules=TABLES["downtown"], bankroll=100_000_00, seed="kills")
OPTIONS = ("--table", "downtown", "--bankroll", "100000", "--seed", "kills")


def legal_lines(count):
    with OrdinaryGame.open(SEATING) as game:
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

    with Save.to_read("default") as save:
        totals, nets = save.rounds.totals(), [saved.net for saved in every_round(save)]
    ended = [each["net_cents"] for each in expected[1 : shown + 2] if each["phase"] == "bet"]
    assert nets in (ended, ended[:-1])
    assert totals.net == sum(nets)
    with closing(sqlite3.connect(save_path("default"))) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

"""What a long record costs: its size, opening, an action, History's reads, export and upgrade."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardtable.blackjack.rules import TABLES
from cardtable.coach.verdicts import Standard
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import DEFAULT_PROFILE
from cardtable.store.save import Save
from cardtable.tui.history.listing import History
from tests.benchmarks.report import Figure, show
from tests.store.frozen import long_old_save
from tests.support.commands import CARDTABLE
from tests.support.saves import at_home, build_save, casual_action

ROUNDS = 100_000
SHORT_ROUNDS = 2_000
# Asked of the process itself: the figure that a parent gets includes the parent's own memory.
_PEAK_MEMORY = """
import atexit, sys
from cardtable.cli import main
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
main()
"""


def _best_seconds(homes, work, repeats, clock=time.perf_counter):
    """Takes the homes in turn, so that a busy spell on the machine falls on all of them."""
    times = {home: [] for home in homes}
    for _ in range(repeats):
        for home in homes:
            with at_home(home):
                start = clock()
                work()
                times[home].append(clock() - start)
    return [min(times[home]) for home in homes]


def _start_line_mode():
    subprocess.run([*CARDTABLE, "--json"], input=b"", capture_output=True, check=True)


def _action_seconds(homes):
    """The median of saved actions. The games take turns, for the same reason."""
    games, times = [], [[] for _ in homes]
    for home in homes:
        with at_home(home):
            games.append(OrdinaryGame.open(Seating()))
    for _ in range(1_000):
        for game, taken in zip(games, times, strict=True):
            action, start = casual_action(game.view), time.perf_counter()
            game.act(action)
            taken.append(time.perf_counter() - start)
    for game in games:
        game.close()
    return [sorted(taken)[len(taken) // 2] for taken in times]


def _read_for_history():
    with Save.to_read(DEFAULT_PROFILE) as save:
        history = History(save, Standard.BASIC)
        history.read(Standard.BASIC)
        while not history.is_read:
            history.read_on()


def _cost_of(home, *arguments):
    """A command's CPU seconds, and its peak memory in kilobytes."""
    before = os.times()
    with at_home(home):
        done = subprocess.run(
            [sys.executable, "-c", _PEAK_MEMORY, *arguments],
            input=b"",
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    return seconds, int(done.stderr.partition(b"VmHWM:")[2].split()[0])


def _export_kilobytes(home):
    return _cost_of(home, "history", "--json")[1]


def _upgrade_cost(home, rounds):
    """That of the first start on a save of format 6."""
    with at_home(home):
        long_old_save(rounds)
    return _cost_of(home, "--json")


def measure():
    with tempfile.TemporaryDirectory() as folder:
        empty, long = Path(folder, "empty"), Path(folder, "long")
        build_save(empty, 0)
        sizes = {f"{ROUNDS:,} vegas": build_save(long, ROUNDS).stat().st_size / ROUNDS}
        for table in TABLES:
            save = build_save(Path(folder, table), SHORT_ROUNDS, table)
            sizes[f"{SHORT_ROUNDS:,} {table}"] = save.stat().st_size / SHORT_ROUNDS
        (history,) = _best_seconds([long], _read_for_history, 5, time.process_time)
        memory = _export_kilobytes(long) / _export_kilobytes(Path(folder, "vegas"))
        start_empty, start_long = _best_seconds([empty, long], _start_line_mode, 9)
        act_empty, act_long = _action_seconds([empty, long])
        _, short_peak = _upgrade_cost(Path(folder, "old and short"), SHORT_ROUNDS)
        upgrade, peak = _upgrade_cost(Path(folder, "old and long"), ROUNDS)
    return [
        *(Figure(f"Save size a round, {name}", size, "B", 1000) for name, size in sizes.items()),
        Figure(f"Starting line mode, {ROUNDS:,} rounds / none", start_long / start_empty, "x", 1.2),
        Figure(f"A saved action, {ROUNDS:,} rounds / none", act_long / act_empty, "x", 1.2),
        Figure(f"A saved action, {ROUNDS:,} rounds", act_long * 1000, "ms"),
        Figure(f"Totals, chart and a page, {ROUNDS:,} rounds, CPU", history * 1000, "ms", 250),
        Figure(f"Export memory, {ROUNDS:,} rounds / {SHORT_ROUNDS:,}", memory, "x", 1.2),
        Figure(f"Upgrading {ROUNDS:,} rounds, CPU time", upgrade, "s", 15),
        Figure(f"Upgrading {ROUNDS:,} rounds, peak memory", peak / 1024, "MB"),
        Figure(
            f"Upgrade memory, {ROUNDS:,} rounds / {SHORT_ROUNDS:,}", peak / short_peak, "x", 1.2
        ),
    ]


if __name__ == "__main__":
    sys.exit(0 if show(measure()) else 1)

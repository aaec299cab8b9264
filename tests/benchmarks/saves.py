"""What a long record costs: file size, opening, one action, History's reads, and export memory."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

import cardtable
from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.blackjack.hand import ACE, value_of
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.view import Phase
from cardtable.game.live import Game, Seating
from cardtable.store.ledger import Ledger
from cardtable.store.opening import open_to_play
from cardtable.store.paths import DEFAULT_PROFILE, save_path
from cardtable.store.record import Record
from tests.benchmarks.report import Figure, show
from tests.support.commands import CARDTABLE

ROUNDS = 100_000
SHORT_ROUNDS = 2_000
BANKROLL = 100_000_00
_STEPS_PER_COMMIT = 5_000
_WORTH_KEEPING = 10_000
_SHORT_SAVES = {}
# Asked of the process itself: the figure that a parent gets includes the parent's own memory.
_PEAK_MEMORY = """
import atexit, sys
from cardtable.cli import main
atexit.register(lambda: print(open("/proc/self/status").read(), file=sys.stderr))
main()
"""


def casual_action(view):
    """A player who doubles, splits and insures now and then, and makes some mistakes."""
    if view.phase is Phase.BET:
        stake = max(min(10_00, view.bankroll), view.rules.least_bet)
        return SetBankroll(BANKROLL) if view.is_broke else Bet(stake)
    hand, up = view.active_hand, value_of(view.dealer_shown[0])
    if view.phase is Phase.INSURANCE:
        return Play.YES if hand.total >= 20 else Play.NO
    total, weak_dealer = hand.total, ACE < up < 7
    wishes = {
        Play.SPLIT: hand.is_pair and total not in (10, 20),
        Play.DOUBLE: total in (10, 11),
        Play.SURRENDER: total == 16 and up == 10,
        Play.HIT: total < (12 if weak_dealer else 17),
    }
    legal = (play for play, wished in wishes.items() if wished and not why_not(view, play))
    return next(legal, Play.STAND)


def build_save(home, rounds, table="vegas"):
    """Give the default profile in a new `home` this many real rounds. Returns the save's path.

    Each save is played once. A long one is kept in the temporary folder until the code changes.
    """
    with _at(home):
        path = save_path(DEFAULT_PROFILE)
        if played := _SHORT_SAVES.get((rounds, table)):
            path.parent.mkdir(parents=True, exist_ok=True)
            for name, content in played.items():
                path.with_name(name).write_bytes(content)
        elif rounds < _WORTH_KEEPING:
            _play(rounds, table)
            _SHORT_SAVES[rounds, table] = {
                file.name: file.read_bytes() for file in path.parent.glob(f"{path.stem}.*")
            }
        elif (kept := _kept_copy(rounds, table)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(kept, path)
        else:
            _play(rounds, table)
            Path(shutil.copy(path, kept.with_suffix(f".{os.getpid()}"))).replace(kept)
    return path


def _kept_copy(rounds, table):
    package = Path(cardtable.__file__).parent
    sources = [*package.glob("blackjack/*.py"), *package.glob("store/*.py"), package / "deck.py"]
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, [*sorted(sources), Path(__file__)])))
    return Path(tempfile.gettempdir(), f"cardtable-{table}-{rounds}-{digest.hexdigest()[:16]}")


def _play(rounds, table):
    """As a game does, but with many actions to a transaction."""
    Game.open(Seating(DEFAULT_PROFILE, TABLES[table], BANKROLL, seed="benchmark")).close()
    with closing(open_to_play(DEFAULT_PROFILE)) as database:
        ledger = Ledger(database)
        state, steps = ledger.state, []
        while state.view.round_number < rounds or state.view.phase is not Phase.BET:
            steps.append(reduce(state, casual_action(state.view)))
            state = steps[-1].state
            if len(steps) == _STEPS_PER_COMMIT:
                ledger.commit(ledger.state, steps)
                steps = []
        ledger.commit(ledger.state, steps)


def _at(home):
    return mock.patch.dict(os.environ, CARDTABLE_HOME=str(home))


def _best_seconds(homes, work, repeats):
    """Takes the homes in turn, so that a busy spell on the machine falls on all of them."""
    times = {home: [] for home in homes}
    for _ in range(repeats):
        for home in homes:
            with _at(home):
                start = time.perf_counter()
                work()
                times[home].append(time.perf_counter() - start)
    return [min(times[home]) for home in homes]


def _start_line_mode():
    subprocess.run([*CARDTABLE, "--json"], input=b"", capture_output=True, check=True)


def _action_seconds(homes):
    """The median of saved actions. The games take turns, for the same reason."""
    games, times = [], [[] for _ in homes]
    for home in homes:
        with _at(home):
            games.append(Game.open(Seating()))
    for _ in range(1_000):
        for game, taken in zip(games, times, strict=True):
            action, start = casual_action(game.view), time.perf_counter()
            game.act(action)
            taken.append(time.perf_counter() - start)
    for game in games:
        game.close()
    return [sorted(taken)[len(taken) // 2] for taken in times]


def _read_for_history():
    with Record.open(DEFAULT_PROFILE) as record:
        record.bankroll_series()
        record.summaries(record.totals().rounds - 49, 50)


def _export_kilobytes(home):
    with _at(home):
        done = subprocess.run(
            [sys.executable, "-c", _PEAK_MEMORY, "history", "--json"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=True,
        )
    return int(done.stderr.partition(b"VmHWM:")[2].split()[0])


def measure():
    with tempfile.TemporaryDirectory() as folder:
        empty, long = Path(folder, "empty"), Path(folder, "long")
        build_save(empty, 0)
        sizes = {f"{ROUNDS:,} vegas": build_save(long, ROUNDS).stat().st_size / ROUNDS}
        for table in TABLES:
            save = build_save(Path(folder, table), SHORT_ROUNDS, table)
            sizes[f"{SHORT_ROUNDS:,} {table}"] = save.stat().st_size / SHORT_ROUNDS
        (history,) = _best_seconds([long], _read_for_history, 5)
        memory = _export_kilobytes(long) / _export_kilobytes(Path(folder, "vegas"))
        start_empty, start_long = _best_seconds([empty, long], _start_line_mode, 9)
        act_empty, act_long = _action_seconds([empty, long])
    return [
        *(Figure(f"Save size a round, {name}", size, "B", 1000) for name, size in sizes.items()),
        Figure(f"Starting line mode, {ROUNDS:,} rounds / none", start_long / start_empty, "x", 1.2),
        Figure(f"A saved action, {ROUNDS:,} rounds / none", act_long / act_empty, "x", 1.2),
        Figure(f"A saved action, {ROUNDS:,} rounds", act_long * 1000, "ms"),
        Figure(f"Totals, chart and a page, {ROUNDS:,} rounds", history * 1000, "ms", 250),
        Figure(f"Export memory, {ROUNDS:,} rounds / {SHORT_ROUNDS:,}", memory, "x", 1.2),
    ]


if __name__ == "__main__":
    sys.exit(0 if show(measure()) else 1)

"""The full screen through a real pseudo-terminal, saving, with the default coach.

Times run to the last byte of a repaint. Runs of the things compared take turns, so that a busy
moment falls on both.
"""

import os
import re
import select
import signal
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from statistics import median

from cardtable.api import Table
from tests.benchmarks.report import Figure, show
from tests.support.commands import CARDTABLE, run
from tests.support.saves import build_save
from tests.support.terminal import Term

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
TABLE = [*CARDTABLE, "--speed", "instant"]
CROWDED = [*TABLE, "--seed", "benchmark", "--bankroll", "1000000", "--others", "4"]
STARTS, KEYS, LONG_RECORD = 41, 200, 100_000
QUIET_SECONDS = 0.05
OPENING_RUNS = 3
FRAME_GAP_SECONDS = 0.004
# The keys that lead to each, and a word that it shows. Figures that a worker finds come later.
OPENINGS = {
    "options": ("o", "Theme"),
    "bankroll": ("b", "buy-in"),
    "rules": ("t", "Resplit"),
    "the lobby": ("l", "Downtown"),
    "chart": ("g", "strategy"),
    "help": ("?", "Topic"),
    "the palette": ("\x10", "Go to Deck"),
    "Daily": ("]", "Twenty"),
    "Ladder": ("]]", "Riverboat"),
    "Train": ("]]]", "Soft totals"),
    "a drill": ("]]]\r", "showing"),
    "Plan": ("]]]\x1b[Z", "pread"),
    "History": ("[[", "Dealer"),
    "a replay": ("[[\r", "REPLAY"),
    "Deck": ("[", "Sorter"),
}


def read_until(term, marker):
    """Raw bytes, since emulating the screen would cost more than drawing it."""
    seen = b""
    while marker not in seen:
        assert select.select([term.fd], [], [], 30)[0], f"no {marker} in {seen[-500:]}"
        seen = seen[-len(marker) :] + os.read(term.fd, 1 << 16)


def repaint_seconds(term, keys):
    start = end = time.perf_counter()
    term.send(keys)
    wait = 1
    while select.select([term.fd], [], [], wait)[0]:
        os.read(term.fd, 1 << 16)
        end, wait = time.perf_counter(), QUIET_SECONDS
    return end - start


def opened(argv, home, size=(80, 24)):
    term = Term(argv, *size, env={"CARDTABLE_HOME": str(home)})
    read_until(term, b"Quit")
    return term


def start_seconds(argv, home, opened=opened):
    start = time.perf_counter()
    with opened(argv, home):
        return time.perf_counter() - start


def starts(homes):
    runs = [(FLOOR, ""), *((TABLE, home) for home in homes)]
    turns = [[start_seconds(*each) for each in runs] for _ in range(STARTS)]
    return [median(times) for times in zip(*turns, strict=True)]


def round_keys(count):
    """Enter and S, with the N that a dealer's ace needs. Only keys that act are sent."""
    table = Table(seed="benchmark")
    for _ in range(count):
        if not table.legal:
            table.bet(10_00)
            yield "\r"
        else:
            play = "no" if "no" in table.legal else "stand"
            table.play(play)
            yield play[0]


def key_latencies(homes):
    seeded = [*TABLE, "--profile", "default", "--seed", "benchmark", "--bankroll", "1000000"]
    with ExitStack() as stack:
        floor = stack.enter_context(opened(FLOOR, ""))
        deal = stack.enter_context(opened([*TABLE, "--seed", "x", "--screen", "deck"], homes[0]))
        tables = [stack.enter_context(opened(seeded, home)) for home in homes]
        repaint_seconds(deal, "\t\t")
        turns = [
            [
                repaint_seconds(floor, "h"),
                repaint_seconds(deal, "\r"),
                *(repaint_seconds(table, key) for table in tables),
            ]
            for key in round_keys(KEYS)
        ]
    return [median(times) for times in zip(*turns, strict=True)]


def deals_in_motion(home, spots=1, others=0, opened=opened):
    """Frames a second, seconds and kilobytes of a sweep and deal, at normal speed."""
    # Every hand is a twenty and the dealer's a nineteen, so each deal is the same.
    tens = [rank + suit for rank in "TJQK" for suit in "HDSC"] * 6
    cards, seats = iter(tens), spots + others
    rounds = [[*islice(cards, seats), "9" + suit, *islice(cards, seats + 1)] for suit in "HDSC"]
    options = ["--others", str(others), "--stack", " ".join(chain(*rounds))]
    deals = []
    with opened([*CARDTABLE, "--bankroll", "1000", *options], home) as term:
        term.send("+" * (spots - 1) + "\r")
        for _ in range(3):
            term.send("s" * spots)
            term.settle(1)
            start = end = time.perf_counter()
            term.send("\r")
            frames = size = 0
            # It ends at the first pause, which is when a player's turn begins.
            while select.select([term.fd], [], [], 0.3)[0]:
                size += len(os.read(term.fd, 1 << 16))
                frames += time.perf_counter() - end > FRAME_GAP_SECONDS
                end = time.perf_counter()
            deals.append((frames / (end - start), end - start, size / 1000))
    return [median(figures) for figures in zip(*deals, strict=True)]


def crowded_keys():
    """For three spots beside four other players."""
    table, keys = Table(seed="benchmark", others=4, bankroll=10**8), []
    while len(keys) < KEYS:
        play = next((each for each in ("no", "stand") if each in table.legal), None)
        table.play(play) if play else table.bet(10_00, 10_00, 10_00)
        keys.append(play[0] if play else "\r")
    return keys


def seven_seats(home):
    """A key's latency with seven seats, against the floor's beside it."""
    with opened(FLOOR, "") as floor, opened([*CROWDED, "--profile", "seven"], home) as term:
        term.send("++")
        term.settle(1)
        turns = [(repaint_seconds(floor, "h"), repaint_seconds(term, k)) for k in crowded_keys()]
    floor_key, key = (median(times) for times in zip(*turns, strict=True))
    return key / floor_key


def opening_ratio(home, floor, keys, word):
    """A first opening, which is the slowest, against the floor's key just before it."""
    *before, last = re.findall(r"\x1b\[Z|.", keys)
    with opened(TABLE, home) as term:
        for key in before:
            term.send(key)
            term.settle()
        term.settle()
        floor_key = median(repaint_seconds(floor, "h") for _ in range(9))
        start = time.perf_counter()
        term.send(last)
        read_until(term, word.encode())
        return (time.perf_counter() - start) / floor_key


def opening_ratios(home):
    # In the middle of a round, the bankroll and the rules would only be refused.
    run("--plain", "--bankroll", "1000", stdin="10\nn\ns\n", env={"CARDTABLE_HOME": str(home)})
    with opened(FLOOR, "") as floor:
        return {
            name: median(opening_ratio(home, floor, *way) for _ in range(OPENING_RUNS))
            for name, way in OPENINGS.items()
        }


def history_seconds(home):
    with opened(TABLE, home) as term:
        term.send("[")
        term.settle(0.5)
        start = time.perf_counter()
        term.send("[")
        read_until(term, b"Dealer")
        return time.perf_counter() - start


def quitting_seconds(home):
    """The slowest way out, with the coach's worker running."""
    times = []
    for ending in ("q", "\x03", signal.SIGTERM, signal.SIGHUP):
        with opened(TABLE, home) as term:
            term.send("\rns")
            term.settle(0.4)
            start = time.perf_counter()
            term.send(ending) if isinstance(ending, str) else term.signal(ending)
            term.proc.wait()
            times.append(time.perf_counter() - start)
    return max(times)


def play_rounds(term, rounds):
    """Two rounds a write, so that frames are drawn all along the way."""
    for _ in range(rounds // 2):
        term.send("\rns\rns")
        os.read(term.fd, 1 << 16)
        while select.select([term.fd], [], [], 0.004)[0]:
            os.read(term.fd, 1 << 16)
    term.send("o")
    read_until(term, b"Dealing speed")
    term.send("o")
    term.settle()


def workers_of(term):
    tasks = Path(f"/proc/{term.proc.pid}/task").glob("*/children")
    return [pid for task in tasks for pid in task.read_text().split()]


def megabytes(term):
    """Of the app and its worker processes together."""
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in workers_of(term))
    return term.rss_mb() + pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory_and_idle(home):
    with opened([*TABLE, "--bankroll", "1000000"], home) as term:
        sizes = []
        for rounds in (100, 1000, 4000):
            play_rounds(term, rounds)
            time.sleep(2)
            assert workers_of(term)
            sizes.append(megabytes(term))
        term.settle()
        before = term.cpu_seconds()
        time.sleep(10)
        return sizes[1] - sizes[0], sizes[2] - sizes[1], (term.cpu_seconds() - before) * 10


def measure():
    with tempfile.TemporaryDirectory() as folder:
        empty, long, spare = (Path(folder, name) for name in ("empty", "long", "spare"))
        build_save(long, LONG_RECORD)
        opened([*TABLE, "--bankroll", "1000"], empty).__exit__()
        floor_start, start, long_start = starts([empty, long])
        history = median(history_seconds(long) for _ in range(3))
        run("stats", env={"CARDTABLE_HOME": str(long)}, timeout=1800)
        graded_history = median(history_seconds(long) for _ in range(3))
        floor_key, redeal, key, long_key = key_latencies([empty, long])
        frame_rate, deal_seconds, deal_size = deals_in_motion(empty)
        crowded_rate, *_ = deals_in_motion(empty, spots=3, others=4)
        crowded = seven_seats(empty)
        openings = opening_ratios(Path(folder, "between rounds"))
        first_thousand, next_four, idle = memory_and_idle(spare)
        quitting = quitting_seconds(spare)
    return [
        Figure("Floor app: start", floor_start * 1000, "ms"),
        Figure("Floor app: key", floor_key * 1000, "ms"),
        Figure("Start to the first full frame, against the floor", start / floor_start, "x", 2.2),
        Figure("Key to the end of its repaint, against the floor", key / floor_key, "x", 12),
        Figure("The same with seven seats", crowded, "x", 16),
        Figure("A deal in motion: time between frames", 1000 / frame_rate, "ms", 1000 / 45),
        Figure("The same with seven seats", 1000 / crowded_rate, "ms", 1000 / 30),
        Figure("A deal in motion: time", deal_seconds, "s", 1.25),
        Figure("A deal in motion: size", deal_size, "KB", 200),
        Figure("Redealing 108 cards, against the floor's key", redeal / floor_key, "x", 8),
        *(
            Figure(f"Opening {name}, against the floor's key", ratio, "x", 90)
            for name, ratio in openings.items()
        ),
        Figure("Start with 100,000 rounds, against none", long_start / start, "x", 1.2),
        Figure("Key with 100,000 rounds, against none", long_key / key, "x", 1.2),
        Figure("Opening History with 100,000 rounds to grade", history, "s", 0.5),
        Figure("Opening History with 100,000 rounds graded", graded_history, "s", 0.5),
        Figure("Memory growth from round 100 to 1,100", first_thousand, "MB", 10),
        Figure("Memory growth over the next 4,000", next_four, "MB"),
        Figure("CPU when idle", idle, "%", 1),
        Figure("Quitting, by key or signal", quitting, "s", 1),
    ]


if __name__ == "__main__":
    sys.exit(not show(measure()))

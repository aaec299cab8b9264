"""Cold advice, against plain recursion; the indices; and `edge` as a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import combinations

from cardtable.blackjack.rules import Rules
from cardtable.coach import ask, basic, indices
from cardtable.coach.count import HI_LO
from cardtable.coach.engine import crossings, dealer, sets
from cardtable.coach.position import position
from tests.benchmarks.report import Figure, show
from tests.coach.oracle import Oracle
from tests.support.commands import CARDTABLE

RULES = Rules(h17=True, resplit_aces=True)
RANKS = range(10)
ACE, TWO = 0, 1
# A child's peak memory starts from its parent's, so a small process does the launching.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def empty_caches(*modules):
    for module in modules:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


def indices_seconds():
    empty_caches(indices, basic, crossings, dealer, sets)
    start = time.perf_counter()
    indices.index_plays(RULES)
    return time.perf_counter() - start


def cold_ms(hand, up, runs):
    """The best of several, with nothing cached but the hand's index, which is timed apart."""
    view, times = position(RULES, hand, up), []
    indices.index_for(view, HI_LO)
    for _ in range(runs):
        empty_caches(ask, basic, dealer, sets)
        start = time.perf_counter()
        ask.advise(view)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def worst_ms(hands):
    positions = sorted((cold_ms(hand, up, 1), hand, up) for hand in hands for up in RANKS)
    return max(cold_ms(hand, up, 5) for _, hand, up in positions[-12:])


def recursion_ms():
    shoe = position(RULES, (ACE, TWO), TWO).unseen
    oracle, start = Oracle(RULES, up=2), time.perf_counter()
    for play in (oracle.stand, oracle.hit, oracle.double):
        play(shoe, (1, 2))
    return (time.perf_counter() - start) * 1000


def edge_process(folder):
    """Seconds and peak megabytes, with compiled bytecode kept as an installed copy keeps it."""
    env = {**os.environ, "CARDTABLE_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    argv = [sys.executable, "-c", LAUNCHER, *CARDTABLE, "edge", "--h17"]
    seconds, kilobytes = subprocess.check_output(argv, env=env).split()
    return float(seconds), int(kilobytes) / 1024


def measure():
    with tempfile.TemporaryDirectory() as folder:
        seconds, megabytes = min(edge_process(folder) for _ in range(8))
    ratio = recursion_ms() / cold_ms((ACE, TWO), TWO, 5)
    return [
        Figure("Advice, worst hand that is not a pair", worst_ms(combinations(RANKS, 2)), "ms", 15),
        Figure("Advice, worst pair", worst_ms((rank, rank) for rank in RANKS), "ms", 75),
        Figure("All 22 indices, worked out", min(indices_seconds() for _ in range(3)), "s", 1.0),
        Figure("Advice on A,2 against a 2: plain recursion over ours", ratio, "x"),
        Figure("cardtable edge --h17, whole process", seconds, "s", 1.0),
        Figure("cardtable edge --h17, peak memory", megabytes, "MB", 150),
    ]


if __name__ == "__main__":
    raise SystemExit(not show(measure()))

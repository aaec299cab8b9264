"""The simulator's rounds a second on one core, against the reducer's, and its peak memory."""

import subprocess
import sys
import time
from dataclasses import replace
from statistics import median

from cardtable.api import Table
from cardtable.blackjack.rules import TABLES
from cardtable.cli.root import hold_blas_to_one_thread
from cardtable.coach import ask
from cardtable.coach.count import HI_LO
from cardtable.coach.verdicts import Standard
from cardtable.counting.ramp import parse_ramp
from cardtable.counting.simulation import simulate_batch
from cardtable.counting.tactics import PLAIN, Tactics
from tests.benchmarks.report import Figure, show

VEGAS = TABLES["vegas"]
OTHER_TABLES = (*TABLES.values(), replace(VEGAS, decks=8), replace(VEGAS, penetration=0))
TACTICS = {
    "two spots": Tactics.of(parse_ramp("0:10x2")),
    "three spots": Tactics.of(parse_ramp("0:10x3")),
    "two spots from +2": Tactics.of(parse_ramp("0:10 2:10x2")),
    "leaving at -2": Tactics(leave_at=-2),
    "leaving at -1": Tactics(leave_at=-1),
    "two spots from +2, leaving at -1": Tactics.of(parse_ramp("0:10 2:10x2"), leave_at=-1),
}
TURNS = 9
PEAK_KB = """
import sys
from cardtable.api import simulate
simulate(rounds=int(sys.argv[1]), jobs=1)
print(*(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def a_second(play, *arguments):
    """By CPU time, which other work on the machine disturbs less."""
    start = time.process_time()
    return play(*arguments) / (time.process_time() - start)


def by_simulator(rules, number):
    return simulate_batch(rules, Standard.HILO, HI_LO, "benchmark", number).rounds


def hands_by_simulator(tactics, number):
    table = simulate_batch(VEGAS, Standard.HILO, HI_LO, "benchmark", number, tactics=tactics)
    return sum(row.rounds * tactics.spots_at(row.true_count) for row in table.rows)


def against_plain(tactics):
    """In turns with it, so that both meet the same load."""
    return median(
        a_second(hands_by_simulator, tactics, n) / a_second(hands_by_simulator, PLAIN, n)
        for n in range(5)
    )


def by_reducer(number, rounds=1000):
    table, chart = Table(VEGAS, bankroll=10**9, seed=number), ask.chart(VEGAS)
    for _ in range(rounds):
        table.bet(10_00)
        while table.legal:
            table.play(chart.play_for(table.view))
    return rounds


def seconds_to_set_up(rules):
    start = time.process_time()
    simulate_batch(rules, Standard.HILO, HI_LO, "benchmark", 0, 1)
    return time.process_time() - start


def peak_megabytes(rounds):
    return int(subprocess.check_output([sys.executable, "-c", PEAK_KB, str(rounds)])) / 1024


def measure():
    hold_blas_to_one_thread()
    set_up = seconds_to_set_up(VEGAS)
    turns = [(a_second(by_simulator, VEGAS, n), a_second(by_reducer, n)) for n in range(TURNS)]
    simulator, reducer = (median(speeds) for speeds in zip(*turns, strict=True))
    # The first turn at a table pays for setting it up, and the median passes over that.
    slowest = min(
        median(a_second(by_simulator, rules, n) for n in range(5)) for rules in OTHER_TABLES
    )
    short, long = peak_megabytes(5_000_000), peak_megabytes(50_000_000)
    return [
        Figure(
            "vegas by Hi-Lo, rounds a second on one core", simulator / 1e6, "M", 3, at_least=True
        ),
        Figure("the reducer, in turns with it", reducer / 1e3, "K"),
        Figure("speed against the reducer", simulator / reducer, "x", 850, at_least=True),
        Figure("the slowest of eight tables", slowest / 1e6, "M", 3, at_least=True),
        *(
            Figure(f"hands against plain: {name}", against_plain(tactics), "x", 0.5, at_least=True)
            for name, tactics in TACTICS.items()
        ),
        Figure("setting vegas up, with NumPy and the chart", set_up, "s"),
        Figure("peak memory over 50 million rounds", long, "MB", 300),
        Figure("  against 5 million", long / short, "x", 1.2),
    ]


if __name__ == "__main__":
    sys.exit(0 if show(measure()) else 1)

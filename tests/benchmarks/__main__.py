"""Runs every benchmark. The exit status is 1 if a figure misses its limit."""

import sys

from tests.benchmarks import coach, pictures, poker, saves, screen, simulator
from tests.benchmarks.report import show

held = []
for benchmark in (screen, pictures, coach, simulator, poker, saves):
    print(f"\n{benchmark.__name__.rpartition('.')[2].title()}", flush=True)
    held.append(show(benchmark.measure()))
sys.exit(not all(held))

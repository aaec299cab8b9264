"""Exact equity against a loop over phevaluator, and how ranking a file scales."""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path

from phevaluator import Card, evaluate_cards

from cardtable.cards.notation import codes_of
from cardtable.deck import new_deck
from tests.benchmarks.report import Figure, show
from tests.support.commands import CARDTABLE

TEN_PLAYER_TABLES = (
    "AsKs QhQd JcTc 9d8d 7h6h 2s2c 5s4s 3h3d AdKc Th9s",
    # Every rank is left and two suits are untouched.
    "AsKh KsQh QsJh JsTh Ts9h 9s8h 8s7h 7s6h 5s4h 3s2h",
    "AsKs QsJs AhKh QhJh TdTc 9d9c 8d7d 6c5c 4s3h 2d2c",
    # Ties everywhere.
    "AsKh AhKd AdKc AcKs QsJh QhJd QdJc QcJs Ts9h Th9s",
    # The most suited hands, each a flush with three more.
    "2s3s 4s5s 6s7s 8h9h ThJh QhKh Ad2d 3d4d 5c6c 7c8c",
)
SHORT_FILE, LONG_FILE = 20_000, 200_000


def process_seconds(folder, *args, runs):
    """The best of several runs, with compiled bytecode kept as an installed copy keeps it."""
    env = {**os.environ, "CARDTABLE_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    env.pop("PYTHONUNBUFFERED", None)
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([*CARDTABLE, *args], env=env, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def phevaluator_seconds():
    held = a, b, c, d = [Card.to_id(code) for code in ("As", "Ks", "Qh", "Qd")]
    stock = [card for card in range(52) if card not in held]
    start = time.perf_counter()
    wins = 0
    for v, w, x, y, z in combinations(stock, 5):
        wins += evaluate_cards(a, b, v, w, x, y, z) < evaluate_cards(c, d, v, w, x, y, z)
    seconds = time.perf_counter() - start
    assert wins == 787_966
    return seconds


def rank_seconds(folder, lines):
    chance, deck = random.Random(lines), new_deck(jokers=True)
    path = Path(folder) / "hands.txt"
    hands = (chance.sample(deck, chance.randint(5, 7)) for _ in range(lines))
    path.write_text("".join(" ".join(codes_of(hand)) + "\n" for hand in hands))
    return process_seconds(folder, "rank", "--file", path, "--json", runs=2)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        heads_up = process_seconds(folder, "equity", "AsKs", "QhQd", runs=10)
        start_up = process_seconds(folder, "--version", runs=10)
        loop = phevaluator_seconds()
        ten = max(
            process_seconds(folder, "equity", *table.split(), runs=3) for table in TEN_PLAYER_TABLES
        )
        short, long = (rank_seconds(folder, lines) / lines for lines in (SHORT_FILE, LONG_FILE))
    return [
        Figure("equity AsKs QhQd, whole process", heads_up * 1000, "ms"),
        Figure("  of which starting up (--version)", start_up * 1000, "ms"),
        Figure("phevaluator over the same boards, loop alone", loop * 1000, "ms"),
        Figure("equity, speed against phevaluator", loop / heads_up, "x", 10, at_least=True),
        Figure("equity, slowest ten-player table, whole process", ten, "s", 1),
        Figure(f"rank --file, a line of {LONG_FILE:,}", long * 1e6, "µs"),
        Figure(f"  against a line of {SHORT_FILE:,}", long / short, "x", 1.5),
    ]


if __name__ == "__main__":
    sys.exit(0 if show(measure()) else 1)

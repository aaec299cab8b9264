"""The chance of finishing the Ladder: `python -m tests.benchmarks.ladder`, in about four minutes.

Each table's results are sampled from the reducer once for each way of playing, and runs are walked
through those samples. Whole runs through the reducer then check the walk.
"""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import State, new_game
from cardtable.blackjack.view import FIRST_BET, Phase, TableView
from cardtable.coach import ask
from cardtable.coach.edge import chart_edge
from cardtable.common.money import MAX_BANKROLL
from cardtable.play.ladder.rungs import RUNGS, START, TOP, is_broke, is_top, rung_after

Player = Callable[[TableView], Play]
Betting = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
"""Each run's next bet, from its table's limits and its last bet."""
Sample = Counter[float]
"""How often each result came up, in bets."""

SAMPLED_ROUNDS = 25_000
RESAMPLES, WALKS = 20, 2_500
REAL_RUNS = 600
_UNIT, _RESULTS = 100, 100_000

chart = cache(ask.chart)


def basic(view: TableView) -> Play:
    return chart(view.rules).play_for(view)


def mimic(view: TableView) -> Play:
    if view.phase is Phase.INSURANCE:
        return Play.NO
    return Play.HIT if view.active_hand.total < 17 else Play.STAND


def never_bust(view: TableView) -> Play:
    if view.phase is Phase.INSURANCE:
        return Play.NO
    hand = view.active_hand
    return Play.HIT if hand.total < (18 if hand.soft else 12) else Play.STAND


PLAYERS = {"Basic strategy": basic, "Mimic the dealer": mimic, "Never bust": never_bust}
BETS: dict[str, Betting] = {
    "the maximum": lambda least, most, last: most,
    "as offered": lambda least, most, last: np.clip(last, least, most),
    "the minimum": lambda least, most, last: least,
}


def after_round(state: State, bet: int, player: Player) -> State:
    state = reduce(state, Bet(bet)).state
    while state.view.phase is not Phase.BET:
        state = reduce(state, player(state.view)).state
    return state


def sample(rules: Rules, player: Player) -> Sample:
    state = new_game(replace(rules, min_bet=None, max_bet=None), MAX_BANKROLL // 2, "sample")
    results: Sample = Counter()
    for _ in range(SAMPLED_ROUNDS):
        state = after_round(state, _UNIT, player)
        results[state.view.net / _UNIT] += 1
    return results


def resampled(results: Sample, edge: float | None, rng: np.random.Generator) -> np.ndarray:
    """A bootstrap of the sample, as equally likely results, reweighted to `edge` if it is known.

    A sample's mean is out by more than the whole of a good player's edge.
    """
    values, counts = np.array(sorted(results.items())).T
    shares = rng.multinomial(SAMPLED_ROUNDS, counts / counts.sum()) / SAMPLED_ROUNDS
    if edge is not None:
        apart = values - shares @ values
        shares *= 1 + apart * (-edge - shares @ values) / (shares @ apart**2)
    return values[np.searchsorted(shares.cumsum(), (np.arange(_RESULTS) + 0.5) / _RESULTS)]


def walk(
    results: np.ndarray, betting: Betting, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Whether each run reached the top, and its rounds. `results` are by resample and table."""
    least, most, goals, floors = np.array(
        [(rung.rules.min_bet, rung.rules.max_bet, rung.goal, rung.floor) for rung in RUNGS]
    ).T
    run = np.arange(RESAMPLES * WALKS)
    money, bet, table = (np.full(len(run), first) for first in (float(START), FIRST_BET, 0))
    won, lengths, rounds = np.zeros(len(run), bool), np.zeros(len(run), int), 0
    while len(run):
        rounds += 1
        bet = np.minimum(betting(least[table], most[table], bet), money)
        money += bet * results[run // WALKS, table, rng.integers(_RESULTS, size=len(run))]
        table = (table + (money >= goals[table]) - (money < floors[table])).clip(0, len(RUNGS) - 1)
        if (is_over := (money >= TOP) | (money < floors[0])).any():
            won[run[is_over]], lengths[run[is_over]] = money[is_over] >= TOP, rounds
            run, money, bet, table = (each[~is_over] for each in (run, money, bet, table))
    return won, lengths


def report_walks(name: str, samples: list[Sample]) -> None:
    rng = np.random.default_rng(0)
    edges = [chart_edge(rung.rules) if PLAYERS[name] is basic else None for rung in RUNGS]
    tables = list(zip(samples, edges, strict=True))
    results = np.array([[resampled(*table, rng) for table in tables] for _ in range(RESAMPLES)])
    for style, betting in BETS.items():
        won, lengths = walk(results, betting, rng)
        between = won.reshape(RESAMPLES, WALKS).mean(axis=1).var(ddof=1)
        of_sample = max(0, between - won.var() / WALKS)
        report(f"{name}, {style}", won, lengths, math.sqrt(of_sample + between / RESAMPLES))


def real_run(seed: str, player: Player) -> tuple[bool, int]:
    rung, state = RUNGS[0], new_game(RUNGS[0].rules, START, seed)
    while not (is_top(money := state.view.bankroll) or is_broke(money)):
        if (moved := rung_after(rung, money)) is not rung:
            rung, state = moved, reduce(state, SetTable(moved.rules)).state
        state = after_round(state, min(money, rung.rules.max_bet), player)
    return is_top(money), state.view.round_number


def report_real_runs(name: str) -> None:
    runs = [real_run(f"run {number}", PLAYERS[name]) for number in range(REAL_RUNS)]
    won, lengths = map(np.array, zip(*runs, strict=True))
    report(f"{name}, the maximum, real", won, lengths, won.std() / math.sqrt(REAL_RUNS))


def report(title: str, won: np.ndarray, lengths: np.ndarray, error: float) -> None:
    median, long = np.percentile(lengths, (50, 90))
    to_the_top = f"{np.median(lengths[won]):.0f}" if won.any() else "-"
    print(
        f"{title:38} top {won.mean():.3%} +- {error:.3%}  rounds: median {median:.0f}, "
        f"9 in 10 within {long:.0f}, median to the top {to_the_top}",
        flush=True,
    )


def main() -> None:
    for name, player in PLAYERS.items():
        report_walks(name, [sample(rung.rules, player) for rung in RUNGS])
    for name in ("Basic strategy", "Mimic the dealer"):
        report_real_runs(name)


if __name__ == "__main__":
    main()

"""Measures how the spots of one round win and lose together. Run it with `python -m`."""

from itertools import permutations
from statistics import correlation

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.coach import ask

ROUNDS = 30_000
BET = 20_00


def nets_by_spot(rules, bets, rounds):
    """Each round's net on each spot, from the real reducer playing the chart."""
    chart, state = ask.chart(rules), new_game(rules, 10_000_000_00, "correlation")
    for _ in range(rounds):
        state = reduce(state, Bet(*bets)).state
        while state.view.phase is not Phase.BET:
            state = reduce(state, chart.play_for(state.view)).state
        yield [spot.net for spot in state.view.your_spots]


def between_spots(rounds):
    pairs = [pair for nets in rounds for pair in permutations(nets, 2)]
    return correlation(*zip(*pairs, strict=True))


if __name__ == "__main__":
    for name, rules in TABLES.items():
        print(f"{name:12} {between_spots(nets_by_spot(rules, [BET] * 3, ROUNDS)):.3f}", flush=True)

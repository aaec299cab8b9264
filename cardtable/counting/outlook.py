"""Where a bankroll may go as the rounds pass. Whoever is ruined on the way stays at nothing."""

from functools import lru_cache
from typing import NamedTuple

from cardtable.common.money import Cents
from cardtable.counting.figures import Figures

_HALVINGS = 10
# Deviations either side of the expected win. Every band's edge that is above nothing lies within.
_REACH = 4


class Outlook(NamedTuple):
    """The bankroll at one time. Half of players are within `likely`, and 9 in 10 within `wide`."""

    expected: float
    likely: tuple[float, float]
    wide: tuple[float, float]


def outlook_after(figures: Figures, bankroll: Cents, rounds: float) -> Outlook:
    def edge(share: float) -> float:
        return _level_above(share, figures, bankroll, rounds)

    expected = figures.expected_bankroll(bankroll, rounds)
    return Outlook(expected, (edge(0.25), edge(0.75)), (edge(0.05), edge(0.95)))


@lru_cache(maxsize=4)
def outlooks(figures: Figures, bankroll: Cents, rounds: float, steps: int) -> list[Outlook]:
    """At each of so many even steps, of which the last is after `rounds`."""
    return [outlook_after(figures, bankroll, rounds * at / steps) for at in range(1, steps + 1)]


def _level_above(share: float, figures: Figures, bankroll: Cents, rounds: float) -> float:
    """The amount that this share of players do not exceed."""
    if figures.trip_ruin(bankroll, rounds) >= share:
        return 0.0
    middle, reach = bankroll + figures.win * rounds, _REACH * figures.deviation_over(rounds)
    low, high = max(0.0, middle - reach), middle + reach
    for _ in range(_HALVINGS):
        level = (low + high) / 2
        is_under = figures.chance_down_to(level, bankroll, rounds) < share
        low, high = (level, high) if is_under else (low, level)
    return (low + high) / 2

"""The true count at which one play overtakes another."""

from functools import cache, partial

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.coach.chart import INSURANCE, value_of_key
from cardtable.coach.engine.decision import Unsplit
from cardtable.coach.engine.splits import Split
from cardtable.coach.supply import full_shoe, less, typical_unseen
from cardtable.coach.verdicts import IndexPlay, Situation


def crossing(rules: Rules, entry: IndexPlay, reach: float) -> float | None:
    """Where the entry's play overtakes its `otherwise`, or None if not within `reach` of zero.

    It walks out from the entry's own index, which is seldom far off. The steps fall halfway
    between whole counts, so the answer is sure to round the right way.
    """
    gain = cache(partial(_gain, rules, entry))
    low = entry.index - 0.5
    while gain(low) >= 0:
        if gain(-reach) >= 0:
            return None
        low -= 1
    while gain(low + 1) < 0:
        if gain(reach) <= 0:
            return None
        low += 1
    return low + gain(low) / (gain(low) - gain(low + 1))


def _gain(rules: Rules, entry: IndexPlay, count: float) -> float:
    """What the play makes over its `otherwise`, over the two-card hands of the entry's row."""
    if entry.situation == INSURANCE:
        unseen = typical_unseen(rules, (ACE,), count)
        return (INSURANCE_ODDS + 1) * unseen[TEN - 1] / sum(unseen) - 1
    up = value_of_key(entry.situation.up)
    gained = dealt = 0.0
    for hand in _hands_in(entry.situation):
        unseen = typical_unseen(rules, (*hand, up), count)
        shoe = tuple(cards + (value == up) for value, cards in enumerate(unseen, start=ACE))
        values = Unsplit(rules, shoe, (up,), hand).values()
        if entry.play is Play.SPLIT:
            values[Play.SPLIT] = Split(rules, shoe, (up,), hand[0]).value()
        ways = _ways_to_deal(rules, hand, up)
        gained += ways * (values[entry.play] - values[entry.otherwise]).item()
        dealt += ways
    return gained / dealt


def _hands_in(situation: Situation) -> list[tuple[int, int]]:
    """As on the chart, a total leaves out the pair that makes it."""
    if situation.section == "pairs":
        pair = value_of_key(situation.row)
        return [(pair, pair)]
    total = int(situation.row)
    return [(low, total - low) for low in range(2, TEN) if low < total - low <= TEN]


def _ways_to_deal(rules: Rules, hand: tuple[int, int], up: int) -> int:
    shoe, (first, second) = less(full_shoe(rules), (up,)), hand
    return shoe[first - 1] * shoe[second - 1]

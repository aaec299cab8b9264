"""The true count from which one play earns more than another.

What a play gains depends on the hand as well as the count, and some hands bring their own count
with them. So the gain is summed over every hand and every depth of the deal, count by count.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.coach.cards_left import CardsLeft, full_shoe, less
from cardtable.coach.chart import INSURANCE, value_of_key
from cardtable.coach.count import CountSystem
from cardtable.coach.engine import sets
from cardtable.coach.engine.hands import SURRENDERED, Draws, solve
from cardtable.coach.engine.sets import CONTENTS, SIZES, Flags, Floats, Ints
from cardtable.coach.engine.splits import Split
from cardtable.coach.verdicts import IndexPlay
from cardtable.deck import DECK_SIZE, new_deck

# Hands are valued in a whole shoe tilted to each of these true counts. A parabola joins them.
_TILTS = (-5, 0, 5)
_CARDS_IN_ROUND, _FEWEST_IN_ROUND = 5.4, 4
# The usual depth by decks, not the table's own: like the chart, indices must not move with the cut.
_DEPTHS, _SHOE_DEPTH = {1: 0.5, 2: 0.65}, 0.75

_TOTALS = sets.totals_with(())
_SOFT = sets.by_score(lambda _total, soft: soft).astype(bool)
_PAIRS = (SIZES == 2) & (CONTENTS.max(axis=1) == 2)


class _Hands(NamedTuple):
    """For every set of cards against one up card: the chance of one order, and each play's net."""

    chance: Floats
    values: dict[Play, Floats]


def crossing(rules: Rules, system: CountSystem, entry: IndexPlay, reach: int) -> int | None:
    """The index that earns most, or None if it is not within `reach` of zero."""
    up = value_of_key(entry.up)
    often = _how_often(rules, system, entry)
    (hands,) = often.nonzero()
    gains = np.column_stack([_gains(rules, system, entry, tilt, hands) for tilt in _TILTS])
    # Hands that show as many cards and the same running count meet the same true counts.
    shown = np.column_stack([SIZES[hands] + 1, CONTENTS[hands] @ system.tags + system.tags[up - 1]])
    earned = np.zeros(2 * reach + 2)
    for cards, running in sorted(set(map(tuple, shown.tolist()))):
        alike = (shown == (cards, running)).all(axis=1)
        counts = (rules.decks * np.array(_TILTS) + running) * DECK_SIZE / (rules.shoe_size - cards)
        parabola = np.linalg.solve(np.vander(counts), often[hands[alike]] @ gains[alike])
        earned += parabola @ _counts_met(rules, system, cards, running, reach)
    # From the top down, so that a count which never occurs is left to the other play.
    from_each_count_up = np.cumsum([0, *earned[::-1]])
    index = reach + 1 - int(from_each_count_up.argmax())
    return index if abs(index) <= reach else None


def _how_often(rules: Rules, system: CountSystem, entry: IndexPlay) -> Floats:
    """The chance that a round puts the entry's choice to each set of cards."""
    up = value_of_key(entry.up)
    hands = _hands(rules, system, up, 0)
    starts = np.zeros((sets.NO_SET, 1))
    starts[0] = 1
    orders = sets.orders_from(starts, _takes_a_card(rules, up, hands)[:, None])
    often: Floats = orders[:, 0] * hands.chance * _faces(entry)
    return often


def _takes_a_card(rules: Rules, up: int, hands: _Hands) -> Flags:
    """In the deal, or as the best play. As on the chart, what pairs become is left out."""
    hit, stand, double, surrender = (
        hands.values[play] for play in (Play.HIT, Play.STAND, Play.DOUBLE, Play.SURRENDER)
    )
    doubles = sets.by_score(rules.double.allows).astype(bool) & (double > hit)
    surrenders = rules.surrenders_against(up) & (surrender > hit)
    leaves = (SIZES == 2) & (doubles | surrenders | _PAIRS)
    takes: Flags = (SIZES < 2) | ((hit > stand) & ~leaves)
    return takes


def _faces(entry: IndexPlay) -> Flags:
    faces: Flags = SIZES == 2
    if entry.situation == INSURANCE:
        return faces
    if entry.situation.section == "pairs":
        faces &= CONTENTS[:, value_of_key(entry.situation.row) - 1] == 2
        return faces
    if entry.play is Play.STAND:
        faces = SIZES > 2 if entry.after_surrender else SIZES >= 2
    faces &= (int(entry.situation.row) == _TOTALS) & ~_SOFT & (entry.covers_pair | ~_PAIRS)
    return faces


def _gains(rules: Rules, system: CountSystem, entry: IndexPlay, tilt: int, hands: Ints) -> Floats:
    """What the play makes over its `otherwise`, for each of these sets of cards."""
    shoe, up = _tilted(rules, system, tilt), value_of_key(entry.up)
    if entry.situation == INSURANCE:
        tens = (shoe[TEN - 1] - CONTENTS[hands, TEN - 1]) / (rules.shoe_size - SIZES[hands] - 1)
        insured: Floats = (INSURANCE_ODDS + 1) * tens - 1
        return insured
    values = _hands(rules, system, up, tilt).values
    if entry.play is Play.SPLIT:
        pair = value_of_key(entry.situation.row)
        played = Split(rules, less(shoe, (pair, pair)), (up,), pair).value()
    else:
        played = values[entry.play][hands]
    return played - values[entry.otherwise][hands]


def _tilted(rules: Rules, system: CountSystem, true_count: int) -> CardsLeft:
    """The cards already dealt are unknown but for their count, so the shoe keeps its full size."""
    tilt = true_count / DECK_SIZE / _tag_variance(system)
    return tuple(
        held * (1 - tilt * tag) for held, tag in zip(full_shoe(rules), system.tags, strict=True)
    )


def _tag_variance(system: CountSystem) -> float:
    """Of one card's tag, whose mean is zero."""
    return sum(system.tag_of(card) ** 2 for card in new_deck()) / DECK_SIZE


@lru_cache(maxsize=32)
def _hands(rules: Rules, system: CountSystem, up: int, tilt: int) -> _Hands:
    draws = Draws(rules, _tilted(rules, system, tilt), (up,), ())
    returns, chance = solve(draws), draws.chance[:, 0]
    returned = {Play.HIT: returns.hit, Play.STAND: returns.stand, Play.DOUBLE: returns.double}
    played = np.where(chance > 0, chance, 1)
    values = {play: figure[:, 0] / played - 1 for play, figure in returned.items()}
    return _Hands(chance, values | {Play.SURRENDER: np.full(sets.NO_SET, SURRENDERED)})


@lru_cache(maxsize=256)
def _counts_met(rules: Rules, system: CountSystem, cards: int, running: int, reach: int) -> Floats:
    """The true counts in a shoe's rounds, for a round that has shown these cards and this count.

    A column for each floored count, from `-reach - 1` to `reach`. The rows sum the count's square,
    the count and 1 over those rounds, which is all that it takes to sum a parabola.
    """
    pool = rules.shoe_size - cards
    cut = _DEPTHS.get(rules.decks, _SHOE_DEPTH) * rules.shoe_size
    dealt = np.append(0, np.arange(_FEWEST_IN_ROUND, cut, rules.decks))[:, None]
    most = (reach + 1) * rules.decks
    counted = np.arange(-most, most + 1)
    # The running count of the earlier rounds is close to normal. The first round has none.
    gone = dealt[1:] / pool
    variance = _tag_variance(system) * dealt[1:] * (1 - gone)
    off = counted - running * (1 - gone)
    later = np.exp(-(off**2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    rounds = np.vstack([counted == running, later * rules.decks / _CARDS_IN_ROUND])
    per_deck = DECK_SIZE / (pool - dealt)
    true = counted * per_deck
    # Over all counts a gain must average what it is in a whole shoe, but a square would add the
    # count's variance to that.
    square = true**2 - np.vstack([0, variance]) * per_deck**2
    met = (-reach - 1 <= true) & (true < reach + 1)
    columns = np.floor(true[met]).astype(np.intp) + reach + 1
    return np.array(
        [np.bincount(columns, (rounds * term)[met], 2 * reach + 2) for term in (square, true, 1)]
    )

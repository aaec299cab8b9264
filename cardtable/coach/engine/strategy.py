"""Basic strategy from a full shoe. Each function gives one cell for each up card asked about."""

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, score_from
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import HARD_TOTALS, LETTERS, SOFT_TOTALS, Rows
from cardtable.coach.engine import sets
from cardtable.coach.engine.decision import SURRENDERED, split_value, unsplit_values
from cardtable.coach.engine.hands import Draws, solve
from cardtable.coach.engine.sets import COUNTS, SIZES, Floats
from cardtable.coach.supply import full_shoe, less

_TWO_UNLIKE_CARDS = (SIZES == 2) & (COUNTS.max(axis=1) == 1)


def total_rows(rules: Rules, ups: tuple[int, ...]) -> dict[str, Rows]:
    """Each cell weighs the hands that make its total by how often hitting leads to them."""
    draws = Draws(rules, full_shoe(rules), ups, ())
    returns = solve(draws)
    starts = np.zeros_like(draws.chance)
    starts[0] = 1
    reached = sets.orders_from(starts, returns.hits | (SIZES < 2)[:, None])
    softs = sets.by_score(lambda _total, soft: soft)

    def row(total: int, soft: bool) -> tuple[str, ...]:
        matching = (draws.totals == total) & (softs == soft)
        hands = np.flatnonzero(matching & (SIZES > 2) | matching & _TWO_UNLIKE_CARDS)
        hits = (reached[hands] * (returns.hit[hands] - returns.stand[hands])).sum(axis=0) > 0
        # Only two cards may double or surrender, so only they have a say in that.
        first = np.flatnonzero(matching & _TWO_UNLIKE_CARDS)
        played = np.where(hits, returns.hit[first].sum(axis=0), returns.stand[first].sum(axis=0))
        gains = {}
        if rules.double.allows(total, soft):
            gains[Play.DOUBLE] = returns.double[first].sum(axis=0) - played
        if rules.surrender:
            gains[Play.SURRENDER] = (1 + SURRENDERED) * draws.chance[first].sum(axis=0) - played
        return _cells(gains, hits)

    return {
        "hard": {str(total): row(total, soft=False) for total in HARD_TOTALS},
        "soft": {str(total): row(total, soft=True) for total in SOFT_TOTALS},
    }


def pair_row(rules: Rules, ups: tuple[int, ...], pair: int) -> tuple[str, ...]:
    shoe = less(full_shoe(rules), (pair, pair))
    values = unsplit_values(rules, shoe, ups, (pair, pair))
    hit, stand = values.pop(Play.HIT), values.pop(Play.STAND)
    if not rules.double.allows(*score_from(2 * pair, pair == ACE)):
        del values[Play.DOUBLE]
    if not rules.surrender:
        del values[Play.SURRENDER]
    if rules.max_hands > 1:
        values[Play.SPLIT] = split_value(rules, shoe, ups, pair)
    played = np.maximum(hit, stand)
    return _cells({play: value - played for play, value in values.items()}, hit > stand)


def _cells(gains: dict[Play, Floats], hits: sets.Flags) -> tuple[str, ...]:
    """`gains` is what each optional play makes over hitting or standing."""
    cells = []
    for column, hit in enumerate(hits):
        ranked = sorted(gains, key=lambda play: -gains[play][column])
        plays = [play for play in ranked if gains[play][column] > 0]
        if Play.SPLIT in plays:
            # A pair that cannot be split is looked up again by its total.
            del plays[plays.index(Play.SPLIT) + 1 :]
        plays.append(Play.HIT if hit else Play.STAND)
        cells.append("".join(LETTERS[play] for play in plays).capitalize())
    return tuple(cells)

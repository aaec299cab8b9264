"""A whole round from the first card: the house edge, and the variance."""

from math import perm

import numpy as np

from cardtable.blackjack.hand import ACE, BLACKJACK, TEN
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach.engine import sets
from cardtable.coach.engine.decision import SURRENDERED, may_surrender
from cardtable.coach.engine.hands import Draws, mean_square, solve
from cardtable.coach.engine.sets import COUNTS, SIZES, VALUES
from cardtable.coach.engine.splits import Split
from cardtable.coach.supply import full_shoe, less
from cardtable.coach.verdicts import Odds

_ORDERS_DEALT = np.where(SIZES == 2, (COUNTS > 0).sum(axis=1), 0)[:, None]
_NATURAL = sets.set_of(ACE, TEN)


def round_odds(rules: Rules, shoe: Composition) -> Odds:
    """Best play for the exact cards held, with no insurance."""
    draws = Draws(rules, shoe, VALUES, ())
    returns, chance = solve(draws), draws.chance
    nets = np.maximum(returns.hit, returns.stand) - chance
    may_double = sets.by_score(rules.double.allows).astype(bool) & (draws.totals < BLACKJACK)
    doubles = (may_double & (SIZES == 2))[:, None] & draws.beats(returns.double - chance, nets)
    nets = np.where(doubles, returns.double - chance, nets)

    # Hands that are not played out as they stand have a square of their own.
    apart = draws.beats(SURRENDERED * chance, nets) & may_surrender(rules, VALUES)
    nets = np.where(apart, SURRENDERED * chance, nets)
    squares = apart * SURRENDERED**2 * chance
    payout = float(rules.payout.ratio)
    apart[_NATURAL] = True
    paid = chance[_NATURAL] - draws.dealer.draws_natural(chance)[_NATURAL]
    nets[_NATURAL], squares[_NATURAL] = payout * paid, payout**2 * paid
    for pair in VALUES:
        if rules.max_hands > 1 and shoe[pair - 1] >= 2:
            row, dealt = sets.set_of(pair, pair), perm(shoe[pair - 1], 2) / perm(sum(shoe), 2)
            split = Split(rules, less(shoe, (pair, pair)), VALUES, pair)
            net = dealt * (split.best_if_chosen() if shoe == full_shoe(rules) else split.best())
            splits = net > nets[row]
            apart[row] |= splits
            nets[row, splits] = net[splits]
            squares[row, splits] = dealt * split.mean_square()[splits]

    lost = _lost_at_the_peek(rules, shoe)
    mean = (_ORDERS_DEALT * nets).sum() - lost
    played_out = mean_square(draws, returns, (_ORDERS_DEALT * ~apart).astype(float), doubles)
    square = (_ORDERS_DEALT * squares).sum() + played_out.sum() + lost
    return Odds(edge=float(-mean), variance=float(square - mean**2))


def _lost_at_the_peek(rules: Rules, shoe: Composition) -> float:
    if not rules.peeks:
        return 0.0
    aces, tens, cards = shoe[ACE - 1], shoe[TEN - 1], sum(shoe)
    dealer_has_one = 2 * aces * tens / perm(cards, 2)
    player_too = 2 * (aces - 1) * (tens - 1) / perm(cards - 2, 2)
    return dealer_has_one * (1 - player_too)

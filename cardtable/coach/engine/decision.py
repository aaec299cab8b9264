"""The value of each play for one hand."""

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Counts
from cardtable.coach.engine import sets
from cardtable.coach.engine.dealer import STANDING_TOTALS, Dealer
from cardtable.coach.engine.hands import Draws, solve
from cardtable.coach.engine.sets import Floats
from cardtable.coach.engine.splits import Split

SURRENDERED = -0.5

_NO_DRAWS = np.zeros(1, dtype=np.intp)


def unsplit_values(
    rules: Rules, shoe: Counts, ups: tuple[int, ...], hand: tuple[int, ...]
) -> dict[Play, Floats]:
    """Legal or not, per unit bet, given that the dealer has no natural."""
    draws = Draws(rules, shoe, ups, hand)
    returns = solve(draws)
    return {
        Play.HIT: returns.hit[0] / draws.chance[0] - 1,
        Play.STAND: returns.stand[0] / draws.chance[0] - 1,
        Play.DOUBLE: returns.double[0] / draws.chance[0] - 1,
        Play.SURRENDER: np.full(len(ups), SURRENDERED),
    }


def split_value(rules: Rules, shoe: Counts, ups: tuple[int, ...], pair: int) -> Floats:
    no_natural: Floats = Dealer(rules, shoe, ups).has_no_natural(1)[0]
    return Split(rules, shoe, ups, pair).best() / no_natural


def dealer_odds(rules: Rules, shoe: Counts, up: int) -> dict[int, float]:
    """The chance of standing on each total, given no natural. The rest is a bust."""
    dealer = Dealer(rules, shoe, (up,))
    no_natural = dealer.has_no_natural(1).item()
    return {
        total: dealer.stands_on(total, _NO_DRAWS).item() / no_natural for total in STANDING_TOTALS
    }


def next_card_odds(rules: Rules, shoe: Counts, up: int) -> dict[int, float]:
    """The chance of drawing each value, given no natural."""
    rows = {value: sets.set_of(value) for value in sets.VALUES}
    chance = Dealer(rules, shoe, (up,)).has_no_natural(max(rows.values()) + 1)[:, 0]
    return {value: float(chance[row] / chance[0]) for value, row in rows.items()}

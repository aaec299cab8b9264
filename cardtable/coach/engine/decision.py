"""The value of each play for one hand."""

from typing import NamedTuple

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach.engine import sets
from cardtable.coach.engine.dealer import STANDING_TOTALS, Dealer
from cardtable.coach.engine.hands import Draws, solve
from cardtable.coach.engine.sets import Floats
from cardtable.coach.engine.splits import Split

SURRENDERED = -0.5

_NO_DRAWS = np.zeros(1, dtype=np.intp)


def unsplit_values(
    rules: Rules, shoe: Composition, ups: tuple[int, ...], hand: tuple[int, ...]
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


def split_value(rules: Rules, shoe: Composition, ups: tuple[int, ...], pair: int) -> Floats:
    no_natural: Floats = Dealer(rules, shoe, ups).has_no_natural(1)[0]
    return Split(rules, shoe, ups, pair).best() / no_natural


class NextCards(NamedTuple):
    """Given no natural: the chance of each card for the player, and of each dealer's total."""

    player_draws: dict[int, float]
    dealer_stands_on: dict[int, float]

    @property
    def dealer_busts(self) -> float:
        return max(1 - sum(self.dealer_stands_on.values()), 0.0)


def next_cards(rules: Rules, shoe: Composition, up: int) -> NextCards:
    dealer = Dealer(rules, shoe, (up,))
    rows = {value: sets.set_of(value) for value in sets.VALUES}
    chance = dealer.has_no_natural(max(rows.values()) + 1)[:, 0].tolist()
    return NextCards(
        {value: chance[row] / chance[0] for value, row in rows.items()},
        {total: dealer.stands_on(total, _NO_DRAWS).item() / chance[0] for total in STANDING_TOTALS},
    )

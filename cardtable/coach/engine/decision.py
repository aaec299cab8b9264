"""The value of each play for one hand."""

from typing import NamedTuple

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import BLACKJACK
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach.engine import sets
from cardtable.coach.engine.dealer import STANDING_TOTALS, Dealer
from cardtable.coach.engine.hands import Draws, solve
from cardtable.coach.engine.sets import Flags, Floats
from cardtable.coach.engine.splits import Split

SURRENDERED = -0.5

_NO_DRAWS = np.zeros(1, dtype=np.intp)


def may_surrender(rules: Rules, ups: tuple[int, ...]) -> Flags:
    return np.array([rules.surrenders_against(up) for up in ups])


def unsplit_values(
    rules: Rules, shoe: Composition, ups: tuple[int, ...], hand: tuple[int, ...]
) -> dict[Play, Floats]:
    """Legal or not, per unit bet, given that any peek has found no natural."""
    draws = Draws(rules, shoe, ups, hand)
    returns = solve(draws)
    return {
        Play.HIT: returns.hit[0] / draws.chance[0] - 1,
        Play.STAND: returns.stand[0] / draws.chance[0] - 1,
        Play.DOUBLE: returns.double[0] / draws.chance[0] - 1,
        Play.SURRENDER: np.full(len(ups), SURRENDERED),
    }


def split_value(rules: Rules, shoe: Composition, ups: tuple[int, ...], pair: int) -> Floats:
    played: Floats = Dealer(rules, shoe, ups).lets_play(1)[0]
    return Split(rules, shoe, ups, pair).best() / played


class NextCards(NamedTuple):
    """After any peek: the chance of each card for the player, and of each dealer's total."""

    player_draws: dict[int, float]
    dealer_stands_on: dict[int, float]

    @property
    def dealer_busts(self) -> float:
        return max(1 - sum(self.dealer_stands_on.values()), 0.0)


def next_cards(rules: Rules, shoe: Composition, up: int) -> NextCards:
    dealer = Dealer(rules, shoe, (up,))
    rows = {value: sets.set_of(value) for value in sets.VALUES}
    played = dealer.lets_play(max(rows.values()) + 1)
    chance = played[:, 0].tolist()
    stands = {total: dealer.stands_on(total, _NO_DRAWS).item() for total in STANDING_TOTALS}
    stands[BLACKJACK] += dealer.draws_natural(played[:1]).item()
    return NextCards(
        {value: chance[row] / chance[0] for value, row in rows.items()},
        {total: joint / chance[0] for total, joint in stands.items()},
    )

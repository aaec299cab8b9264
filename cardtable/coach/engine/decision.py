"""The value of each play for one hand."""

from typing import NamedTuple

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import BLACKJACK
from cardtable.blackjack.rules import Rules
from cardtable.coach.engine import sets
from cardtable.coach.engine.dealer import STANDING_TOTALS, Dealer
from cardtable.coach.engine.hands import Draws, Returns, chances_of, solve
from cardtable.coach.engine.sets import Flags, Floats
from cardtable.coach.supply import Shoe
from cardtable.coach.verdicts import Chances

SURRENDERED = -0.5

_NO_DRAWS = np.zeros(1, dtype=np.intp)


def may_surrender(rules: Rules, ups: tuple[int, ...]) -> Flags:
    return np.array([rules.surrenders_against(up) for up in ups])


def values_of(draws: Draws, returns: Returns, row: int) -> dict[Play, Floats]:
    """Legal or not, per unit bet, for the hand that has drawn the set in `row`."""
    played = draws.chance[row]
    return {
        Play.HIT: returns.hit[row] / played - 1,
        Play.STAND: returns.stand[row] / played - 1,
        Play.DOUBLE: returns.double[row] / played - 1,
        Play.SURRENDER: np.full(len(played), SURRENDERED),
    }


class Unsplit:
    """A hand that stays one hand. Figures are given that any peek has found no natural."""

    def __init__(
        self, rules: Rules, shoe: Shoe, ups: tuple[int, ...], hand: tuple[int, ...]
    ) -> None:
        self._draws = Draws(rules, shoe, ups, hand)
        self._returns = solve(self._draws)

    def values(self) -> dict[Play, Floats]:
        return values_of(self._draws, self._returns, row=0)

    def chances(self) -> dict[Play, Chances]:
        """Legal or not. A hit is followed by the best hitting and standing."""
        drawn, hits = sets.SIZES[: self._draws.size, None], self._returns.hits
        one_card = (drawn == 1).astype(float)
        ended = {
            Play.HIT: sets.orders_from(one_card, hits) * ~hits,
            Play.STAND: (drawn == 0).astype(float),
            Play.DOUBLE: one_card,
        }
        return {play: chances_of(self._draws, self._returns, ended[play]) for play in ended}


class NextCards(NamedTuple):
    """After any peek: the chance of each card for the player, and of each dealer's total."""

    player_draws: dict[int, float]
    dealer_stands_on: dict[int, float]

    @property
    def dealer_busts(self) -> float:
        return max(1 - sum(self.dealer_stands_on.values()), 0.0)


def next_cards(rules: Rules, shoe: Shoe, up: int) -> NextCards:
    dealer = Dealer(rules, shoe, (up,))
    rows = {value: sets.set_of(value) for value in sets.VALUES}
    played = dealer.lets_play(max(rows.values()) + 1)
    chance = played[:, 0].tolist()
    joints = dealer.stands_on(_NO_DRAWS, dict.fromkeys(STANDING_TOTALS, 1))
    stands = {total: joint.item() for total, joint in joints.items()}
    stands[BLACKJACK] += dealer.draws_natural(played[:1]).item()
    return NextCards(
        {value: chance[row] / chance[0] for value, row in rows.items()},
        {total: joint / chance[0] for total, joint in stands.items()},
    )

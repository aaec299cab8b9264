"""What a hand can become, and what standing, hitting and doubling bring back at each step.

Every figure is multiplied by the chance of getting there, past any peek. A hit is
then a plain sum over the next card, and one division at the end makes the peek exact.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import BLACKJACK
from cardtable.blackjack.rules import Rules
from cardtable.coach.cards_left import CardsLeft
from cardtable.coach.engine import sets
from cardtable.coach.engine.dealer import STANDING_TOTALS, Dealer
from cardtable.coach.engine.sets import WITH_CARD, Flags, Floats
from cardtable.coach.verdicts import TIE, Chances

SURRENDERED = -0.5

_NO_DRAWS = np.zeros(1, dtype=np.intp)


class Draws:
    """A row for each set of cards that `held` can draw from `shoe`, and a column per up card."""

    def __init__(
        self, rules: Rules, shoe: CardsLeft, ups: tuple[int, ...], held: tuple[int, ...]
    ) -> None:
        self.totals = sets.totals_with(held)
        self.size = len(self.totals)
        self.dealer = Dealer(rules, shoe, ups)
        self.chance = self.dealer.lets_play(self.size)

    def beats(self, bolder: Floats, safer: Floats) -> Flags:
        """A tie goes to the safer play, and never to a rounding error."""
        return bolder > safer + TIE * self.chance

    def standing(self, wanted: Flags | bool = True) -> tuple[Floats, Floats]:
        """What a bet of 1 returns, stake included, and the chance of a push, in `wanted` rows."""
        possible = self.chance.any(axis=1) & wanted
        # From the lowest total up, so that the hands a dealer's total beats come first.
        rows = np.flatnonzero(possible)
        rows = rows[self.totals[rows].argsort(kind="stable")]
        bounds = self.totals[rows].searchsorted(range(BLACKJACK + 2)).tolist()
        lost, tied = np.zeros((2, len(rows), self.chance.shape[1]))
        needed = {total: bounds[total + 1] for total in STANDING_TOTALS}
        for total, chance in self.dealer.stands_on(rows, needed).items():
            beaten, level = bounds[total], bounds[total + 1]
            lost[:beaten] += chance[:beaten]
            tied[beaten:level] = chance[beaten:]
        returns, pushes = 2 * self.chance, np.zeros_like(self.chance)
        returns[rows] -= 2 * lost + tied
        if self.dealer.may_draw_natural:
            returns[rows] -= 2 * self.dealer.draws_natural(self.chance)[rows]
        pushes[rows] = tied
        return returns, pushes


@dataclass(frozen=True, slots=True)
class Returns:
    """Stake included, and less the second stake of a double: `net = return - chance`."""

    stand: Floats
    hit: Floats
    double: Floats
    pushes: Floats
    hits: Flags


def solve(draws: Draws, wanted: Flags | bool = True) -> Returns:
    """Best play, from the highest total down. `double` covers sets of up to two cards."""
    stand, pushes = draws.standing(wanted)
    may_hit = (draws.totals < BLACKJACK)[:, None]
    hit = np.zeros_like(stand)
    best = _padded(stand)
    for first, end in reversed(sets.levels(draws.size)):
        level = slice(first, end)
        hit[level] = best.take(WITH_CARD[:, level], axis=0).sum(axis=0) * may_hit[level]
        np.maximum(hit[level], stand[level], out=best[level])
    short = np.flatnonzero(sets.SIZES[: draws.size] <= 2)
    double = -draws.chance
    double[short] += 2 * _padded(stand).take(WITH_CARD[:, short], axis=0).sum(axis=0)
    return Returns(stand, hit, double, pushes, may_hit & draws.beats(hit, stand))


def endings(starts: Floats, hits: Flags, doubles: Flags) -> tuple[Floats, Floats]:
    """The orders in which play from `starts` ends on each set: for one bet, and doubled."""
    stood = sets.orders_from(starts * ~doubles, hits) * ~hits
    doubled = np.zeros((sets.NO_SET + 1, starts.shape[1]))
    rows = np.flatnonzero(doubles.any(axis=1))
    doubling = starts[rows] * doubles[rows]
    for next_sets in WITH_CARD[:, rows]:
        doubled[next_sets] += doubling
    return stood, doubled[: len(starts)]


def chances_of(draws: Draws, returns: Returns, ended: Floats) -> Chances:
    """Against the first up card, for play that ends on each set in `ended` orders."""
    returned, pushes = (
        float(ended[:, 0] @ figure[:, 0] / draws.chance[0, 0])
        for figure in (returns.stand, returns.pushes)
    )
    wins = (returned - pushes) / 2
    return Chances(*(min(max(0.0, chance), 1.0) for chance in (wins, 1 - wins - pushes)))


def mean_square(draws: Draws, returns: Returns, starts: Floats, doubles: Flags) -> Floats:
    """A hand wins or loses its whole bet unless it pushes."""
    stood, doubled = endings(starts, returns.hits, doubles)
    staked = starts * np.where(doubles, 4, 1) * draws.chance
    squares: Floats = (staked - (stood + 4 * doubled) * returns.pushes).sum(axis=0)
    return squares


def _padded(rows: Floats) -> Floats:
    """With a zero for every set that busts."""
    padded = np.zeros((sets.NO_SET + 1, rows.shape[1]))
    padded[: len(rows)] = rows
    return padded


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
        self, rules: Rules, shoe: CardsLeft, ups: tuple[int, ...], hand: tuple[int, ...]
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


def next_cards(rules: Rules, shoe: CardsLeft, up: int) -> NextCards:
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

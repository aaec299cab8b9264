"""Luck against skill: how much of a result was the table, the player, and the cards."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition
from cardtable.coach import edge
from cardtable.coach.cards_left import full_shoe
from cardtable.coach.count import signed_count
from cardtable.coach.verdicts import Effects, Odds
from cardtable.common.money import Cents
from cardtable.counting.ramp import SPOT_CORRELATION
from cardtable.store.grades import Stakes

_RAREST = 1_000_000
# With side bets that bring more than this share of the hands' variance, the normal curve misleads.
_LONG_ODDS_SHARE = 0.25


class TableOdds(NamedTuple):
    """All that luck needs to know of a table."""

    first_round: Odds
    effects: Effects


@dataclass(frozen=True, slots=True)
class Account:
    """`net = expected - mistakes + luck`, to the cent. `deviations` is the luck, in sigmas.

    Of what was expected, `betting` came of varying the bet, `plays` of bettering the chart,
    `side_bets` of making side bets, and the rest of the table.
    """

    net_cents: Cents
    expected_cents: Cents
    mistakes_cents: Cents
    luck_cents: Cents
    deviations: float
    betting_cents: Cents = 0
    plays_cents: Cents = 0
    side_bets_cents: Cents = 0
    has_long_odds: bool = False

    @property
    def table_cents(self) -> Cents:
        return self.expected_cents - self.betting_cents - self.plays_cents - self.side_bets_cents

    @property
    def words(self) -> str:
        return luck_words(self.deviations, self.has_long_odds)

    @property
    def deviation_words(self) -> str:
        return f"{signed_count(self.deviations, 1)} standard deviations"

    def parts(self, table: str, betting: str, plays: str, mistakes: str) -> dict[str, Cents]:
        """What adds up to the net, under these names. Many never vary the bet or the chart."""
        return {
            table: self.table_cents,
            **({betting: self.betting_cents} if self.betting_cents else {}),
            **({plays: self.plays_cents} if self.plays_cents else {}),
            **({"Side bets": self.side_bets_cents} if self.side_bets_cents else {}),
            mistakes: -self.mistakes_cents,
            "Luck": self.luck_cents,
        }


def table_odds(rules: Rules) -> TableOdds:
    """About a second's work."""
    return TableOdds(edge.odds(rules), edge.effects_of(rules))


def shoe_lack(rules: Rules, shoe: Composition) -> tuple[float, ...]:
    """How many cards of each value a full shoe would have to lose to be as rich as this one."""
    size, left = rules.shoe_size, sum(shoe)
    pairs = zip(full_shoe(rules), shoe, strict=True)
    return tuple((full / size - held / left) * (size - 1) for full, held in pairs)


def shoe_gain(effects: Effects, lack: Sequence[float]) -> float:
    """How much better than a full shoe one with this lack is for the player, per unit bet."""
    return sum(effect * cards for effect, cards in zip(effects, lack, strict=True))


def bet_products(bets: Sequence[Cents]) -> int:
    """The products of each two of a round's bets, summed."""
    return sum(one * other for one, other in combinations(bets, 2))


def joint_square(squares: float, products: float) -> float:
    """What multiplies one spot's variance, from the bets' squares and each two's product."""
    return squares + 2 * SPOT_CORRELATION * products


def account(
    tables: Iterable[Stakes], odds: Mapping[Rules, TableOdds], net: Cents, cost: float
) -> Account:
    """From one `Stakes` for each table, what was won at them all, and what the mistakes cost."""
    shoes = betting = side_bets = side_variance = variance = 0.0
    # The standard's plays are expected, and each mistake is then charged against them.
    plays, mistakes = cost, round(cost)
    for each in tables:
        first_round, effects = odds[each.rules]
        gained = shoe_gain(effects, each.staked_shoes)
        # The cut card's cost is in the gains already: it is the poorer shoes that are dealt from.
        shoes += gained - (first_round.edge + edge.chart_cost(each.rules)) * each.wagered
        # Against the same money in equal bets on the same shoes.
        betting += gained - shoe_gain(effects, each.shoes) * each.wagered / each.rounds
        plays += each.play_gain
        side_bets -= each.side_cost
        side_variance += each.side_variance
        variance += first_round.variance * joint_square(each.squared, each.products)
    expected = round(shoes) + round(plays) + round(side_bets)
    luck = net - expected + mistakes
    return Account(
        net_cents=net,
        expected_cents=expected,
        mistakes_cents=mistakes,
        luck_cents=luck,
        deviations=luck / math.sqrt(variance + side_variance) if variance else 0.0,
        betting_cents=round(betting),
        plays_cents=round(plays),
        side_bets_cents=round(side_bets),
        has_long_odds=side_variance > _LONG_ODDS_SHARE * variance,
    )


def luck_words(deviations: float, has_long_odds: bool = False) -> str:
    """In plain words, such as `unlucky: about 1 player in 15 does this badly`."""
    size = abs(deviations)
    if size < 1:
        return "ordinary luck, neither good nor bad enough to remark on"
    degree = "" if size < 2 else "very " if size < 3 else "extremely "
    kind, result = ("lucky", "well") if deviations > 0 else ("unlucky", "badly")
    if has_long_odds:
        # One win at 25 to 1 is far off the normal curve, and not at all rare.
        return f"{kind}, though side bets make it hard to say how {kind}"
    return f"{degree}{kind}: {_how_many(size)} does this {result}"


def _how_many(size: float) -> str:
    """By the normal curve, to two figures."""
    tail = math.erfc(size / math.sqrt(2)) / 2
    if tail < 1 / _RAREST:
        return "not 1 player in a million"
    return f"about 1 player in {round(float(f'{1 / tail:.2g}')):,}"

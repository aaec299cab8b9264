"""Whether a bet keeps to a ramp, allowing for all that a person at a real table must."""

import math

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import FIRST_BET, TableView
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.luck import SPOT_CORRELATION
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents, dollars
from cardtable.counting.ramp import Ramp

_RED_CHIP, _WHITE_CHIP = 5_00, 1_00


@frozen
class OffRamp:
    """A bet that the ramp would not have made. `wanted` is its bet for one spot."""

    stakes: tuple[Cents, ...]
    true_count: int
    wanted: Cents

    @property
    def wordings(self) -> tuple[str, ...]:
        """Longest first. None gives the running count or the cards left, which a quiz may ask."""
        count, spots = signed_count(self.true_count), len(self.stakes)
        bet = "+".join(map(dollars, self.stakes))
        if not self.wanted:
            advice, short = "sits out, so bet the least", "sit out"
        else:
            advice, short = f"bets {dollars(self.wanted)}", dollars(self.wanted)
            if spots > 1:
                advice += f", or {dollars(_on_each(self.wanted, spots))} a spot"
        return (
            f"You bet {bet} at a true count of {count}: your ramp {advice}",
            f"At true count {count} your ramp {advice}",
            f"Ramp at true count {count}: {short}",
        )


def judge_bet(view: TableView, stakes: tuple[Cents, ...], ramp: Ramp) -> OffRamp | None:
    """`view` is from before the deal. None if the bet is on the ramp."""
    count = count_of(view)
    judged = [count.true, *count.estimates]
    counts = range(math.floor(min(judged)), math.floor(max(judged)) + 1)
    if any(_is_fair(stakes, ramp.bet_at(each), ramp, view) for each in counts):
        return None
    return OffRamp(stakes, math.floor(count.true), ramp.bet_at(count.true))


def _is_fair(stakes: tuple[Cents, ...], wanted: Cents, ramp: Ramp, view: TableView) -> bool:
    """From the ramp's bet shared among the spots, up to as much risk as it has on one."""
    rules, spots = view.rules, len(stakes)
    least = min(wanted, spots * (rules.max_bet or wanted))
    if 2 * least > view.bankroll:
        # A short bankroll may keep back enough to double.
        least = view.bankroll // 2 // _WHITE_CHIP * _WHITE_CHIP
    each = _on_each(wanted or _waiting_bet(ramp, rules), spots)
    return least <= sum(stakes) <= spots * max(each, rules.least_bet)


def _on_each(bet: Cents, spots: int) -> Cents:
    """As risky for what it wins as `bet` on one spot, rounded up to a chip."""
    share = bet / (1 + (spots - 1) * SPOT_CORRELATION)
    chip = _RED_CHIP if share > _RED_CHIP else _WHITE_CHIP
    return min(bet, math.ceil(share / chip) * chip) if spots > 1 else bet


def _waiting_bet(ramp: Ramp, rules: Rules) -> Cents:
    """The table deals only to a bet, so a small one stands for sitting out."""
    return rules.min_bet or min(FIRST_BET, ramp.spread.low)

"""What a finished hand nets, for each way that the dealer's hand can end.

A round adds up the payoffs of its hands and its insurance, and the dealer's ending picks one sum.
So nothing need be remembered of a split hand once it has been played.
"""

from operator import add

from cardtable.blackjack.hand import ACE, BLACKJACK, DEALER_STANDS, TEN, Hand, Outcome
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import insurance_returned, outcome_of, returned_for
from cardtable.counting.results import UNIT
from cardtable.counting.simulator.decisions import cards_of

BUST, NATURAL = BLACKJACK + 1, BLACKJACK + 2
ENDINGS = range(DEALER_STANDS, NATURAL + 1)
"""The dealer's total, or one of the two after 21."""

Payoff = tuple[int, ...]
"""Tenths of the opening bet, for each of `ENDINGS`."""

NOTHING: Payoff = (0,) * len(ENDINGS)
INSURED: Payoff = tuple(
    insurance_returned(UNIT // 2, ending == NATURAL) - UNIT // 2 for ending in ENDINGS
)


def together(first: Payoff, second: Payoff) -> Payoff:
    return tuple(map(add, first, second))


def three_cards(total: int, soft: bool = False) -> tuple[int, ...]:
    """Some hand of this total that is past its first decision."""
    if soft:
        return ACE, ACE, total - 12
    return (2, 2, total - 4) if total <= 14 else (TEN, 2, total - 12)


def of_surrender(rules: Rules) -> Payoff:
    return (returned_for(Outcome.SURRENDER, UNIT, rules) - UNIT,) * len(ENDINGS)


def of_natural(rules: Rules) -> Payoff:
    return _against_each(Hand(cards_of((ACE, TEN)), UNIT), rules)


def of_total(rules: Rules, total: int, doubled: bool) -> Payoff:
    bet = 2 * UNIT if doubled else UNIT
    if total > BLACKJACK:
        return (-bet,) * len(ENDINGS)
    # Every total under the dealer's lowest fares alike.
    return _against_each(Hand(cards_of(three_cards(max(total, DEALER_STANDS - 1))), bet), rules)


def _against_each(hand: Hand, rules: Rules) -> Payoff:
    dealers = ((ACE, TEN) if ending == NATURAL else three_cards(ending) for ending in ENDINGS)
    outcomes = (outcome_of(hand, cards_of(dealer), rules) for dealer in dealers)
    return tuple(returned_for(outcome, hand.bet, rules) - hand.bet for outcome in outcomes)

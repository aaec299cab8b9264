"""Who won, and what is paid. Every fraction of a cent is rounded down."""

from cardtable.blackjack.events import Result, RoundSettled
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.common.money import Cents
from cardtable.deck import Cards

INSURANCE_ODDS = 2


def outcome_of(hand: Hand, dealer: Cards, rules: Rules) -> Outcome:
    """For a hand still live when the dealer is done."""
    if rules.is_dealer_natural(dealer):
        return Outcome.PUSH if hand.is_natural else Outcome.LOSE
    if hand.is_natural:
        return Outcome.BLACKJACK
    dealer_total = score_of(dealer).total
    if dealer_total > BLACKJACK or hand.total > dealer_total:
        return Outcome.WIN
    return Outcome.PUSH if hand.total == dealer_total else Outcome.LOSE


def returned_for(outcome: Outcome, bet: Cents, rules: Rules) -> Cents:
    """What goes back to the bankroll, stake included."""
    match outcome:
        case Outcome.BLACKJACK:
            return bet + int(bet * rules.payout.ratio)
        case Outcome.WIN:
            return 2 * bet
        case Outcome.PUSH:
            return bet
        case Outcome.SURRENDER:
            return bet // 2
        case Outcome.LOSE | Outcome.BUST:
            return 0


def insurance_returned(stake: Cents, dealer_natural: bool) -> Cents:
    return stake + INSURANCE_ODDS * stake if dealer_natural else 0


def round_settled(view: TableView) -> RoundSettled:
    """The sum of a round whose hands, insurance and side bets are all paid."""
    net = sum(spot.net for spot in view.your_spots) + view.side_net
    if net > 0:
        natural = any(hand.outcome is Outcome.BLACKJACK for hand in view.hands)
        return RoundSettled(net, Result.BLACKJACK if natural else Result.WIN)
    return RoundSettled(net, Result.LOSS if net else Result.PUSH)

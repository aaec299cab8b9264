"""How a hand stands or came out, in a beginner's words, read from the table as it is."""

from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of, value_of
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import net_words, up_card_words
from cardtable.common.money import dollars
from cardtable.training.learn.speech import Saying

_FATES = {Outcome.WIN: "wins", Outcome.PUSH: "ties", Outcome.LOSE: "loses", Outcome.BUST: "is bust"}


def hand_in_play(view: TableView) -> Saying:
    hand, up = view.active_hand, up_card_words(value_of(view.dealer_shown[0]))
    assert hand
    assert view.turn
    total = f"{'soft ' * hand.soft}{hand.total}"
    has = f"Hand {view.turn.hand + 1} has" if len(view.hands) > 1 else "Now you have"
    return Saying(f"{has} {total} against {up}.", f"{has} {total}.")


def result_of(view: TableView) -> Saying:
    """Of a round that is over."""
    assert view.net is not None
    dealer, net = score_of(view.dealer_shown).total, f"*{net_words(view.net)}"
    if len(view.hands) > 1:
        *earlier, last = (f"{hand.total} {_FATES[_outcome(hand)]}" for hand in view.hands)
        fates = f"{', '.join(earlier)} and your {last}"
        ended = f"busts with {dealer}" if dealer > BLACKJACK else f"has {dealer}"
        return Saying(f"The dealer {ended}. Your {fates}. {net} in all.*", f"{net} in all.*")
    (hand,) = view.hands
    cause = _cause(hand, dealer)
    if view.insurance:
        return Saying(f"{cause.words} {net}, counting the insurance.*", f"{net} in all.*")
    if hand.outcome is Outcome.PUSH:
        return Saying(f"{cause.words} *You keep your bet.*", f"{cause.short} *You keep your bet.*")
    return Saying(f"{cause.words} {net}.*", f"{cause.short} {net}.*".lstrip())


def insurance_result(view: TableView) -> Saying:
    """Of insurance that was taken, in a round that goes on."""
    return Saying(f"No blackjack, so the {dollars(view.insurance)} is lost.")


def _outcome(hand: Hand) -> Outcome:
    assert hand.outcome
    return hand.outcome


def _cause(hand: Hand, dealer: int) -> Saying:
    match _outcome(hand):
        case Outcome.BLACKJACK:
            return Saying(
                "An ace and a card worth 10, as your first two cards, are a *blackjack*.",
                "An ace with a 10-value card is a *blackjack*.",
            )
        case Outcome.SURRENDER:
            return Saying("To *surrender* is to give up, for half your bet back.", "You gave up.")
        case Outcome.BUST:
            return Saying(f"{hand.total} is over 21: a bust, which loses at once.", "Bust.")
        case Outcome.PUSH:
            tie = f"You and the dealer both have {dealer}. A tie is called a *push*."
            return Saying(tie, "A tie, or *push*.")
        case Outcome.WIN if dealer > BLACKJACK:
            return Saying(f"The dealer busts with {dealer}.", "Dealer busts.")
        case Outcome.WIN:
            return Saying(f"Your {hand.total} beats the dealer's {dealer}.")
        case _:
            return Saying(f"The dealer's {dealer} beats your {hand.total}.")

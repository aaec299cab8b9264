"""Events as plain text. A paragraph is a string; nothing here prints."""

from collections.abc import Iterable, Iterator

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import (
    dealer_codes,
    insurance_words,
    net_words,
    outcome_words,
    rules_words,
    table_name,
)
from cardtable.cards.notation import codes_of
from cardtable.common.money import dollars

_GAP = "  "


def paragraphs(view: TableView, events: Iterable[ev.Event]) -> Iterator[str]:
    for event in events:
        view = advance(view, event)
        if _shows_a_card(event, view):
            yield board(view)
        elif words := _words(event, view):
            yield words


def board(view: TableView) -> str:
    score = view.dealer_score
    dealer = f"Dealer (Score: {score.total if score else '?'})\n{_GAP.join(dealer_codes(view))}"
    hands = (
        f"Player{_which(view, index)} (Score: {hand.total})\n{_GAP.join(codes_of(hand.cards))}"
        for index, hand in enumerate(view.hands)
    )
    return "\n\n".join((dealer, *hands))


def table_words(rules: Rules) -> str:
    return f"The {table_name(rules)} table: {', '.join(rules_words(rules))}."


def _shows_a_card(event: ev.Event, view: TableView) -> bool:
    """The four cards of the deal are shown together."""
    is_card = isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt | ev.HoleShown)
    return is_card and len(view.dealer) > 1


def _which(view: TableView, index: int) -> str:
    return f", hand {index + 1} of {len(view.hands)}" if len(view.hands) > 1 else ""


def _words(event: ev.Event, view: TableView) -> str | None:  # noqa: C901 - one flat case per event
    match event:
        case ev.Peeked(natural):
            return f"The dealer peeks: {'blackjack' if natural else 'no blackjack'}."
        case ev.Decided(Play.DOUBLE, index):
            return f"You double to {dollars(view.hands[index].bet)}."
        case ev.Decided(Play.SPLIT, _, stake):
            return f"You split, for {dollars(stake)} more."
        case ev.Decided(Play.YES) | ev.InsuranceSettled():
            return f"{insurance_words(view)}."
        case ev.HandSettled(index) if len(view.hands) > 1:
            return f"Hand {index + 1}: {outcome_words(view.hands[index])}"
        case ev.RoundSettled(net):
            cause = f"{_cause(view.hands[0], view)} " if len(view.hands) == 1 else ""
            return f"{cause}{net_words(net)}."
        case ev.Shuffled():
            return "The dealer shuffles."
        case ev.DiscardsShuffled():
            return "The shoe is empty. The dealer shuffles the discards and deals on."
        case ev.BankrollSet(cents):
            return f"Your bankroll is now {dollars(cents)}."
        case ev.RulesSet(rules):
            return table_words(rules)
        case _:
            return None


def _cause(hand: Hand, view: TableView) -> str:
    dealer = score_of(view.dealer_shown).total
    match hand.outcome:
        case Outcome.BLACKJACK:
            return "Blackjack!"
        case Outcome.BUST:
            return f"Bust with {hand.total}."
        case Outcome.SURRENDER:
            return "You surrender."
        case Outcome.PUSH:
            return f"Push at {hand.total}."
        case _ if dealer > BLACKJACK:
            return f"The dealer busts with {dealer}."
        case _ if view.rules.is_dealer_natural(view.dealer_shown):
            return "The dealer has blackjack."
        case _:
            return f"Your {hand.total} against the dealer's {dealer}."

"""Events as plain text. A paragraph is a string; nothing here prints."""

from collections.abc import Iterable, Iterator

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import seated_before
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
from cardtable.common.text import plural
from cardtable.line import commentary
from cardtable.line.spelling import CODES, Spelling

_GAP = "  "


def paragraphs(view: TableView, events: Iterable[ev.Event], spelling: Spelling) -> Iterator[str]:
    """A lone spot is shown whole after every card. A fuller table, or words, get a commentary."""
    remarks: list[commentary.Remark] = []
    for event in events:
        view = advance(view, event)
        words = _table_news(event, view)
        if not words and _is_drawn(view, spelling):
            words = (
                board(view, spelling)
                if _shows_a_card(event, view)
                else _lone_spot_news(event, view)
            )
        elif remark := commentary.remark_on(event, view, spelling):
            remarks.append(remark)
        if words:
            if remarks:
                yield commentary.paragraph(remarks)
                remarks = []
            yield words
    if remarks:
        yield commentary.paragraph(remarks)


def board(view: TableView, spelling: Spelling) -> str:
    if not _is_drawn(view, spelling):
        return commentary.seats(view, spelling)
    score = view.dealer_score
    dealer = f"Dealer (Score: {score.total if score else '?'})\n{_GAP.join(dealer_codes(view))}"
    hands = (
        f"Player{_which(view, index)} (Score: {hand.total})\n{_GAP.join(codes_of(hand.cards))}"
        for index, hand in enumerate(view.hands)
    )
    return "\n\n".join((dealer, *hands))


def table_words(rules: Rules) -> str:
    return f"The {table_name(rules)} table: {', '.join(rules_words(rules))}."


def others_words(count: int) -> str:
    if not count:
        return "You have the table to yourself."
    before = seated_before(count)
    after = f" and {count - before} after" if count > before else ""
    return f"The table has {plural(count, 'other player')}: {before} before you{after}."


def _is_drawn(view: TableView, spelling: Spelling) -> bool:
    """A listener would have to sit through the whole table again after every card."""
    return len(view.spots) == 1 and spelling is CODES


def _shows_a_card(event: ev.Event, view: TableView) -> bool:
    """The cards of the deal are shown together."""
    if isinstance(event, ev.PlayerDealt) and not view.rules.has_hole_card:
        return bool(view.dealer)
    is_card = isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt | ev.HoleShown)
    return is_card and len(view.dealer) > 1


def _which(view: TableView, index: int) -> str:
    return f", hand {index + 1} of {len(view.hands)}" if len(view.hands) > 1 else ""


def _lone_spot_news(event: ev.Event, view: TableView) -> str | None:
    match event:
        case ev.Decided(Play.DOUBLE, index):
            return f"You double to {dollars(view.hands[index].bet)}."
        case ev.Decided(Play.SPLIT, _, stake):
            return f"You split, for {dollars(stake)} more."
        case ev.Decided(Play.YES) | ev.InsuranceSettled():
            return f"{insurance_words(view.spots)}."
        case ev.HandSettled(index) if len(view.hands) > 1:
            return f"Hand {index + 1}: {outcome_words(view.hands[index])}"
        case _:
            return None


def _table_news(event: ev.Event, view: TableView) -> str | None:
    match event:
        case ev.Peeked(natural):
            return f"The dealer peeks: {'blackjack' if natural else 'no blackjack'}."
        case ev.RoundSettled(net):
            cause = f"{_cause(view.hands[0], view)} " if commentary.is_lone_hand(view) else ""
            return f"{cause}{net_words(net)}."
        case ev.Shuffled():
            return "The dealer shuffles."
        case ev.DiscardsShuffled():
            return "The shoe is empty. The dealer shuffles the discards and deals on."
        case ev.BankrollSet(cents):
            return f"Your bankroll is now {dollars(cents)}."
        case ev.RulesSet(rules):
            return table_words(rules)
        case ev.OthersSeated(count):
            return others_words(count)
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

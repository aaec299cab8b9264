"""Tells a round in plain text, as paragraphs. Nothing here prints.

A lone spot is drawn whole after every card. A fuller table, or cards in words, get a commentary.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, Spot, score_of, seated_before
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import (
    Side,
    pays_words,
    price_words,
    settled_words,
    side_edges,
    staked,
)
from cardtable.blackjack.view import FACE_DOWN, FaceDown, TableView
from cardtable.blackjack.words import (
    WATCHED,
    dealer_codes,
    held_words,
    insurance_words,
    net_words,
    outcome_words,
    rules_words,
    table_name,
)
from cardtable.cards.notation import FACE_DOWN_CODE, code_of, codes_of, name_of
from cardtable.common.money import Cents, dollars, wins_or_loses
from cardtable.common.text import plural
from cardtable.deck import Card

_DEALER = "The dealer"
_GAP = "  "


class Spelling(NamedTuple):
    """How cards are written. `between` parts those of a hand within a sentence."""

    card: Callable[[Card], str]
    face_down: str
    between: str

    def cards(self, cards: Iterable[Card | FaceDown]) -> str:
        spelled = (self.face_down if card is FACE_DOWN else self.card(card) for card in cards)
        return self.between.join(spelled)


CODES = Spelling(code_of, FACE_DOWN_CODE, " ")
WORDS = Spelling(name_of, "a card face down", ", ")


def paragraphs(view: TableView, events: Iterable[ev.Event], spelling: Spelling) -> Iterator[str]:
    """What happened, from this view on."""
    remarks: list[_Remark] = []
    for event in events:
        view = advance(view, event)
        news = _table_news(event, view) or _side_news(event, view, spelling)
        if _is_drawn(view, spelling):
            news = news or _drawn_news(event, view)
        elif remark := _remark_on(event, view, spelling):
            remarks.append(remark)
        if news:
            yield from _commentary(remarks)
            remarks = []
            yield news
    yield from _commentary(remarks)


def board(view: TableView, spelling: Spelling) -> str:
    """Every card on the table."""
    return _drawn(view) if _is_drawn(view, spelling) else _seats(view, spelling)


def table_words(rules: Rules) -> str:
    return f"The {table_name(rules)} table: {', '.join(rules_words(rules))}."


def others_words(count: int) -> str:
    if not count:
        return "You have the table to yourself."
    before = seated_before(count)
    after = f" and {count - before} after" if count > before else ""
    return f"The table has {plural(count, 'other player')}: {before} before you{after}."


def net_sentence(net: Cents, view: TableView) -> str:
    return f"{net_words(net)}, with side bets." if view.side_bets else f"{net_words(net)}."


def side_stakes_words(view: TableView, edges: dict[Side, float]) -> str:
    """Each side bet that stands, at these prices."""
    return "\n".join(
        f"{dollars(cents)} on {name} {price_words(cents, edges[name])} on average."
        for name, cents in staked(view.side_stakes).items()
    )


def _is_drawn(view: TableView, spelling: Spelling) -> bool:
    """Whether the table is drawn whole. In words, a listener would tire of it after each card."""
    return len(view.spots) == 1 and not view.is_watched and spelling is CODES


def _is_lone_hand(view: TableView) -> bool:
    """Whether the table has one hand, whose turn and result need no sentence of their own."""
    return len(view.spots) == len(view.hands) == 1


def _table_news(event: ev.Event, view: TableView) -> str | None:
    """What concerns the whole table, which is told alike either way."""
    match event:
        case ev.Peeked(natural):
            return f"The dealer peeks: {'blackjack' if natural else 'no blackjack'}."
        case ev.RoundSettled(net):
            cause = f"{_cause(view.hands[0], view)} " if _is_lone_hand(view) else ""
            return cause + net_sentence(net, view)
        case ev.RoundWatched():
            return f"{WATCHED}."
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


def _side_news(event: ev.Event, view: TableView, spelling: Spelling) -> str | None:
    match event:
        case ev.SideBetsSet(stakes):
            pays = (f"{name.label} pays, to 1: {pays_words(name)}." for name in staked(stakes))
            prices = side_stakes_words(view, side_edges(view.rules.decks))
            return "\n".join((*pays, prices)) or "You have no side bets."
        case ev.SideBetSettled(index, _, cards, returned):
            shown = f": {spelling.cards(cards)}" * bool(returned)
            return f"{settled_words(view.side_bets[index], len(view.bets))}{shown}."
        case _:
            return None


def _cause(hand: Hand, view: TableView) -> str:
    dealer = score_of(view.dealer_shown).total
    match hand.outcome:
        case Outcome.BLACKJACK:
            return "Blackjack!"
        case _ if hand.took_even_money:
            return "Even money."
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


# A lone spot, drawn whole


def _drawn(view: TableView) -> str:
    score = view.dealer_score
    dealer = f"Dealer (Score: {score.total if score else '?'})\n{_GAP.join(dealer_codes(view))}"
    hands = (
        f"Player{_which(view, index)} (Score: {hand.total})\n{_GAP.join(codes_of(hand.cards))}"
        for index, hand in enumerate(view.hands)
    )
    return "\n\n".join((dealer, *hands))


def _which(view: TableView, index: int) -> str:
    return f", hand {index + 1} of {len(view.hands)}" if len(view.hands) > 1 else ""


def _drawn_news(event: ev.Event, view: TableView) -> str | None:
    if _shows_a_card(event, view):
        return _drawn(view)
    match event:
        case ev.Decided(Play.DOUBLE, index):
            return f"You double to {dollars(view.hands[index].bet)}."
        case ev.Decided(Play.SPLIT, _, stake):
            return f"You split, for {dollars(stake)} more."
        case ev.Decided(Play.YES, _, 0):
            return "You take even money."
        case ev.Decided(Play.YES) | ev.InsuranceSettled():
            return f"{insurance_words(view.spots)}."
        case ev.HandSettled(index) if len(view.hands) > 1:
            return f"Hand {index + 1}: {outcome_words(view.hands[index])}"
        case _:
            return None


def _shows_a_card(event: ev.Event, view: TableView) -> bool:
    """Whether to draw the table again. The cards of the deal are shown together."""
    if isinstance(event, ev.PlayerDealt) and not view.rules.has_hole_card:
        return bool(view.dealer)
    is_card = isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleDealt | ev.HoleShown)
    return is_card and len(view.dealer) > 1


# The commentary


class _Remark(NamedTuple):
    """Something that a hand did. With no subject, `words` is whole lines."""

    subject: str
    words: str


def _commentary(remarks: Iterable[_Remark]) -> Iterator[str]:
    """One paragraph, if there are any remarks. A run about one subject makes one sentence."""
    lines = []
    for subject, run in groupby(remarks, key=lambda remark: remark.subject):
        words = [remark.words for remark in run]
        lines += [f"{subject} {', '.join(words)}."] if subject else words
    if lines:
        yield "\n".join(lines)


def _remark_on(  # noqa: C901 - a case per event
    event: ev.Event, view: TableView, spelling: Spelling
) -> _Remark | None:
    """What the commentary says of an event, if anything. `view` is the one that it led to."""
    match event:
        case ev.PlayerDealt() | ev.DealerDealt() | ev.HoleDealt() if _is_of_the_deal(event, view):
            return _Remark("", _seats(view, spelling)) if _ends_the_deal(event, view) else None
        case ev.PlayerDealt(index, card, at):
            total = view.spots[at].hands[index].total
            return _Remark(_name(view, at, index), f"draws {spelling.card(card)} for {total}")
        case ev.DealerDealt() | ev.HoleShown():
            verb = "turns over" if isinstance(event, ev.HoleShown) else "draws"
            return _Remark(_DEALER, f"{verb} {spelling.card(event.card)} {_dealer_total(view)}")
        case ev.TurnGiven(index, at) if view.spots[at].is_yours:
            return _your_turn(view, at, index, spelling)
        case ev.InsuranceOffered(at):
            return _your_turn(view, at, 0, spelling)
        case ev.Decided(Play.SPLIT, _, stake, at):
            return _Remark(_name(view, at), f"splits, for {dollars(stake)} more")
        case ev.Decided(Play.DOUBLE, index, _, at):
            bet = view.spots[at].hands[index].bet
            return _Remark(_name(view, at, index), f"doubles to {dollars(bet)}")
        case ev.Decided(Play.YES, _, 0, at):
            return _Remark(_name(view, at), "takes even money")
        case ev.Decided(Play.YES, _, stake, at):
            return _Remark(_name(view, at), f"is insured for {dollars(stake)}")
        case ev.OtherPlayed(Play.STAND, index, at):
            hand = view.spots[at].hands[index]
            has_drawn = len(hand.cards) > 2 or hand.from_split
            words = "stands" if has_drawn else f"stands on {hand.total}"
            return _Remark(_name(view, at, index), words)
        case ev.OtherPlayed(Play.DOUBLE, index, at):
            return _Remark(_name(view, at, index), "doubles")
        case ev.OtherPlayed(Play.SPLIT, _, at):
            return _Remark(_name(view, at), "splits")
        case ev.InsuranceSettled(returned, at):
            net = returned - view.spots[at].insurance
            return _Remark(_name(view, at), f"{wins_or_loses(net)} on insurance")
        case ev.HandSettled(index, spot=at) if not _is_lone_hand(view):
            ending = _ending(view.spots[at], view.spots[at].hands[index])
            return _Remark(_name(view, at, index), ending) if ending else None
        case _:
            return None


def _seats(view: TableView, spelling: Spelling) -> str:
    """Every hand in the order of play, a line each, and then the dealer's."""
    lines = (
        f"{_name(view, at, index)}: {_held(hand, spelling)}"
        for at, spot in enumerate(view.spots)
        for index, hand in enumerate(spot.hands)
    )
    total = f", {view.dealer_score.total}" if view.dealer_score else ""
    return "\n".join((*lines, f"Dealer: {spelling.cards(view.dealer)}{total}"))


def _is_of_the_deal(event: ev.Event, view: TableView) -> bool:
    if isinstance(event, ev.PlayerDealt):
        hand = view.spots[event.spot].hands[event.hand]
        return len(hand.cards) <= 2 and not hand.from_split
    return isinstance(event, ev.HoleDealt) or len(view.dealer) == 1


def _ends_the_deal(event: ev.Event, view: TableView) -> bool:
    if view.rules.has_hole_card:
        return isinstance(event, ev.HoleDealt)
    return len(view.spots[-1].hands[0].cards) == 2


def _name(view: TableView, at: int, index: int | None = None) -> str:
    """What a spot is called, or one of its hands where it has several."""
    spot = view.spots[at]
    number = spot.hands[0].spot + 1
    which = f" {index + 1}" if index is not None and len(spot.hands) > 1 else ""
    if spot.is_yours and len(view.your_spots) == 1:
        return f"Your hand{which}"
    name = f"Your spot {number}" if spot.is_yours else f"Seat {number}"
    return f"{name}, hand{which}" if which else name


def _held(hand: Hand, spelling: Spelling) -> str:
    return f"{spelling.cards(hand.cards)}, {held_words(hand)}"


def _your_turn(view: TableView, at: int, index: int, spelling: Spelling) -> _Remark | None:
    """Said as a hand comes up, and not again after each hit."""
    hand = view.spots[at].hands[index]
    if len(hand.cards) > 2 or _is_lone_hand(view):
        return None
    name, up = _name(view, at, index), spelling.card(view.dealer_shown[0])
    return _Remark("", f"{name} is next: {_held(hand, spelling)}, against {up}.")


def _dealer_total(view: TableView) -> str:
    if view.rules.is_dealer_natural(view.dealer_shown):
        return "for blackjack"
    total = score_of(view.dealer_shown).total
    return f"and busts with {total}" if total > BLACKJACK else f"for {total}"


def _ending(spot: Spot, hand: Hand) -> str | None:
    """How a hand ended. Whether another player beat the dealer is left unsaid."""
    holding = "blackjack" if hand.is_natural else hand.total
    match hand.outcome:
        case Outcome.BUST | Outcome.SURRENDER:
            verb = "busts" if hand.outcome is Outcome.BUST else "surrenders"
            return f"{verb} and {wins_or_loses(hand.net)}" if spot.is_yours else verb
        case _ if not spot.is_yours:
            return None
        case Outcome.PUSH:
            return f"pushes with {holding}"
        case _:
            return f"{wins_or_loses(hand.net)} with {holding}"

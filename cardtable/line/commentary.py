"""A round of several seats, told briefly enough to follow by ear: a sentence for each turn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import BLACKJACK, Hand, Outcome, score_of
from cardtable.blackjack.spot import Spot
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import held_words
from cardtable.common.money import dollars
from cardtable.line.spelling import Spelling

_DEALER = "The dealer"


class Remark(NamedTuple):
    """Something that a hand did. With no subject, `words` is whole lines."""

    subject: str
    words: str


def seats(view: TableView, spelling: Spelling) -> str:
    """Every hand in the order of play, a line each, and then the dealer's."""
    lines = (
        f"{_name(view, at, index)}: {_held(hand, spelling)}"
        for at, spot in enumerate(view.spots)
        for index, hand in enumerate(spot.hands)
    )
    total = f", {view.dealer_score.total}" if view.dealer_score else ""
    return "\n".join((*lines, f"Dealer: {spelling.cards(view.dealer)}{total}"))


def paragraph(remarks: Iterable[Remark]) -> str:
    return "\n".join(_sentences(remarks))


def remark_on(  # noqa: C901 - a case per event
    event: ev.Event, view: TableView, spelling: Spelling
) -> Remark | None:
    """`view` is the one that the event led to."""
    match event:
        case ev.PlayerDealt() | ev.DealerDealt() | ev.HoleDealt() if _is_of_the_deal(event, view):
            return Remark("", seats(view, spelling)) if _ends_the_deal(event, view) else None
        case ev.PlayerDealt(index, card, at):
            total = view.spots[at].hands[index].total
            return Remark(_name(view, at, index), f"draws {spelling.card(card)} for {total}")
        case ev.DealerDealt() | ev.HoleShown():
            verb = "turns over" if isinstance(event, ev.HoleShown) else "draws"
            return Remark(_DEALER, f"{verb} {spelling.card(event.card)} {_dealer_total(view)}")
        case ev.TurnGiven(index, at) if view.spots[at].is_yours:
            return _your_turn(view, at, index, spelling)
        case ev.InsuranceOffered(at):
            return _your_turn(view, at, 0, spelling)
        case ev.Decided(Play.SPLIT, _, stake, at):
            return Remark(_name(view, at), f"splits, for {dollars(stake)} more")
        case ev.Decided(Play.DOUBLE, index, _, at):
            bet = view.spots[at].hands[index].bet
            return Remark(_name(view, at, index), f"doubles to {dollars(bet)}")
        case ev.Decided(Play.YES, _, stake, at):
            return Remark(_name(view, at), f"is insured for {dollars(stake)}")
        case ev.OtherPlayed(Play.STAND, index, at):
            hand = view.spots[at].hands[index]
            has_drawn = len(hand.cards) > 2 or hand.from_split
            words = "stands" if has_drawn else f"stands on {hand.total}"
            return Remark(_name(view, at, index), words)
        case ev.OtherPlayed(Play.DOUBLE, index, at):
            return Remark(_name(view, at, index), "doubles")
        case ev.OtherPlayed(Play.SPLIT, _, at):
            return Remark(_name(view, at), "splits")
        case ev.InsuranceSettled(returned, at):
            net = returned - view.spots[at].insurance
            verb = "wins" if net > 0 else "loses"
            return Remark(_name(view, at), f"{verb} {dollars(abs(net))} on insurance")
        case ev.HandSettled(index, spot=at) if not is_lone_hand(view):
            ending = _ending(view.spots[at], view.spots[at].hands[index])
            return Remark(_name(view, at, index), ending) if ending else None
        case _:
            return None


def _sentences(remarks: Iterable[Remark]) -> Iterator[str]:
    for subject, run in groupby(remarks, key=lambda remark: remark.subject):
        words = [remark.words for remark in run]
        yield f"{subject} {', '.join(words)}." if subject else "\n".join(words)


def is_lone_hand(view: TableView) -> bool:
    """Its turn and its result need no sentence of their own."""
    return len(view.spots) == len(view.hands) == 1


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
    """Of a spot, or of one of its hands where it has several."""
    spot = view.spots[at]
    number = spot.hands[0].spot + 1
    which = f" {index + 1}" if index is not None and len(spot.hands) > 1 else ""
    if spot.is_yours and len(view.your_spots) == 1:
        return f"Your hand{which}"
    name = f"Your spot {number}" if spot.is_yours else f"Seat {number}"
    return f"{name}, hand{which}" if which else name


def _held(hand: Hand, spelling: Spelling) -> str:
    return f"{spelling.cards(hand.cards)}, {held_words(hand)}"


def _your_turn(view: TableView, at: int, index: int, spelling: Spelling) -> Remark | None:
    """Said as a hand comes up, and not again after each hit."""
    hand = view.spots[at].hands[index]
    if len(hand.cards) > 2 or is_lone_hand(view):
        return None
    name, up = _name(view, at, index), spelling.card(view.dealer_shown[0])
    return Remark("", f"{name} is next: {_held(hand, spelling)}, against {up}.")


def _dealer_total(view: TableView) -> str:
    if view.rules.is_dealer_natural(view.dealer_shown):
        return "for blackjack"
    total = score_of(view.dealer_shown).total
    return f"and busts with {total}" if total > BLACKJACK else f"for {total}"


def _ending(spot: Spot, hand: Hand) -> str | None:
    """Whether another player beat the dealer is left unsaid."""
    holding = "blackjack" if hand.is_natural else hand.total
    money = dollars(abs(hand.net))
    match hand.outcome:
        case Outcome.BUST | Outcome.SURRENDER:
            verb = "busts" if hand.outcome is Outcome.BUST else "surrenders"
            return f"{verb} and loses {money}" if spot.is_yours else verb
        case _ if not spot.is_yours:
            return None
        case Outcome.PUSH:
            return f"pushes with {holding}"
        case _:
            return f"{'wins' if hand.net > 0 else 'loses'} {money} with {holding}"

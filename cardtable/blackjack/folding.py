"""How an event changes the view. This knows no rules, so old events always replay the same."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from typing import assert_never

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.view import FACE_DOWN, NO_CARDS, Phase, TableView, counted

RECENT_ROUNDS = 20


def advance(view: TableView, event: ev.Event) -> TableView:  # noqa: C901 - one flat case per event
    match event:
        case ev.RoundOpened(number, bet):
            return _open_round(view, number, bet)
        case ev.PlayerDealt(index, card):
            hand = replace(view.hands[index], cards=(*view.hands[index].cards, card))
            hands, seen = _hands_with(view, index, hand), counted([card], view.seen)
            return replace(view, hands=hands, seen=seen, undealt=view.undealt - 1)
        case ev.DealerDealt(card):
            seen = counted([card], view.seen)
            return replace(view, dealer=(*view.dealer, card), seen=seen, undealt=view.undealt - 1)
        case ev.HoleDealt():
            return replace(view, dealer=(*view.dealer, FACE_DOWN), undealt=view.undealt - 1)
        case ev.InsuranceOffered():
            return replace(view, phase=Phase.INSURANCE, active=0)
        case ev.Peeked():
            return view
        case ev.TurnGiven(index):
            return replace(view, phase=Phase.PLAY, active=index)
        case ev.Decided():
            return _decide(view, event)
        case ev.HoleShown(card):
            seen = counted([card], view.seen)
            return replace(view, dealer=(view.dealer[0], card), seen=seen, active=None)
        case ev.InsuranceSettled(returned):
            return replace(view, insurance_returned=returned, bankroll=view.bankroll + returned)
        case ev.HandSettled(index, outcome, returned):
            hand = replace(view.hands[index], outcome=outcome, returned=returned)
            hands = _hands_with(view, index, hand)
            return replace(view, hands=hands, bankroll=view.bankroll + returned)
        case ev.RoundSettled(net, result):
            recent = (*view.recent, result)[-RECENT_ROUNDS:]
            return replace(view, phase=Phase.BET, net=net, recent=recent)
        case ev.Shuffled():
            return replace(view, undealt=view.rules.shoe_size, seen=NO_CARDS, shuffled=True)
        case ev.DiscardsShuffled(undealt):
            return replace(view, undealt=undealt, seen=counted(view.shown))
        case ev.BankrollSet(cents, change):
            is_new = view.has_new_bankroll or (change != 0 and view.round_number > 0)
            return replace(view, bankroll=cents, has_new_bankroll=is_new)
        case ev.RulesSet(rules):
            return replace(view, rules=rules)
        case _:
            assert_never(event)


def fold(view: TableView, events: Iterable[ev.Event]) -> TableView:
    return reduce(advance, events, view)


def decisions(view: TableView, events: Iterable[ev.Event]) -> Iterator[tuple[TableView, Play]]:
    """Each decision among the events, with the view the player had when making it."""
    for event in events:
        if isinstance(event, ev.Decided):
            yield view, event.play
        view = advance(view, event)


def _open_round(view: TableView, number: int, bet: int) -> TableView:
    return TableView(
        rules=view.rules,
        bankroll=view.bankroll - bet,
        undealt=view.undealt,
        seen=view.seen,
        phase=Phase.DEALING,
        round_number=number,
        opening_bet=bet,
        hands=(Hand((), bet),),
        recent=view.recent,
    )


def _decide(view: TableView, event: ev.Decided) -> TableView:
    view = replace(view, phase=Phase.DEALING, bankroll=view.bankroll - event.stake)
    hand = view.hands[event.hand]
    match event.play:
        case Play.YES:
            return replace(view, insurance=event.stake)
        case Play.DOUBLE:
            doubled = replace(hand, bet=hand.bet + event.stake, doubled=True)
            return replace(view, hands=_hands_with(view, event.hand, doubled))
        case Play.SPLIT:
            kept = Hand(hand.cards[:1], hand.bet, from_split=True)
            moved = Hand(hand.cards[1:], event.stake, from_split=True)
            return replace(view, hands=_hands_with(view, event.hand, kept, moved))
        case _:
            return view


def _hands_with(view: TableView, index: int, *hands: Hand) -> tuple[Hand, ...]:
    return (*view.hands[:index], *hands, *view.hands[index + 1 :])

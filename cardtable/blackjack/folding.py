"""How an event changes the view. This knows no rules, so old events always replay the same."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from typing import NamedTuple, assert_never

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand, Owner, Spot, Turn
from cardtable.blackjack.side_bets import SideBet
from cardtable.blackjack.view import FACE_DOWN, NO_CARDS, Phase, TableView, counted
from cardtable.common.money import Cents

RECENT_ROUNDS = 20


class Decision(NamedTuple):
    """A play of the player's, and the view that it was made from."""

    view: TableView
    play: Play


def advance(view: TableView, event: ev.Event) -> TableView:  # noqa: C901 - one flat case per event
    match event:
        case ev.RoundOpened():
            return _open_round(view, event)
        case ev.SideBetMade(spot, name, bet, edge):
            bets = (*view.side_bets, SideBet(spot, name, bet, edge))
            return replace(view, side_bets=bets, bankroll=view.bankroll - bet)
        case ev.SideBetSettled(index, kind, cards, returned):
            settled = replace(view.side_bets[index], kind=kind, cards=cards, returned=returned)
            bets = (*view.side_bets[:index], settled, *view.side_bets[index + 1 :])
            return replace(view, side_bets=bets, bankroll=view.bankroll + returned)
        case ev.PlayerDealt(index, card, spot):
            hand = view.spots[spot].hands[index]
            spots = _with_hands(view, Turn(spot, index), replace(hand, cards=(*hand.cards, card)))
            seen = counted([card], view.seen)
            return replace(view, spots=spots, seen=seen, undealt=view.undealt - 1)
        case ev.DealerDealt(card):
            dealer, seen = (*view.dealer, card), counted([card], view.seen)
            return replace(view, dealer=dealer, seen=seen, undealt=view.undealt - 1, turn=None)
        case ev.HoleDealt():
            return replace(view, dealer=(*view.dealer, FACE_DOWN), undealt=view.undealt - 1)
        case ev.InsuranceOffered(spot):
            return replace(view, phase=Phase.INSURANCE, turn=Turn(spot))
        case ev.Peeked():
            return view
        case ev.TurnGiven(index, spot):
            phase = Phase.PLAY if view.spots[spot].is_yours else Phase.DEALING
            return replace(view, phase=phase, turn=Turn(spot, index))
        case ev.Decided(play, index, stake, spot):
            spots = _played(view, play, Turn(spot, index), stake)
            return replace(view, spots=spots, phase=Phase.DEALING, bankroll=view.bankroll - stake)
        case ev.OtherPlayed(play, index, spot):
            return replace(view, spots=_played(view, play, Turn(spot, index), 0))
        case ev.HoleShown(card):
            seen = counted([card], view.seen)
            return replace(view, dealer=(view.dealer[0], card), seen=seen, turn=None)
        case ev.InsuranceSettled(returned, spot):
            spots = _with_spot(view, spot, replace(view.spots[spot], insurance_returned=returned))
            return replace(view, spots=spots, bankroll=view.bankroll + returned)
        case ev.HandSettled(index, outcome, returned, spot):
            hand = replace(view.spots[spot].hands[index], outcome=outcome, returned=returned)
            spots = _with_hands(view, Turn(spot, index), hand)
            return replace(view, spots=spots, bankroll=view.bankroll + returned)
        case ev.RoundSettled(net, result):
            recent = (*view.recent, result)[-RECENT_ROUNDS:]
            return replace(view, phase=Phase.BET, net=net, recent=recent)
        case ev.RoundWatched():
            return replace(view, phase=Phase.BET)
        case ev.Shuffled():
            return replace(view, undealt=view.rules.shoe_size, seen=NO_CARDS, shuffled=True)
        case ev.DiscardsShuffled(undealt):
            return replace(view, undealt=undealt, seen=counted(view.shown))
        case ev.BankrollSet(cents, change):
            is_new = view.has_new_bankroll or (change != 0 and view.round_number > 0)
            return replace(view, bankroll=cents, has_new_bankroll=is_new)
        case ev.SideBetsSet(stakes):
            return replace(view, side_stakes=stakes)
        case ev.RulesSet(rules):
            return replace(view, rules=rules)
        case ev.OthersSeated(count):
            # Those who played the last round take their cards away. The player's result stays.
            return replace(view, other_players=count, spots=view.your_spots)
        case _:
            assert_never(event)


def fold(view: TableView, events: Iterable[ev.Event]) -> TableView:
    return reduce(advance, events, view)


def decisions(view: TableView, events: Iterable[ev.Event]) -> Iterator[Decision]:
    for event in events:
        if isinstance(event, ev.Decided):
            yield Decision(view, event.play)
        view = advance(view, event)


def _open_round(view: TableView, opened: ev.RoundOpened) -> TableView:
    before = opened.seated_before
    yours = [Spot(bet=bet, hands=(Hand((), bet, spot=n),)) for n, bet in enumerate(opened.bets)]
    others = [
        Spot(owner=Owner.OTHER, bet=0, hands=(Hand((), 0, spot=n),))
        for n in range(before + opened.seated_after)
    ]
    return TableView(
        rules=view.rules,
        bankroll=view.bankroll - sum(opened.bets),
        undealt=view.undealt,
        seen=view.seen,
        phase=Phase.DEALING,
        round_number=opened.number,
        other_players=len(others),
        bets=opened.bets or view.bets,
        has_new_bankroll=view.has_new_bankroll and not opened.bets,
        spots=(*others[:before], *yours, *others[before:]),
        recent=view.recent,
        side_stakes=view.side_stakes,
    )


def _played(view: TableView, play: Play, turn: Turn, stake: Cents) -> tuple[Spot, ...]:
    spot = view.spots[turn.spot]
    hand = spot.hands[turn.hand]
    match play:
        case Play.YES:
            return _with_spot(view, turn.spot, replace(spot, insurance=stake))
        case Play.DOUBLE:
            return _with_hands(view, turn, replace(hand, bet=hand.bet + stake, doubled=True))
        case Play.SPLIT:
            kept = replace(hand, cards=hand.cards[:1], from_split=True)
            return _with_hands(view, turn, kept, replace(kept, cards=hand.cards[1:], bet=stake))
        case _:
            return view.spots


def _with_hands(view: TableView, turn: Turn, *hands: Hand) -> tuple[Spot, ...]:
    spot = view.spots[turn.spot]
    around = (*spot.hands[: turn.hand], *hands, *spot.hands[turn.hand + 1 :])
    return _with_spot(view, turn.spot, replace(spot, hands=around))


def _with_spot(view: TableView, index: int, spot: Spot) -> tuple[Spot, ...]:
    return (*view.spots[:index], spot, *view.spots[index + 1 :])

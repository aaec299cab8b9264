"""Checks that a view passed to the coach is one that a table could show.

A view may have been copied, pickled or altered on its way, so it is judged by what it holds.
"""

from collections.abc import Iterator

from cardtable.api.arguments import shown
from cardtable.blackjack.events import Result
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, Hand, Outcome, value_of
from cardtable.blackjack.legality import NO_HAND
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.spot import MAX_OTHERS, MAX_SPOTS, Owner, Spot, Turn
from cardtable.blackjack.view import FACE_DOWN, Phase, TableView, counted
from cardtable.coach.position import check_hole_card
from cardtable.common.errors import IllegalActionError, InputError
from cardtable.deck import DECK_SIZE

_BEYOND_ANY_SUM = 10**30


def as_decision(view: object) -> TableView:
    """A view in which the player has something to decide."""
    if not isinstance(view, TableView):
        raise InputError(f"The coach needs a view, such as table.view, not {shown(view)}.")
    if view.phase is Phase.BET or view.phase is Phase.DEALING:
        raise IllegalActionError(NO_HAND)
    for field, sound in _findings(view):
        if not sound:
            raise InputError(f"No table could show this view: see its {field}. Pass table.view.")
    check_hole_card(view)
    return view


def _findings(view: TableView) -> Iterator[tuple[str, bool]]:
    """Each field, and whether it is sound. A test may rely on those before it having passed."""
    yield "rules", isinstance(view.rules, Rules)
    yield "phase", isinstance(view.phase, Phase)
    yield "bankroll", _is_whole(view.bankroll)
    yield "net", view.net is None
    yield "round_number", _is_whole(view.round_number)
    yield "undealt", _is_whole(view.undealt, below=view.rules.shoe_size)
    yield "shuffled", type(view.shuffled) is bool
    yield "has_new_bankroll", view.has_new_bankroll is False
    yield "recent", type(view.recent) is tuple and {*map(type, view.recent)} <= {Result}

    dealer, has_hole_card = view.dealer, view.rules.has_hole_card
    yield "dealer", type(dealer) is tuple and len(dealer) == 1 + has_hole_card
    yield "dealer", _is_whole(dealer[0], below=DECK_SIZE)
    yield "dealer", not has_hole_card or dealer[1] is FACE_DOWN
    yield "phase", view.phase is Phase.PLAY or value_of(view.dealer_shown[0]) == ACE
    yield from _findings_on_spots(view)

    seen = view.seen
    yield "seen", type(seen) is tuple and len(seen) == TEN and all(map(_is_whole, seen))
    yield "seen", min(view.unseen) >= 0
    yield "seen", all(up <= known for up, known in zip(counted(view.shown), seen, strict=True))


def _findings_on_spots(view: TableView) -> Iterator[tuple[str, bool]]:
    spots, bets, turn = view.spots, view.bets, view.turn
    yield "spots", type(spots) is tuple and len(spots) <= view.rules.seats
    yield "spots", all(_is_spot(spot, view.rules) for spot in spots)
    yours = view.your_spots
    yield "spots", 1 <= len(yours) <= MAX_SPOTS
    yield "other_players", _is_whole(view.other_players, below=MAX_OTHERS + 1)
    yield "other_players", view.other_players == len(spots) - len(yours)
    yield "bets", type(bets) is tuple and all(map(_is_whole, bets))
    yield "bets", bets == tuple(spot.bet for spot in yours)

    yield "turn", type(turn) is Turn and _is_whole(turn.spot, below=len(spots))
    assert turn is not None
    spot = spots[turn.spot]
    yield "turn", spot.is_yours and _is_whole(turn.hand, below=len(spot.hands))
    hand = spot.hands[turn.hand]
    yield "hands", len(hand.cards) >= 2 and hand.total <= BLACKJACK and hand.outcome is None


def _is_spot(spot: object, rules: Rules) -> bool:
    return (
        isinstance(spot, Spot)
        and isinstance(spot.owner, Owner)
        and _is_stake(spot.bet, spot)
        and _is_whole(spot.insurance)
        and (spot.insurance_returned is None or _is_whole(spot.insurance_returned))
        and type(spot.hands) is tuple
        and 1 <= len(spot.hands) <= rules.max_hands
        and all(_is_hand(hand, spot) for hand in spot.hands)
    )


def _is_hand(hand: object, spot: Spot) -> bool:
    return (
        isinstance(hand, Hand)
        and type(hand.cards) is tuple
        and len(hand.cards) >= 1
        and all(_is_whole(card, below=DECK_SIZE) for card in hand.cards)
        and _is_stake(hand.bet, spot)
        and _is_whole(hand.returned)
        and _is_whole(hand.spot, below=MAX_SPOTS if spot.is_yours else MAX_OTHERS)
        and type(hand.from_split) is type(hand.doubled) is bool
        and isinstance(hand.outcome, Outcome | None)
    )


def _is_stake(value: object, spot: Spot) -> bool:
    """Another player's is nothing."""
    return _is_whole(value, least=1) if spot.is_yours else _is_whole(value, below=1)


def _is_whole(value: object, least: int = 0, below: int = _BEYOND_ANY_SUM) -> bool:
    return type(value) is int and least <= value < below

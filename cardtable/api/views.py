"""Checks that a view passed to the coach is one that a table could show.

A view may have been copied, pickled or altered on its way, so it is judged by what it holds.
"""

from collections.abc import Iterator

from cardtable.api.arguments import shown
from cardtable.blackjack.events import Result
from cardtable.blackjack.hand import ACE, BLACKJACK, TEN, Hand, Outcome, value_of
from cardtable.blackjack.rules import Rules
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
        raise IllegalActionError("No hand is in play. Place a bet first.")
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
    yield "opening_bet", _is_whole(view.opening_bet, least=1)
    yield "insurance", _is_whole(view.insurance)
    returned = view.insurance_returned
    yield "insurance_returned", returned is None or _is_whole(returned)
    yield "net", view.net is None
    yield "round_number", _is_whole(view.round_number)
    yield "undealt", _is_whole(view.undealt, below=view.rules.shoe_size)
    yield "shuffled", type(view.shuffled) is bool
    yield "recent", type(view.recent) is tuple and {*map(type, view.recent)} <= {Result}

    dealer, hands = view.dealer, view.hands
    yield "dealer", type(dealer) is tuple and len(dealer) == 2 and dealer[1] is FACE_DOWN
    yield "dealer", _is_whole(dealer[0], below=DECK_SIZE)
    yield "phase", view.phase is Phase.PLAY or value_of(view.dealer_shown[0]) == ACE
    yield "hands", type(hands) is tuple and 1 <= len(hands) <= view.rules.max_hands
    yield "hands", all(map(_is_hand, hands))
    yield "active", _is_whole(view.active, below=len(hands))
    hand = hands[view.active or 0]
    yield "hands", len(hand.cards) >= 2 and hand.total <= BLACKJACK and hand.outcome is None

    seen = view.seen
    yield "seen", type(seen) is tuple and len(seen) == TEN and all(map(_is_whole, seen))
    yield "seen", min(view.unseen) >= 0
    yield "seen", all(up <= known for up, known in zip(counted(view.shown), seen, strict=True))


def _is_hand(hand: object) -> bool:
    return (
        isinstance(hand, Hand)
        and type(hand.cards) is tuple
        and len(hand.cards) >= 1
        and all(_is_whole(card, below=DECK_SIZE) for card in hand.cards)
        and _is_whole(hand.bet, least=1)
        and _is_whole(hand.returned)
        and type(hand.from_split) is type(hand.doubled) is bool
        and isinstance(hand.outcome, Outcome | None)
    )


def _is_whole(value: object, least: int = 0, below: int = _BEYOND_ANY_SUM) -> bool:
    return type(value) is int and least <= value < below

"""The table as the object that line mode gives in answer to each line."""

from collections.abc import Iterable

from cardtable.blackjack.hand import Hand
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import dealer_codes
from cardtable.cards.notation import codes_of
from cardtable.coach.count import count_of


def table_json(view: TableView) -> dict[str, object]:
    can_bet = view.phase is Phase.BET and not view.is_broke
    return {
        "phase": view.phase,
        "bankroll_cents": view.bankroll,
        "dealer": dealer_codes(view),
        **hands_json(view),
        "active": view.active,
        "legal": ["bet"] if can_bet else legal_plays(view),
        "insurance_cents": view.insurance,
        "net_cents": view.net,
        "shoe": view.undealt,
        **({"shuffled": True} if view.shuffled and view.dealer else {}),
        "error": None,
    }


def count_json(view: TableView) -> dict[str, object]:
    count = count_of(view)
    return {"count": {"running": count.running, "true": count.true}}


def hands_json(view: TableView) -> dict[str, object]:
    """The player's own, each other player's, and the side bets."""
    yours = [
        _cards_json(hand) | {"bet_cents": hand.bet, "outcome": hand.outcome, "spot": hand.spot}
        for hand in view.hands
    ]
    side_bets = [
        {"spot": s.spot, "name": s.name, "bet_cents": s.bet, "kind": s.kind, "net_cents": s.net}
        for s in view.side_bets
    ]
    return {"hands": yours, "others": [*map(_others_json, view.others)], "side_bets": side_bets}


def _others_json(hands: Iterable[Hand]) -> list[dict[str, object]]:
    return [_cards_json(hand) | {"outcome": hand.outcome} for hand in hands]


def _cards_json(hand: Hand) -> dict[str, object]:
    return {"cards": codes_of(hand.cards), "total": hand.total, "soft": hand.soft}

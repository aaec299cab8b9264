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
        **({"shuffled": True} if view.shuffled and view.hands else {}),
        "error": None,
    }


def count_json(view: TableView) -> dict[str, object]:
    count = count_of(view)
    return {"count": {"running": count.running, "true": count.true}}


def hands_json(view: TableView) -> dict[str, object]:
    """The player's own, and each other player's."""
    yours = [
        _cards_json(hand) | {"bet_cents": hand.bet, "outcome": hand.outcome, "spot": hand.spot}
        for hand in view.hands
    ]
    return {"hands": yours, "others": [_others_json(hands) for hands in view.others]}


def _others_json(hands: Iterable[Hand]) -> list[dict[str, object]]:
    return [_cards_json(hand) | {"outcome": hand.outcome} for hand in hands]


def _cards_json(hand: Hand) -> dict[str, object]:
    return {"cards": codes_of(hand.cards), "total": hand.total, "soft": hand.soft}

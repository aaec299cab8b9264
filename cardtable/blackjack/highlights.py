"""The rounds that deserve a moment of their own."""

from enum import StrEnum

from cardtable.blackjack.events import Result
from cardtable.blackjack.hand import Outcome
from cardtable.blackjack.view import Phase, TableView

_BETS_IN_A_BIG_WIN = 2
_BIG_WINS_IN_A_BANKROLL = 4


class Highlight(StrEnum):
    BLACKJACK = "blackjack"
    BIG_WIN = "big win"
    BUST = "bust"


def highlight_of(view: TableView) -> Highlight | None:
    """Of the round just ended. A big win is twice the opening bet, or a quarter of the bankroll."""
    if view.phase is not Phase.BET or not view.net or view.has_new_bankroll:
        return None
    if view.net < 0:
        is_bust = all(hand.outcome is Outcome.BUST for hand in view.hands)
        return Highlight.BUST if is_bust else None
    if view.recent[-1:] == (Result.BLACKJACK,):
        return Highlight.BLACKJACK
    bankroll_before = view.bankroll - view.net
    is_big = view.net >= min(
        _BETS_IN_A_BIG_WIN * view.opening_bet, bankroll_before // _BIG_WINS_IN_A_BANKROLL
    )
    return Highlight.BIG_WIN if is_big else None

"""Where a round stands, in the words that the live table and the replay share."""

from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import hands_words, insurance_words, net_words
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink, money_ink

WIDE_DOT = Span("  ·  ", Ink.SOFT)


def round_lines(view: TableView) -> list[Line]:
    """Wordings of where the round stands: the result, and any insurance."""
    insurance = insurance_words(view.spots)
    if view.phase is not Phase.BET or view.net is None:
        return [[Span(insurance, Ink.SOFT)]] if insurance else []
    result = Span(net_words(view.net), money_ink(view.net), True)
    if not insurance:
        return [[result]]
    # The parts come first and their sum last, or one loss would read as two.
    hands = hands_words(view.hands)
    in_all = result._replace(text=f"{result.text.lower()} in all")
    return [
        [Span(f"{insurance} and {hands}: ", Ink.SOFT), in_all],
        [result, Span(", with insurance", Ink.SOFT)],
        [result],
    ]

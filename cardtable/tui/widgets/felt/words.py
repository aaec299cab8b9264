"""Where a round stands, in the words that the live table and the replay share."""

from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import insurance_words, net_words
from cardtable.tui.art.canvas import Line, Span
from cardtable.tui.art.ink import Ink, money_ink

DOT = Span("  ·  ", Ink.SOFT)


def round_lines(view: TableView) -> list[Line]:
    """Wordings of where the round stands: the result, and any insurance."""
    insurance = [Span(insurance_words(view.spots), Ink.SOFT)] if view.insurance else []
    if view.phase is not Phase.BET or view.net is None:
        return [insurance] if insurance else []
    result = [Span(net_words(view.net), money_ink(view.net), True)]
    return [[*result, DOT, *insurance], result] if insurance else [result]

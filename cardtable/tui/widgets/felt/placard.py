"""The placard that gives a table's limits."""

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.words import limits_words
from cardtable.common.money import abridged
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, pill
from cardtable.tui.art.faces import CardSize
from cardtable.tui.art.hands import LABEL_WIDTH
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.layout import FeltLayout


def placard(rules: Rules, room: int) -> Line:
    least, most = (abridged(limit) if limit else "" for limit in (rules.min_bet, rules.max_bet))
    brief = f"{least}-{most}" if least and most else f"{least}+" if least else f"≤{most}"
    wordings = (f"Bets {limits_words(rules)}", limits_words(rules), brief)
    lines = ([pill(words, Ink.WHITE_CHIP)] for words in wordings)
    return first_that_fits(room, *lines, [Span(brief, Ink.SOFT)])


def paint_small_placard(table: Canvas, layout: FeltLayout, rules: Rules) -> None:
    """Beside the dealer, on a table that has no shoe panel to stand it under."""
    row = 2 if layout.cards is CardSize.SMALL else 0
    table.line(layout.dealer.x, layout.dealer.y + row, placard(rules, LABEL_WIDTH - 2))

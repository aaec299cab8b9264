"""The empty table: its curved rail, and the rules printed on the felt."""

from functools import lru_cache

from textual.geometry import Region, Size

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, width_of
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.look import Look
from cardtable.tui.widgets.felt.layout import layout_for
from cardtable.tui.widgets.felt.words import WIDE_DOT


@lru_cache(maxsize=4)
def empty_table(size: Size, look: Look, rules: Rules, others: int) -> Canvas:
    table, layout = Canvas(size.width, size.height, look), layout_for(size, others)
    table.fill(Region(0, layout.rail_top, size.width, size.height), Ink.RAIL)
    edge = layout.rail_top - 1 if layout.has_rail_edge else None
    if layout.curve and look.has_surfaces and look.has_pictures:
        for y in range(layout.curve.top, layout.rail_top):
            upper = layout.curve.inset(y + 0.25)
            lower = size.width if y == edge else layout.curve.inset(y + 0.75)
            for x in (0, size.width - lower):
                table.text(x, y, "▄" * lower, Ink.RAIL, surface=Ink.FELT)
            for x in (0, size.width - upper):
                table.fill(Region(x, y, upper, 1), Ink.RAIL)
    elif edge:
        table.text(0, edge, "─" * size.width, Ink.LINE)
    for y, wordings in zip(layout.print_rows, _printed(rules, len(layout.print_rows)), strict=True):
        is_between_seats = any(seat.y <= y + 1 for seat in layout.seats)
        line = first_that_fits(
            layout.players.width if is_between_seats else size.width - 2, *wordings
        )
        if len(layout.print_rows) > 1 and y == layout.print_rows.start:
            flourish = Span(
                "─" * min(12, (layout.dealer.width - width_of(line)) // 2 - 1), Ink.LINE
            )
            line = [flourish, Span(" "), *line, Span(" "), flourish]
        table.centred(y, line)
    return table


def _printed(rules: Rules, rows: int) -> list[list[Line]]:
    """The rules as a casino prints them on the felt: wordings for each row."""
    pays = Span(f"BLACKJACK PAYS {rules.payout.replace(':', ' TO ')}", Ink.GOLD, True)
    dealer = Span("Dealer hits soft 17" if rules.h17 else "Dealer stands on all 17s", Ink.SOFT)
    extra = (
        f"Insurance pays {INSURANCE_ODDS} to 1"
        if rules.offers_insurance
        else "Naturals win at once"
    )
    extra = extra if rules.has_hole_card else "No hole card"
    if rows == 1:
        return [[[pays, WIDE_DOT, dealer], [pays]]]
    return [[[pays]], [[dealer, WIDE_DOT, Span(extra, Ink.SOFT)], [dealer]]] if rows else []

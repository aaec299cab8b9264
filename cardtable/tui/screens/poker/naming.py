"""A hand's name, fitted to the room there is."""

import textwrap

from cardtable.poker.hands import PokerHand
from cardtable.tui.art.canvas import Line, Span, first_that_fits
from cardtable.tui.art.ink import Ink


def name_lines(hand: PokerHand, width: int, rows: int, ink: Ink = Ink.TEXT) -> list[Line]:
    """The fullest name that fits. What kind of hand it is stands out, and kickers recede."""
    kind = hand.short_name.partition(",")[0]
    # The bold part ends at a comma, never within "king-ten-six".
    lead = hand.short_name if f"{hand.name},".startswith(f"{hand.short_name},") else kind
    for name in (hand.name, hand.short_name, kind):
        texts = _wrapped(name, lead, width, rows)
        if len(texts) <= rows:
            break
    lines, start = [], 0
    for text in texts[:rows]:
        start = name.index(text, start)
        strong = max(0, len(lead) - start)
        spans = [Span(text[:strong], ink, True), Span(text[strong:], Ink.SOFT)]
        lines.append(first_that_fits(width, spans))
        start += len(text)
    return lines


def _wrapped(name: str, lead: str, width: int, rows: int) -> list[str]:
    """The kickers start a row of their own, if the name needs several and there is one to spare."""
    if len(name) > width and name.startswith(f"{lead}, "):
        kickers = name.removeprefix(f"{lead}, ")
        parted = textwrap.wrap(f"{lead},", width) + textwrap.wrap(kickers, width)
        if len(parted) <= rows:
            return parted
    return textwrap.wrap(name, width)

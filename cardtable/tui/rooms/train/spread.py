"""Draws the countdown: a few cards in the middle of the felt, with words above and below."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.geometry import Region

from cardtable.coach.count import tag_of
from cardtable.counts import signed_count
from cardtable.deck import Cards
from cardtable.training.countdown import HELD_BACK, hi_lo
from cardtable.tui.paint.canvas import Canvas, Line, Span, pill
from cardtable.tui.paint.faces import Drawn, card_span
from cardtable.tui.paint.hands import draw_hand, hand_width
from cardtable.tui.paint.ink import Ink, money_ink
from cardtable.tui.rooms.train.drill import Rows, largest_cards, paint_rows

_ROWS_BELOW = 3
_LONGEST_TRAIL = 16
_TRAIL_STEP = 4
_TAG_GROUPS = (
    ("2 3 4 5 6", "2-6", "+1", Ink.GREEN_CHIP),
    ("7 8 9", "7-9", "0", Ink.WHITE_CHIP),
    ("10 J Q K A", "10-A", "-1", Ink.RED_CHIP),
)


@dataclass(frozen=True)
class Spread:
    heading: Sequence[Line]
    cards: Sequence[Drawn]
    below: Rows


def _tags_line(brief: bool) -> Line:
    line: list[Span] = []
    for ranks, span, tag, ink in _TAG_GROUPS:
        line += [Span("  " if brief else "     "), Span(f"{span if brief else ranks} ")]
        line.append(pill(tag, ink))
    return line[1:]


TAGS = (_tags_line(brief=False), _tags_line(brief=True))


def paint_spread(canvas: Canvas, area: Region, spread: Spread) -> None:
    """The cards keep one size and one place, so the eye need not move."""
    for_cards = area.height - 1 - _ROWS_BELOW
    size = largest_cards(area.width, for_cards - 2, HELD_BACK)
    top = area.y + max(0, for_cards - size.height - 2) // 2
    paint_rows(canvas, Region(0, top, area.width, 1), [spread.heading])
    width = hand_width(len(spread.cards), size, area.width - 2)
    place = Region((area.width - width) // 2, top + 2, width, size.height)
    draw_hand(canvas, place, spread.cards, size)
    paint_rows(canvas, Region(0, place.bottom + 1, area.width, _ROWS_BELOW), spread.below)


def recount_spread(deck: Cards, turned: int, width: int) -> Spread:
    """One card, over a trail of the cards before it with each one's tag and the count so far."""
    card, running = deck[turned - 1], hi_lo(deck[:turned])
    place = Span(f"Card {turned} of {len(deck)}", Ink.SOFT)
    tag = Span(f" counts {signed_count(tag_of(card))}")
    total = Span(signed_count(running), Ink.GOLD, True)
    heading = [[place, tag, Span(joint), total] for joint in (", which makes ", ", so ")]
    rows = [[Span(f"{label:<5}", Ink.SOFT)] for label in ("", "Tag", "Count")]
    slots = min(_LONGEST_TRAIL, (width - 8) // _TRAIL_STEP)
    first = max(0, turned - slots)
    for index in range(first, turned):
        value, latest = tag_of(deck[index]), index == turned - 1
        count = signed_count(hi_lo(deck[: index + 1]))
        rows[0] += [Span(" "), card_span(deck[index], Ink.MARKED_CARD if latest else Ink.CARD)]
        rows[1].append(Span(signed_count(value).rjust(_TRAIL_STEP), money_ink(value)))
        rows[2].append(Span(count.rjust(_TRAIL_STEP), Ink.GOLD if latest else Ink.TEXT, latest))
    padding = Span(" " * _TRAIL_STEP * (slots - (turned - first)))
    return Spread(heading, (card,), [[[*row, padding]] for row in rows])
